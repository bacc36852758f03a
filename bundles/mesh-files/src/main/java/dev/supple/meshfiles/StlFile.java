package dev.supple.meshfiles;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.stream.IntStream;

/** An STL file, text or binary. Each facet has vertices of its own. */
final class StlFile {
    private static final int HEADER = 80;
    private static final int FACET = 50;

    private StlFile() {}

    static void read(MeshBuilder mesh) throws MeshFileException {
        if (isText(mesh.input)) {
            readText(mesh);
        } else {
            readBinary(mesh);
        }
    }

    /** A binary header may start with "solid" too, but its count of facets fits its length, or holds a zero byte. */
    private static boolean isText(Input input) throws MeshFileException {
        byte[] bytes = input.bytes;
        boolean fitsBinary = bytes.length >= HEADER + 4
                && HEADER
                                + 4
                                + (long) FACET
                                        * ByteBuffer.wrap(bytes)
                                                .order(ByteOrder.LITTLE_ENDIAN)
                                                .getInt(HEADER)
                        == bytes.length;
        return !fitsBinary
                && input.peek().toLowerCase(Locale.ROOT).startsWith("solid")
                && IntStream.range(HEADER, Math.min(bytes.length, HEADER + 4 + FACET))
                        .noneMatch(at -> bytes[at] == 0);
    }

    private static void readText(MeshBuilder mesh) throws MeshFileException {
        Input input = mesh.input;
        while (!input.atEnd()) {
            if (!input.word("solid").toLowerCase(Locale.ROOT).startsWith("solid")) {
                throw input.expected("solid");
            }
            input.endLine();
            String next = input.word("facet or endsolid");
            for (; next.equalsIgnoreCase("facet"); next = input.word("facet or endsolid")) {
                readFacet(mesh);
            }
            if (!next.toLowerCase(Locale.ROOT).startsWith("end")) {
                throw input.expected("facet or endsolid");
            }
            input.endLine();
        }
    }

    private static void readFacet(MeshBuilder mesh) throws MeshFileException {
        Input input = mesh.input;
        String word = input.word("normal");
        if (word.equalsIgnoreCase("normal")) {
            input.skipNumbers(3, NumberType.FLOAT32, "a normal");
            word = input.word("outer loop");
        }
        if (!word.equalsIgnoreCase("outer")) {
            throw input.expected("outer loop");
        }
        input.keyword("loop");
        int first = mesh.vertexCount();
        for (word = input.word("vertex"); word.equalsIgnoreCase("vertex"); word = input.word("vertex or endloop")) {
            mesh.readVertex(NumberType.FLOAT32, 3);
        }
        if (!word.equalsIgnoreCase("endloop")) {
            throw input.expected("vertex or endloop");
        }
        mesh.addFace(IntStream.range(first, mesh.vertexCount()).toArray());
        input.keyword("endfacet");
    }

    private static void readBinary(MeshBuilder mesh) throws MeshFileException {
        Input input = mesh.input.binary(ByteOrder.LITTLE_ENDIAN);
        input.skip(HEADER - input.position(), "the word solid, or the 80 bytes of a binary header");
        double count = input.number(NumberType.UINT32, "the number of facets");
        double spare = input.remaining() - count * FACET;
        // Some writers leave a few bytes at the end, but whole facets there mean that the count is wrong.
        if (spare < 0 || (spare > 0 && spare % FACET == 0)) {
            throw input.error("it is said to have " + (long) count + " facets, but there is room for "
                    + input.remaining() / FACET);
        }
        for (int facet = 0; facet < count; facet++) {
            input.skip(12, "a normal");
            for (int corner = 0; corner < 3; corner++) {
                mesh.readVertex(NumberType.FLOAT32, 3);
            }
            input.skip(2, "a facet's attributes");
            mesh.addFace(3 * facet, 3 * facet + 1, 3 * facet + 2);
        }
    }
}
