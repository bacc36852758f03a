/** Console commands for Gogo and Karaf that open, list and step worlds, and swap their solvers. */
@NullMarked
package dev.supple.shell;

import org.jspecify.annotations.NullMarked;
