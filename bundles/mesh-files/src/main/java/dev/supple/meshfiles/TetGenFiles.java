package dev.supple.meshfiles;

import static dev.supple.meshfiles.NumberType.FLOAT64;
import static dev.supple.meshfiles.NumberType.INT32;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** The .node and .ele files of TetGen, or in the plane of Triangle. Either may be named. */
final class TetGenFiles {
    private TetGenFiles() {}

    static MeshBuilder read(Path either) throws IOException {
        MeshBuilder mesh = new MeshBuilder(Input.of(sibling(either, "node")).hashComments());
        Input nodes = mesh.input;
        NodeTags tags = new NodeTags();
        int nodeCount = nodes.textCount("nodes");
        int dimension = nodes.textInteger("the dimension");
        if (dimension != 2 && dimension != 3) {
            throw nodes.expected("the dimension 2 or 3");
        }
        nodes.endLine();
        for (int node = 0; node < nodeCount; node++) {
            tags.define(nodes, INT32);
            mesh.readVertex(FLOAT64, dimension);
            nodes.endLine();
        }
        requireEnd(nodes);
        Input elements = Input.of(sibling(either, "ele")).hashComments();
        mesh.input = elements;
        int elementCount = elements.textCount("elements");
        int nodesEach = elements.textInteger("the number of nodes of an element");
        CellShape shape = nodesEach == 3 || nodesEach == 6 ? CellShape.TRIANGLE : CellShape.TETRAHEDRON;
        if (shape == CellShape.TETRAHEDRON && nodesEach != 4 && nodesEach != 10) {
            throw elements.expected("4 or 10 nodes an element, or in the plane 3 or 6");
        }
        elements.endLine();
        for (int element = 0; element < elementCount; element++) {
            elements.textInteger("the number of an element");
            mesh.add(shape, tags.read(elements, INT32, nodesEach));
            elements.endLine();
        }
        requireEnd(elements);
        return mesh;
    }

    private static void requireEnd(Input input) throws MeshFileException {
        if (!input.atEnd()) {
            input.line();
            throw input.expected("no more lines than the first one counts");
        }
    }

    /** Keeps the letter case of the extension that was given. */
    private static Path sibling(Path file, String extension) {
        String name = String.valueOf(file.getFileName());
        String stem = name.substring(0, name.lastIndexOf('.') + 1);
        return file.resolveSibling(stem + (name.endsWith("E") ? extension.toUpperCase(Locale.ROOT) : extension));
    }
}
