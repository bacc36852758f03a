/** Rigid bodies and their colliders. State is in doubles, and a 2D body is a 3D one that is locked to its plane. */
@NullMarked
package dev.supple.engine.rigid;

import org.jspecify.annotations.NullMarked;
