/**
 * Implicit finite elements: laws, elements, Newton's method and time integration. A provider extends {@link
 * dev.supple.fem.elements.FemModel} with its linear algebra.
 *
 * <p>Everything is in double precision, over <i>nodes</i>: the particles in the user's numbering, then any hidden nodes of
 * quadratic cells. Vectors hold three numbers a node, in 2D too. Symmetric tensors are in the order xx, yy, zz, xy, yz,
 * zx, with the shears of a strain doubled; other 3 x 3 matrices are row-major.
 */
@NullMarked
package dev.supple.fem.elements;

import org.jspecify.annotations.NullMarked;
