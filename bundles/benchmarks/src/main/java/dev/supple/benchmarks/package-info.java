/** JMH benchmarks of the step, the API, the viewer and the command line. */
@NullMarked
package dev.supple.benchmarks;

import org.jspecify.annotations.NullMarked;
