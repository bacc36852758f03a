/** The checks that every cohesion model and collision pipeline must pass. */
@NullMarked
package dev.supple.conformance;

import org.jspecify.annotations.NullMarked;
