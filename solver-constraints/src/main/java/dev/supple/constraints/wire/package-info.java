/** The direct solve for ropes, chains and trusses, along which sweeps carry a force too slowly. */
@NullMarked
package dev.supple.constraints.wire;

import org.jspecify.annotations.NullMarked;
