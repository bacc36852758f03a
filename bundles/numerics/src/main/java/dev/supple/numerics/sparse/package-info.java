/**
 * Sparse symmetric systems over nodes with two or three unknowns each. Vectors always hold three numbers a node; in 2D
 * the third is 0. Once built, nothing here allocates.
 */
@NullMarked
package dev.supple.numerics.sparse;

import org.jspecify.annotations.NullMarked;
