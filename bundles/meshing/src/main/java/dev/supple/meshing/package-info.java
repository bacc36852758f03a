/** Turns the shapes of soft bodies into particles and elements. Start at {@link dev.supple.meshing.Lattices}. */
@NullMarked
package dev.supple.meshing;

import org.jspecify.annotations.NullMarked;
