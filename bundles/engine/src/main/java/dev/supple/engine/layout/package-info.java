/** Orders particles and elements into blocks for the kernels. */
@NullMarked
package dev.supple.engine.layout;

import org.jspecify.annotations.NullMarked;
