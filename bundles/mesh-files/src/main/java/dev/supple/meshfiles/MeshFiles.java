package dev.supple.meshfiles;

import dev.supple.api.Lattice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Reads Wavefront OBJ ({@code .obj}) and Gmsh ASCII 2.2 ({@code .msh}) files.
 *
 * <pre>{@code
 * SoftBodySpec hollow = SoftBodySpec.of(new SoftShape.Shell(MeshFiles.read(Path.of("duck.obj"), 3)));
 * SoftBodySpec solid = SoftBodySpec.of(new SoftShape.Solid(MeshFiles.read(Path.of("duck.msh"), 3)));
 * }</pre>
 */
public final class MeshFiles {
    /** The size of the largest file that is read. */
    public static final long MAX_BYTES = 256L << 20;

    private MeshFiles() {}

    /**
     * Returns a file's vertices, in its order, as particles. In 3D its tetrahedra become cells, or if it has none its
     * faces become the surface. In 2D its faces, which must lie in the plane z = 0, become cells.
     *
     * @throws MeshFileException if the file is missing, too large, of another format or malformed
     */
    public static Lattice read(Path file, int dimension) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!Files.isRegularFile(file)) {
            throw new MeshFileException(file + ": there is no such file");
        }
        if (!name.endsWith(".obj") && !name.endsWith(".msh")) {
            throw new MeshFileException(file + ": expected a name that ends in .obj (Wavefront) or .msh (Gmsh)");
        }
        if (Files.size(file) > MAX_BYTES) {
            throw new MeshFileException(file + ": a mesh file may hold at most " + (MAX_BYTES >> 20) + " MiB");
        }
        try (TextLines lines = new TextLines(file)) {
            Mesh mesh = new Mesh(lines, dimension);
            if (name.endsWith(".obj")) {
                ObjFile.read(lines, mesh);
            } else {
                GmshFile.read(lines, mesh);
            }
            return mesh.toLattice();
        }
    }
}
