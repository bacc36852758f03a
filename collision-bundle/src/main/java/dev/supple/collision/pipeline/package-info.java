/** The built-in collision pipelines. */
@NullMarked
package dev.supple.collision.pipeline;

import org.jspecify.annotations.NullMarked;
