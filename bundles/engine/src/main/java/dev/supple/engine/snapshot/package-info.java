/** Snapshots as bytes: all that the world's {@code transfer} lists, in the user's numbering, with a version and a checksum. */
@NullMarked
package dev.supple.engine.snapshot;

import org.jspecify.annotations.NullMarked;
