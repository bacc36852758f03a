/** The engine and its worlds, as the API sees them. */
@NullMarked
package dev.supple.engine;

import org.jspecify.annotations.NullMarked;
