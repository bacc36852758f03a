/** The fast FEM provider. */
@NullMarked
package dev.supple.fem.fast;

import org.jspecify.annotations.NullMarked;
