/** A wide tree of boxes that is searched without branches. */
@NullMarked
package dev.supple.collision.index;

import org.jspecify.annotations.NullMarked;
