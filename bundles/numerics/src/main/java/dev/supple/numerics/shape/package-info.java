/** What follows from a rigid shape alone (hull, facets, mass), and vectors and frames that allocate nothing. */
@NullMarked
package dev.supple.numerics.shape;

import org.jspecify.annotations.NullMarked;
