/** Keeps what goes wrong in a plug-in, a callback or one body from harming the rest of the world. */
@NullMarked
package dev.supple.engine.fault;

import org.jspecify.annotations.NullMarked;
