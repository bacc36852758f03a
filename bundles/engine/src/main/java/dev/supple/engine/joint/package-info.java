/** Joints between rigid bodies and soft frames. Every kind is a set of rows, and connected joints are solved directly. */
@NullMarked
package dev.supple.engine.joint;

import org.jspecify.annotations.NullMarked;
