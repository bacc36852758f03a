/** The built-in recovery mechanisms, one service each. */
@NullMarked
package dev.supple.collision.recovery;

import org.jspecify.annotations.NullMarked;
