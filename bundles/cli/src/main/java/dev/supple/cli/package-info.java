/** The command line, and the service through which other bundles add commands to it. */
@NullMarked
package dev.supple.cli;

import org.jspecify.annotations.NullMarked;
