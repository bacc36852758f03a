/** Starts Felix with Supple's bundles and a watched plug-in folder, and hands the arguments to the command line. */
@NullMarked
package dev.supple.host;

import org.jspecify.annotations.NullMarked;
