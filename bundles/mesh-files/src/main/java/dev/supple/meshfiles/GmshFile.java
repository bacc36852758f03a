package dev.supple.meshfiles;

import static dev.supple.meshfiles.CellShape.HEXAHEDRON;
import static dev.supple.meshfiles.CellShape.LINE;
import static dev.supple.meshfiles.CellShape.POINT;
import static dev.supple.meshfiles.CellShape.PRISM;
import static dev.supple.meshfiles.CellShape.PYRAMID;
import static dev.supple.meshfiles.CellShape.QUADRANGLE;
import static dev.supple.meshfiles.CellShape.TETRAHEDRON;
import static dev.supple.meshfiles.CellShape.TRIANGLE;
import static dev.supple.meshfiles.NumberType.FLOAT64;
import static dev.supple.meshfiles.NumberType.INT32;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A Gmsh file of format 2.2 or 4.1, text or binary. Its physical groups become the mesh's. */
final class GmshFile {
    private static final Map<Integer, Type> TYPES = new HashMap<>();

    static {
        // Pairs of a type's number and how many nodes it has.
        define(POINT, 15, 1);
        define(LINE, 1, 2, 8, 3, 26, 4, 27, 5, 28, 6);
        define(TRIANGLE, 2, 3, 9, 6, 20, 9, 21, 10, 22, 12, 23, 15, 24, 15, 25, 21);
        define(QUADRANGLE, 3, 4, 10, 9, 16, 8, 36, 16, 37, 25);
        define(TETRAHEDRON, 4, 4, 11, 10, 29, 20, 30, 35, 31, 56);
        define(HEXAHEDRON, 5, 8, 12, 27, 17, 20, 92, 64, 93, 125);
        define(PRISM, 6, 6, 13, 18, 18, 15);
        define(PYRAMID, 7, 5, 14, 14, 19, 13);
    }

    private final MeshBuilder mesh;
    private final Input input;
    private final NodeTags tags = new NodeTags();
    private final Map<Tag, String> groupNames = new HashMap<>();
    private final Map<Tag, List<Integer>> groupsOfEntity = new HashMap<>();
    private NumberType size = NumberType.UINT64;
    private boolean version4;
    private int[] previous = {};

    private record Type(CellShape shape, int nodes) {}

    /** Entities and groups are numbered separately in each dimension. */
    private record Tag(int dimension, int number) {}

    private GmshFile(MeshBuilder mesh) {
        this.mesh = mesh;
        input = mesh.input;
    }

    private static void define(CellShape shape, int... numbersAndNodes) {
        for (int i = 0; i < numbersAndNodes.length; i += 2) {
            TYPES.put(numbersAndNodes[i], new Type(shape, numbersAndNodes[i + 1]));
        }
    }

    static void read(MeshBuilder mesh) throws MeshFileException {
        GmshFile file = new GmshFile(mesh);
        while (mesh.input.peek().equalsIgnoreCase("$Comments")) {
            file.readSection();
        }
        file.readFormat();
        while (!mesh.input.atEnd()) {
            file.readSection();
        }
    }

    private void readFormat() throws MeshFileException {
        input.keyword("$MeshFormat");
        double version = input.text("the format's version");
        version4 = version == 4.1;
        if (!version4 && !(version >= 2 && version < 3)) {
            throw input.expected("version 2.2 or 4.1 (export with gmsh -format msh41)");
        }
        boolean binary = input.textInteger("0 for text or 1 for binary") != 0;
        size = input.textInteger("the size of a number") == 4 ? NumberType.UINT32 : NumberType.UINT64;
        input.endLine();
        if (binary && input.binary(ByteOrder.LITTLE_ENDIAN).integer(INT32, "the number 1") != 1) {
            input.binary(ByteOrder.BIG_ENDIAN);
        }
        input.keyword("$EndMeshFormat");
    }

    private void readSection() throws MeshFileException {
        String section = input.word("a section");
        if (!section.matches("\\$\\w{1,60}")) {
            throw input.expected("a section, such as $Nodes");
        }
        String end = "$End" + section.substring(1);
        input.endLine();
        switch (section.toLowerCase(Locale.ROOT) + (version4 ? 4 : 2)) {
            case "$physicalnames2", "$physicalnames4" -> readGroupNames();
            case "$entities4" -> readEntities();
            case "$nodes2" -> readNodes();
            case "$nodes4" -> readNodeBlocks();
            case "$elements2" -> readElements();
            case "$elements4" -> readElementBlocks();
            default -> {
                if (!input.skipPast(end)) {
                    throw input.error("expected " + end + ", but the file ends");
                }
                return;
            }
        }
        input.keyword(end);
    }

    private void readGroupNames() throws MeshFileException {
        for (int left = input.textCount("physical names"); left > 0; left--) {
            Tag tag = new Tag(input.textInteger("a dimension"), input.textInteger("the number of a group"));
            groupNames.put(tag, input.line().replaceAll("^\"|\"$", ""));
        }
    }

    private void readEntities() throws MeshFileException {
        int[] counts = new int[4];
        for (int dimension = 0; dimension < 4; dimension++) {
            counts[dimension] = input.count(size, "entities");
        }
        for (int dimension = 0; dimension < 4; dimension++) {
            for (int entity = 0; entity < counts[dimension]; entity++) {
                List<Integer> groups = new ArrayList<>();
                groupsOfEntity.put(new Tag(dimension, input.integer(INT32, "the number of an entity")), groups);
                input.skipNumbers(dimension == 0 ? 3 : 6, FLOAT64, "the bounds of an entity");
                for (int left = input.count(size, "physical groups"); left > 0; left--) {
                    groups.add(Math.abs(input.integer(INT32, "a physical group")));
                }
                input.skipNumbers(
                        dimension == 0 ? 0 : input.count(size, "bounding entities"), INT32, "a bounding entity");
            }
        }
    }

    private void readNodes() throws MeshFileException {
        int count = input.textCount("nodes");
        input.endLine();
        for (int node = 0; node < count; node++) {
            tags.define(input, INT32);
            mesh.readVertex(FLOAT64, 3);
        }
    }

    private void readNodeBlocks() throws MeshFileException {
        for (int blocks = readBlockCount("nodes"); blocks > 0; blocks--) {
            int dimension = input.integer(INT32, "a dimension");
            input.integer(INT32, "the number of an entity");
            boolean parametric = input.integer(INT32, "0, or 1 for parametric nodes") != 0;
            int count = input.count(size, "nodes");
            mesh.requireRoom(count);
            for (int node = 0; node < count; node++) {
                tags.define(input, size);
            }
            for (int node = 0; node < count; node++) {
                mesh.readVertex(FLOAT64, 3);
                input.skipNumbers(parametric ? dimension : 0, FLOAT64, "a parametric coordinate");
            }
        }
    }

    /** In a binary file, one header serves a run of elements. */
    private void readElements() throws MeshFileException {
        int left = input.textCount("elements");
        input.endLine();
        while (left > 0) {
            input.skipNumbers(input.isBinary() ? 0 : 1, INT32, "an element");
            Type type = readType();
            int run = input.isBinary() ? Math.max(1, input.count(INT32, "elements")) : 1;
            int tagCount = input.count(INT32, "tags");
            for (; run > 0; run--, left--) {
                input.skipNumbers(input.isBinary() ? 1 : 0, INT32, "an element");
                int group = tagCount > 0 ? input.integer(INT32, "a physical group") : 0;
                input.skipNumbers(Math.max(0, tagCount - 1), INT32, "a tag");
                add(type, tags.read(input, INT32, type.nodes), group == 0 ? List.of() : List.of(group));
            }
        }
    }

    private void readElementBlocks() throws MeshFileException {
        for (int blocks = readBlockCount("elements"); blocks > 0; blocks--) {
            Tag entity = new Tag(input.integer(INT32, "a dimension"), input.integer(INT32, "the number of an entity"));
            Type type = readType();
            for (int left = input.count(size, "elements"); left > 0; left--) {
                input.integer(size, "the number of an element");
                add(type, tags.read(input, size, type.nodes), groupsOfEntity.getOrDefault(entity, List.of()));
            }
        }
    }

    private int readBlockCount(String items) throws MeshFileException {
        int blocks = input.count(size, "blocks");
        input.count(size, items);
        input.skipNumbers(2, size, "the least and greatest number");
        return blocks;
    }

    private Type readType() throws MeshFileException {
        int number = input.integer(INT32, "the type of an element");
        Type type = TYPES.get(number);
        if (type == null) {
            throw input.error("element type " + number + " is not supported");
        }
        return type;
    }

    /** Format 2 repeats an element for each group that it is in. */
    private void add(Type type, int[] nodes, List<Integer> groups) throws MeshFileException {
        if (!Arrays.equals(nodes, previous)) {
            mesh.add(type.shape, nodes);
        }
        previous = nodes;
        for (int group : groups) {
            mesh.addToGroup(
                    groupNames.getOrDefault(new Tag(type.shape.dimension, group), Integer.toString(group)),
                    type.shape,
                    nodes);
        }
    }
}
