/** The step: islands, substeps, threads and sleep. */
@NullMarked
package dev.supple.engine.step;

import org.jspecify.annotations.NullMarked;
