/** Ties from points of soft bodies to rigid bodies and to each other. */
@NullMarked
package dev.supple.engine.attachment;

import org.jspecify.annotations.NullMarked;
