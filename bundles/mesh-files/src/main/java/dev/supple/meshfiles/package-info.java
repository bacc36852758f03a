/** Reads and writes mesh files. Start at {@link dev.supple.meshfiles.MeshFiles}. */
@NullMarked
package dev.supple.meshfiles;

import org.jspecify.annotations.NullMarked;
