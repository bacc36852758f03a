/** What a world and its bodies have in common, and how state is saved, restored and hashed. */
@NullMarked
package dev.supple.engine.state;

import org.jspecify.annotations.NullMarked;
