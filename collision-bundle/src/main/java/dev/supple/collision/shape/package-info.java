/**
 * Geometry for collisions and queries: prepared rigid shapes, their contacts with each other and with points, segments
 * and triangles, casts, and trees of boxes. All is in doubles, and 2D is the plane z = 0. Once warm, nothing allocates.
 */
@NullMarked
package dev.supple.collision.shape;

import org.jspecify.annotations.NullMarked;
