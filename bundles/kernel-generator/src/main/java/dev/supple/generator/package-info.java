/**
 * The language in which kernel formulas are written, and the generator that turns them into Java. Start at {@link
 * dev.supple.generator.Formulas}.
 */
@NullMarked
package dev.supple.generator;

import org.jspecify.annotations.NullMarked;
