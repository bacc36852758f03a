package dev.supple.meshfiles;

import java.util.Arrays;

/** The cells of VTK's legacy and XML files. */
final class VtkCells {
    static final int LINE = 3;
    static final int TRIANGLE = 5;
    static final int STRIP = 6;
    static final int POLYGON = 7;
    static final int TETRAHEDRON = 10;

    private VtkCells() {}

    /** Reads so many whole numbers. */
    static int[] integers(Input input, NumberType type, int count, MeshBuilder mesh, String what)
            throws MeshFileException {
        if (count < 0 || count > input.remaining()) {
            throw input.error("expected " + count + " " + what + ", but " + input.remaining() + " bytes are left");
        }
        mesh.requireRoom(count);
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = input.integer(type, what);
        }
        return values;
    }

    /** Adds cells, each of which has the nodes from where the one before it ends up to its own end. */
    static void add(int[] types, int[] ends, int[] nodes, MeshBuilder mesh) throws MeshFileException {
        if (types.length != ends.length) {
            throw mesh.input.error("there are " + ends.length + " cells, but " + types.length + " types");
        }
        for (int cell = 0; cell < types.length; cell++) {
            int first = cell == 0 ? 0 : ends[cell - 1];
            if (ends[cell] < first || ends[cell] > nodes.length) {
                throw mesh.input.error("the offset of cell " + cell + " is outside the list of nodes");
            }
            add(types[cell], Arrays.copyOfRange(nodes, first, ends[cell]), mesh);
        }
    }

    /** The numbers are those of vtkCellType.h: linear, quadratic and Lagrange cells all list their corners first. */
    private static void add(int type, int[] nodes, MeshBuilder mesh) throws MeshFileException {
        switch (type) {
            case 0, 1, 2, LINE, 4, 21, 35, 68 -> {}
            case TRIANGLE, 22, 34, 69 -> mesh.add(CellShape.TRIANGLE, nodes);
            case STRIP -> mesh.addStrip(nodes);
            case POLYGON -> mesh.addFace(nodes);
            case 8 -> mesh.add(CellShape.QUADRANGLE, roundEachFace(nodes));
            case 9, 23, 28, 30, 70 -> mesh.add(CellShape.QUADRANGLE, nodes);
            case TETRAHEDRON, 24, 71 -> mesh.add(CellShape.TETRAHEDRON, nodes);
            case 11 -> mesh.add(CellShape.HEXAHEDRON, roundEachFace(nodes));
            case 12, 25, 29, 33, 72 -> mesh.add(CellShape.HEXAHEDRON, nodes);
            case 13, 26, 31, 32, 73 -> mesh.add(CellShape.PRISM, nodes);
            case 14, 27, 74 -> mesh.add(CellShape.PYRAMID, nodes);
            default -> throw mesh.input.error("VTK cell type " + type + " is not supported");
        }
    }

    /** A pixel or voxel lists its corners row by row. */
    private static int[] roundEachFace(int[] nodes) {
        int[] ordered = new int[nodes.length / 4 * 4];
        Arrays.setAll(ordered, i -> nodes[i % 4 < 2 ? i : i ^ 1]);
        return ordered;
    }
}
