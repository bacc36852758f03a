/** The reference FEM provider on ojAlgo. */
@NullMarked
package dev.supple.fem.ojalgo;

import org.jspecify.annotations.NullMarked;
