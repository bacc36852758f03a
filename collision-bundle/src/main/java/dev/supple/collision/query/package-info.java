/** Casts and projections on colliders and on deformed soft surfaces. */
@NullMarked
package dev.supple.collision.query;

import org.jspecify.annotations.NullMarked;
