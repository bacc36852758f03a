/** Clusters of particles, and the rigid frames through which joints, colliders and forces reach them. */
@NullMarked
package dev.supple.engine.frame;

import org.jspecify.annotations.NullMarked;
