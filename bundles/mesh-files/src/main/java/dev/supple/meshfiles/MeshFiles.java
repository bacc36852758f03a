package dev.supple.meshfiles;

import dev.supple.api.Mesh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Reads mesh files, in the format that their name ends in: OBJ, STL, PLY, glTF and GLB; Gmsh ({@code .msh}), TetGen
 * ({@code .node}, {@code .ele}), VTK ({@code .vtk}, {@code .vtu}) and Medit ({@code .mesh}, {@code .meshb}).
 *
 * <pre>{@code
 * Mesh duck = MeshFiles.read(Path.of("duck.glb"));
 * world.add(SoftBodySpec.filled(duck, Fill.COVER).material(Material.RUBBER));
 * }</pre>
 */
public final class MeshFiles {
    /** The size of the largest file that is read, if it is also within a quarter of Java's heap. */
    public static final long MAX_BYTES = 1L << 30;

    /** How far off one plane, as a share of its size, rounding may have left a 2D mesh. */
    private static final double FLAT = 1e-6;

    private MeshFiles() {}

    /**
     * Returns a file's vertices in its order, unrepaired, with its cells as tetrahedra or else its faces as triangles.
     *
     * @throws MeshFileException if the file is missing, too large, of another format or malformed
     */
    public static Mesh read(Path file) throws IOException {
        String extension = extension(file);
        if (extension.equals("node") || extension.equals("ele")) {
            return TetGenFiles.read(file).toMesh();
        }
        MeshBuilder mesh = new MeshBuilder(Input.of(file));
        Input whole = mesh.input;
        switch (extension) {
            case "obj" -> ObjFile.read(mesh);
            case "stl" -> StlFile.read(mesh);
            case "ply" -> PlyFile.read(mesh);
            case "gltf", "glb" -> GltfFile.read(file, mesh);
            case "msh" -> GmshFile.read(mesh);
            case "vtk" -> VtkFile.read(mesh);
            case "vtu" -> VtuFile.read(mesh);
            case "mesh" -> MeditFile.readText(mesh);
            case "meshb" -> MeditFile.readBinary(mesh);
            default ->
                throw whole.errorInFile(
                        "expected a name that ends in .obj, .stl, .ply, .gltf, .glb, .msh, .node, .ele, .vtk, .vtu, .mesh or .meshb");
        }
        mesh.input = whole;
        return mesh.toMesh();
    }

    /** Reads a file whose faces lie in a plane of constant z as a 2D mesh, with those faces as its cells. */
    public static Mesh read2d(Path file) throws IOException {
        Mesh mesh = read(file);
        double[] xyz = mesh.positions();
        double size = IntStream.range(0, xyz.length)
                .mapToDouble(i -> Math.abs(xyz[i] - xyz[i % 3]))
                .max()
                .orElseThrow();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            if (Math.abs(xyz[3 * vertex + 2] - xyz[2]) > FLAT * size) {
                throw new MeshFileException(file + ": expected a 2D mesh, with one z throughout, but vertex " + vertex
                        + " has another than the first");
            }
        }
        Map<String, int[]> groups = new HashMap<>();
        mesh.groupNames().forEach(name -> groups.put(name, mesh.group(name)));
        return Mesh.of(
                        2,
                        IntStream.range(0, xyz.length)
                                .filter(i -> i % 3 < 2)
                                .mapToDouble(i -> xyz[i])
                                .toArray())
                .cells(mesh.faces())
                .groups(groups);
    }

    /** Reads the bones, weights and animations of a glTF or GLB file. */
    public static Rig readRig(Path file) throws IOException {
        if (!extension(file).matches("gltf|glb")) {
            throw new MeshFileException(file + ": only .gltf and .glb files have animations");
        }
        return GltfFile.readRig(file);
    }

    /** Returns what follows the last point in a file's name, in lower case. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
