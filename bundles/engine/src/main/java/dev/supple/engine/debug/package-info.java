/** The geometry that shows a world's inner state. It reads the world as any user can. */
@NullMarked
package dev.supple.engine.debug;

import org.jspecify.annotations.NullMarked;
