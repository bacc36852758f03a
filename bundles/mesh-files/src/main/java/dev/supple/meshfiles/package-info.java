/** Reads OBJ and Gmsh files into lattices. Start at {@link dev.supple.meshfiles.MeshFiles}. */
@NullMarked
package dev.supple.meshfiles;

import org.jspecify.annotations.NullMarked;
