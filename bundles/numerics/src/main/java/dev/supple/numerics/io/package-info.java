/** The one way in which Supple writes a file. */
@NullMarked
package dev.supple.numerics.io;

import org.jspecify.annotations.NullMarked;
