package dev.supple.meshfiles;

import dev.supple.api.Mesh;
import dev.supple.api.Vec;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** The formats in which the cells of a mesh can be written. */
public enum CellFormat {
    /** Gmsh 2.2 in text. */
    MSH,
    /** VTK's XML. */
    VTU,
    /** Legacy VTK in text. */
    VTK,
    /** Medit in text. */
    MESH;

    /** Returns the format that a file's name ends in, if it is one of these. */
    public static Optional<CellFormat> of(Path file) {
        return Arrays.stream(values())
                .filter(format -> format.name().equalsIgnoreCase(MeshFiles.extension(file)))
                .findFirst();
    }

    /** Writes the vertices and cells of a mesh; one in 2D lies at z = 0. */
    public void write(Mesh mesh, OutputStream out) throws IOException {
        int arity = mesh.dimension() + 1;
        Writer text = new OutputStreamWriter(out, StandardCharsets.US_ASCII);
        switch (this) {
            case VTU -> {
                VtuWriter grid = new VtuWriter();
                grid.add(mesh.dimension(), mesh.positions(), mesh.cells(), arity);
                grid.write(out);
            }
            case MSH -> {
                text.write("$MeshFormat\n2.2 0 8\n$EndMeshFormat\n$Nodes\n" + mesh.vertexCount() + "\n");
                writeVertices(mesh, "#", "", text);
                text.write("$EndNodes\n$Elements\n" + mesh.cellCount() + "\n");
                writeCells(mesh, 1, arity == 4 ? "#4 2 0 1 " : "#2 2 0 1 ", "", text);
                text.write("$EndElements\n");
            }
            case VTK -> {
                text.write("# vtk DataFile Version 2.0\nSupple\nASCII\nDATASET UNSTRUCTURED_GRID\nPOINTS "
                        + mesh.vertexCount() + " double\n");
                writeVertices(mesh, "", "", text);
                text.write("CELLS " + mesh.cellCount() + " " + (arity + 1) * mesh.cellCount() + "\n");
                writeCells(mesh, 0, arity + " ", "", text);
                text.write("CELL_TYPES " + mesh.cellCount() + "\n");
                text.write(((arity == 4 ? VtkCells.TETRAHEDRON : VtkCells.TRIANGLE) + "\n").repeat(mesh.cellCount()));
            }
            case MESH -> {
                text.write("MeshVersionFormatted 2\nDimension 3\nVertices\n" + mesh.vertexCount() + "\n");
                writeVertices(mesh, "", " 0", text);
                text.write((arity == 4 ? "Tetrahedra\n" : "Triangles\n") + mesh.cellCount() + "\n");
                writeCells(mesh, 1, "", " 0", text);
                text.write("End\n");
            }
        }
        text.flush();
    }

    private static void writeVertices(Mesh mesh, String before, String after, Writer text) throws IOException {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vec point = mesh.position(vertex);
            text.write(numbered(before, vertex) + point.x() + " " + point.y() + " " + point.z() + after + "\n");
        }
    }

    private static void writeCells(Mesh mesh, int firstIndex, String before, String after, Writer text)
            throws IOException {
        int arity = mesh.dimension() + 1;
        int[] cells = mesh.cells();
        for (int cell = 0; cell < mesh.cellCount(); cell++) {
            text.write(Arrays.stream(cells, cell * arity, (cell + 1) * arity)
                    .mapToObj(vertex -> Integer.toString(firstIndex + vertex))
                    .collect(Collectors.joining(" ", numbered(before, cell), after + "\n")));
        }
    }

    /** A # stands for the line's own number, from 1, and a space. */
    private static String numbered(String start, int index) {
        return start.replace("#", (index + 1) + " ");
    }
}
