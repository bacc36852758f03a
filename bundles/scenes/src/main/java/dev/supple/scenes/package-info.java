/** Scene files, which describe a world in JSON, and the files that a run writes. Start at {@link dev.supple.scenes.Scene}. */
@NullMarked
package dev.supple.scenes;

import org.jspecify.annotations.NullMarked;
