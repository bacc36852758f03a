/** The cohesion model {@code constraints}, which sweeps over a body's elements in each substep. */
@NullMarked
package dev.supple.constraints;

import org.jspecify.annotations.NullMarked;
