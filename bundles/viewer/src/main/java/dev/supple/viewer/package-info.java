/** Shows a running world in a browser; start at {@link dev.supple.viewer.Viewer}. */
@NullMarked
package dev.supple.viewer;

import org.jspecify.annotations.NullMarked;
