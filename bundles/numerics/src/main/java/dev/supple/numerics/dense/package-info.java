/** Small vectors and matrices in double precision, without allocation. */
@NullMarked
package dev.supple.numerics.dense;

import org.jspecify.annotations.NullMarked;
