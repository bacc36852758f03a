/** Checks on material laws. */
@NullMarked
package dev.supple.numerics.law;

import org.jspecify.annotations.NullMarked;
