package dev.supple.meshfiles;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The vertices and faces of a Wavefront OBJ file. Coordinates have single precision. */
final class ObjFile {
    static final int MAX_CORNERS = 1024;

    private static final String VERTEX = "a vertex: v and three numbers, with a point for decimals";
    private static final String FACE = "a face: f and three or more vertex numbers, which count from 1";

    private final TextLines lines;
    private final Mesh mesh;
    private String expected = VERTEX;

    private ObjFile(TextLines lines, Mesh mesh) {
        this.lines = lines;
        this.mesh = mesh;
    }

    static void read(TextLines lines, Mesh mesh) throws IOException {
        new ObjFile(lines, mesh).read();
    }

    private void read() throws IOException {
        BasicWritableObj target = new BasicWritableObj();
        target.setVertexConsumer(this::addVertex);
        target.setFaceConsumer(this::addFace);
        try {
            ObjReader.read(new Statements(), target);
        } catch (UncheckedIOException ours) {
            throw ours.getCause();
        } catch (IOException fromTheParser) {
            throw lines.expected(expected);
        }
    }

    private void addVertex(FloatTuple vertex) {
        try {
            if (vertex.getDimensions() < 3) {
                throw lines.expected(VERTEX);
            }
            mesh.addVertex(vertex.getX(), vertex.getY(), vertex.getZ());
        } catch (MeshFileException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void addFace(ObjFace face) {
        int[] corners = new int[face.getNumVertices()];
        Arrays.setAll(corners, face::getVertexIndex);
        if (corners.length < 3) {
            throw new UncheckedIOException(lines.expected(FACE));
        }
        if (corners.length > MAX_CORNERS) {
            throw new UncheckedIOException(lines.error("a face may have at most " + MAX_CORNERS + " corners"));
        }
        if (Arrays.stream(corners).anyMatch(corner -> corner < 0 || corner >= mesh.vertexCount())) {
            throw new UncheckedIOException(lines.expected("a face of the " + mesh.vertexCount() + " vertices so far"));
        }
        mesh.addFace(corners);
    }

    /** Returns the next statement, its continued lines joined and its comment dropped. */
    private @Nullable String nextStatement() throws IOException {
        StringBuilder statement = new StringBuilder();
        for (String line = lines.next(); line != null; line = lines.next("the rest of a line that ends in \\")) {
            int comment = line.indexOf('#');
            if (comment >= 0 || !line.endsWith("\\")) {
                return statement
                        .append(line, 0, comment >= 0 ? comment : line.length())
                        .toString()
                        .strip();
            }
            statement.append(line, 0, line.length() - 1).append(' ');
        }
        return null;
    }

    /** Feeds the parser only vertices and faces, one at a time, so that the line of any error is the last one read. */
    private final class Statements extends BufferedReader {
        Statements() {
            super(Reader.nullReader());
        }

        @Override
        public @Nullable String readLine() {
            try {
                for (String statement = nextStatement(); statement != null; statement = nextStatement()) {
                    String keyword = statement.split(" ", 2)[0].toLowerCase(Locale.ROOT);
                    if (keyword.equals("v") || keyword.equals("f")) {
                        expected = keyword.equals("v") ? VERTEX : FACE;
                        if (statement.length() == 1 || statement.length() > TextLines.MAX_LINE_LENGTH) {
                            throw lines.expected(expected);
                        }
                        return statement;
                    }
                }
                return null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
