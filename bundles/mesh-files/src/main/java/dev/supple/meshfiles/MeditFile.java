package dev.supple.meshfiles;

import static dev.supple.meshfiles.NumberType.INT32;
import static dev.supple.meshfiles.NumberType.INT64;

import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A Medit file: .mesh in text, .meshb in binary. */
final class MeditFile {
    private static final int DIMENSION = 3;
    private static final int VERTICES = 4;
    private static final int END = 54;

    private static final List<Section> ELEMENTS = List.of(
            new Section("Triangles", 6, CellShape.TRIANGLE, 3),
            new Section("Quadrilaterals", 7, CellShape.QUADRANGLE, 4),
            new Section("Tetrahedra", 8, CellShape.TETRAHEDRON, 4),
            new Section("Prisms", 9, CellShape.PRISM, 6),
            new Section("Hexahedra", 10, CellShape.HEXAHEDRON, 8),
            new Section("Pyramids", 49, CellShape.PYRAMID, 5),
            new Section("TrianglesP2", 24, CellShape.TRIANGLE, 6),
            new Section("QuadrilateralsQ2", 27, CellShape.QUADRANGLE, 9),
            new Section("TetrahedraP2", 30, CellShape.TETRAHEDRON, 10),
            new Section("HexahedraQ2", 33, CellShape.HEXAHEDRON, 27));

    private final MeshBuilder mesh;
    private final Input input;
    private NumberType integer = INT32;
    private NumberType real = NumberType.FLOAT64;
    private int dimension = 3;

    private record Section(String keyword, int code, CellShape shape, int nodes) {}

    private MeditFile(MeshBuilder mesh) {
        this.mesh = mesh;
        input = mesh.input;
    }

    /** Numbers that follow an unknown keyword are passed over with it. */
    static void readText(MeshBuilder mesh) throws MeshFileException {
        MeditFile file = new MeditFile(mesh);
        Input input = mesh.input.hashComments();
        input.keyword("MeshVersionFormatted");
        boolean counted = false;
        while (!input.atEnd()) {
            String word = input.word("a keyword");
            Optional<Section> section = section(each -> each.keyword.equalsIgnoreCase(word));
            if (counted && !Character.isLetter(word.charAt(0))) {
                throw input.expected("a keyword, after as many entries as were counted");
            }
            counted = section.isPresent() || word.equalsIgnoreCase("Vertices");
            if (word.equalsIgnoreCase("End")) {
                return;
            } else if (word.equalsIgnoreCase("Dimension")) {
                file.readDimension();
            } else if (section.isPresent()) {
                file.readElements(section.get());
            } else if (counted) {
                file.readVertices();
            }
        }
    }

    /** Each section starts with its code and the place of the next. The version says how wide the numbers are. */
    static void readBinary(MeshBuilder mesh) throws MeshFileException {
        MeditFile file = new MeditFile(mesh);
        Input input = mesh.input.binary(ByteOrder.LITTLE_ENDIAN);
        if (input.integer(INT32, "the number 1") != 1) {
            input.binary(ByteOrder.BIG_ENDIAN);
        }
        int version = input.integer(INT32, "the version");
        if (version < 1 || version > 4) {
            throw input.expected("a binary Medit file of version 1 to 4");
        }
        file.real = version == 1 ? NumberType.FLOAT32 : NumberType.FLOAT64;
        file.integer = version == 4 ? INT64 : INT32;
        while (input.remaining() > 0) {
            int code = input.integer(INT32, "a keyword");
            if (code == END) {
                return;
            }
            double next = input.number(version >= 3 ? INT64 : INT32, "the place of the next keyword");
            Optional<Section> section = section(each -> each.code == code);
            if (code == DIMENSION) {
                file.readDimension();
            } else if (code == VERTICES) {
                file.readVertices();
            } else if (section.isPresent()) {
                file.readElements(section.get());
            } else {
                input.skip(next - input.position(), "the next keyword");
            }
        }
    }

    private static Optional<Section> section(Predicate<Section> test) {
        return ELEMENTS.stream().filter(test).findFirst();
    }

    private void readDimension() throws MeshFileException {
        dimension = input.integer(INT32, "the dimension");
        if (dimension != 2 && dimension != 3) {
            throw input.expected("the dimension 2 or 3");
        }
    }

    private void readVertices() throws MeshFileException {
        for (int left = input.count(integer, "vertices"); left > 0; left--) {
            mesh.readVertex(real, dimension);
            input.number(integer, "the reference of a vertex");
        }
    }

    private void readElements(Section section) throws MeshFileException {
        int[] nodes = new int[section.nodes];
        for (int left = input.count(integer, section.keyword); left > 0; left--) {
            for (int i = 0; i < nodes.length; i++) {
                nodes[i] = input.integer(integer, "a vertex of an element") - 1;
            }
            mesh.add(section.shape, nodes);
            input.number(integer, "the reference of an element");
        }
    }
}
