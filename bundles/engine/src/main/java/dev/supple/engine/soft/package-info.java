/** Soft bodies: their particles, the packs that solvers are bound to, and their handles. */
@NullMarked
package dev.supple.engine.soft;

import org.jspecify.annotations.NullMarked;
