/** Runs one scene over a grid of parameters and solvers, and compares the runs. */
@NullMarked
package dev.supple.sweep;

import org.jspecify.annotations.NullMarked;
