/** The reference FEM provider on EJML. */
@NullMarked
package dev.supple.fem.ejml;

import org.jspecify.annotations.NullMarked;
