/** JMH benchmarks of the step and of the calls that a host makes every frame. */
@NullMarked
package dev.supple.benchmarks;

import org.jspecify.annotations.NullMarked;
