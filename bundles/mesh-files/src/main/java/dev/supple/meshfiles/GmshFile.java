package dev.supple.meshfiles;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The nodes, triangles and tetrahedra of a Gmsh file in ASCII format 2. */
final class GmshFile {
    private static final Pattern SPACES = Pattern.compile(" +");
    private static final int LINE = 1;
    private static final int TRIANGLE = 2;
    private static final int TETRAHEDRON = 4;
    private static final int POINT = 15;
    private static final Map<Integer, String> OTHER_TYPES =
            Map.of(3, "quadrangle", 5, "hexahedron", 6, "prism", 7, "pyramid");

    private static final String NODE = "a node: its number and three coordinates, with a point for decimals";
    private static final String ELEMENT = "an element: its number, type, count of tags, tags and nodes";

    private final TextLines lines;
    private final Mesh mesh;
    private final Map<Integer, Integer> vertexOfNode = new HashMap<>();
    /** Gmsh writes an element once for each physical group that it is in. */
    private final Set<String> elements = new HashSet<>();

    private GmshFile(TextLines lines, Mesh mesh) {
        this.lines = lines;
        this.mesh = mesh;
    }

    static void read(TextLines lines, Mesh mesh) throws IOException {
        GmshFile file = new GmshFile(lines, mesh);
        boolean formatKnown = false;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.equalsIgnoreCase("$MeshFormat")) {
                file.readFormat();
                formatKnown = true;
            } else if (formatKnown && line.equalsIgnoreCase("$Nodes")) {
                file.readList("Nodes", NODE, file::addNode);
            } else if (formatKnown && line.equalsIgnoreCase("$Elements")) {
                file.readList("Elements", ELEMENT, file::addElement);
            } else if (formatKnown ? line.startsWith("$") : line.equalsIgnoreCase("$Comments")) {
                file.skipSection(line.substring(1));
            } else {
                throw lines.expected(formatKnown ? "a section, such as $Nodes" : "$MeshFormat");
            }
        }
    }

    private void readFormat() throws IOException {
        String[] words = SPACES.split(lines.next("the format's version"), -1);
        if (words.length < 2 || !List.of("2", "2.0", "2.1", "2.2").contains(words[0]) || !words[1].equals("0")) {
            throw lines.expected(
                    "\"2.2 0 8\", which is ASCII format 2.2 (export with gmsh -format msh22, without -bin)");
        }
        skipSection("MeshFormat");
    }

    private void skipSection(String name) throws IOException {
        String end = "$End" + name;
        String line = lines.next(end);
        while (!line.equalsIgnoreCase(end)) {
            line = lines.next(end);
        }
    }

    private void readList(String name, String entry, EntryReader reader) throws IOException {
        String expected = "the number of entries in $" + name;
        try {
            int count = Integer.parseInt(lines.next(expected));
            for (int i = 0; i < count; i++) {
                expected = entry + " (" + (i + 1) + " of " + count + ")";
                reader.read(SPACES.split(lines.next(expected), -1), expected);
            }
            if (!lines.next("$End" + name).equalsIgnoreCase("$End" + name)) {
                throw lines.expected("$End" + name + " after " + count + " entries");
            }
        } catch (NumberFormatException e) {
            throw lines.expected(expected);
        }
    }

    private void addNode(String[] words, String expected) throws MeshFileException {
        if (words.length != 4) {
            throw lines.expected(expected);
        }
        if (vertexOfNode.put(Integer.parseInt(words[0]), mesh.vertexCount()) != null) {
            throw lines.error("node " + words[0] + " is defined twice");
        }
        mesh.addVertex(Double.parseDouble(words[1]), Double.parseDouble(words[2]), Double.parseDouble(words[3]));
    }

    private void addElement(String[] words, String expected) throws MeshFileException {
        int[] numbers = Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
        if (numbers.length < 3 || numbers[2] < 0) {
            throw lines.expected(expected);
        }
        int type = numbers[1];
        if (type == POINT || type == LINE) {
            return;
        }
        if (type != TRIANGLE && type != TETRAHEDRON) {
            throw lines.error("element type " + type + " (" + OTHER_TYPES.getOrDefault(type, "higher order")
                    + ") is not supported: mesh with first-order triangles and tetrahedra");
        }
        int arity = type == TRIANGLE ? 3 : 4;
        if (numbers.length - 3 - arity != numbers[2]) {
            throw lines.expected("an element with " + numbers[2] + " tags and " + arity + " nodes");
        }
        int[] corners = vertices(Arrays.copyOfRange(numbers, numbers.length - arity, numbers.length));
        if (!elements.add(Arrays.toString(Arrays.stream(corners).sorted().toArray()))) {
            return;
        }
        if (type == TRIANGLE) {
            mesh.addFace(corners);
        } else {
            mesh.addTetrahedron(corners);
        }
    }

    private int[] vertices(int[] nodes) throws MeshFileException {
        if (Arrays.stream(nodes).distinct().count() < nodes.length) {
            throw lines.expected("an element whose nodes all differ");
        }
        int[] vertices = new int[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            vertices[i] = vertexOfNode.getOrDefault(nodes[i], -1);
            if (vertices[i] < 0) {
                throw lines.error("node " + nodes[i] + " is not in $Nodes");
            }
        }
        return vertices;
    }

    private interface EntryReader {
        void read(String[] words, String expected) throws MeshFileException;
    }
}
