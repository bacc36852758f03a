/** What generated kernels need at run time: the choice between their scalar and vector forms. */
@NullMarked
package dev.supple.numerics.kernel;

import org.jspecify.annotations.NullMarked;
