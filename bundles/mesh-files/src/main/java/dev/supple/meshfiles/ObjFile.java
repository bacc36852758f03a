package dev.supple.meshfiles;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Wavefront OBJ file. Coordinates have single precision. */
final class ObjFile {
    private static final Map<String, String> STATEMENTS = Map.of(
            "v", "a vertex: v and three numbers, with a point for decimals",
            "vt", "texture coordinates: vt and two numbers",
            "vn", "a normal: vn and three numbers",
            "f", "a face: f and three or more vertex numbers, which count from 1");

    private final Input input;
    private final MeshBuilder mesh;
    private final List<FloatTuple> uvs = new ArrayList<>();
    private final List<FloatTuple> normals = new ArrayList<>();
    private String expected = "";
    private int cornerCount;

    private ObjFile(MeshBuilder mesh) {
        this.mesh = mesh;
        input = mesh.input;
    }

    static void read(MeshBuilder mesh) throws IOException {
        mesh.uvs.perCorner = true;
        mesh.normals.perCorner = true;
        new ObjFile(mesh).read();
    }

    private void read() throws IOException {
        BasicWritableObj target = new BasicWritableObj();
        target.setVertexConsumer(vertex -> unchecked(() -> addVertex(vertex)));
        target.setTexCoordConsumer(uvs::add);
        target.setNormalConsumer(normals::add);
        target.setFaceConsumer(face -> unchecked(() -> addFace(face)));
        try {
            ObjReader.read(new Statements(), target);
        } catch (UncheckedIOException ours) {
            throw ours.getCause();
        } catch (IOException fromTheParser) {
            throw input.expected(expected);
        }
    }

    private void addVertex(FloatTuple vertex) throws MeshFileException {
        if (vertex.getDimensions() < 3) {
            throw input.expected(expected);
        }
        mesh.addVertex(vertex.getX(), vertex.getY(), vertex.getZ());
    }

    private void addFace(ObjFace face) throws MeshFileException {
        int[] corners = new int[face.getNumVertices()];
        Arrays.setAll(corners, face::getVertexIndex);
        mesh.addFace(corners);
        for (int corner = 0; corner < corners.length; corner++) {
            if (face.containsTexCoordIndices()) {
                mesh.uvs.padTo(cornerCount + corner);
                mesh.uvs.add(tuple(uvs, face.getTexCoordIndex(corner)));
            }
            if (face.containsNormalIndices()) {
                mesh.normals.add(tuple(normals, face.getNormalIndex(corner)));
            }
        }
        cornerCount += corners.length;
        mesh.uvs.padTo(mesh.uvs.isEmpty() ? 0 : cornerCount);
    }

    /** An attribute that is missing does not change the shape, so it gives zeros and no error. */
    private static double[] tuple(List<FloatTuple> list, int index) {
        double[] tuple = new double[3];
        for (int i = 0;
                index >= 0
                        && index < list.size()
                        && i < Math.min(3, list.get(index).getDimensions());
                i++) {
            tuple[i] = list.get(index).get(i);
        }
        return tuple;
    }

    /** Returns the next statement, its continued lines joined and its comment dropped. */
    private String nextStatement() throws MeshFileException {
        StringBuilder statement = new StringBuilder();
        while (true) {
            String line = input.line();
            int comment = line.indexOf('#');
            if (line.indexOf('\0') >= 0 || statement.length() > Input.MAX_LINE_LENGTH) {
                throw input.expected("a short line of ASCII or UTF-8 text");
            }
            if (comment >= 0 || !line.endsWith("\\")) {
                return statement
                        .append(line, 0, comment >= 0 ? comment : line.length())
                        .toString()
                        .strip();
            }
            statement.append(line, 0, line.length() - 1).append(' ');
            input.atEnd();
        }
    }

    private interface Step {
        void run() throws MeshFileException;
    }

    private static void unchecked(Step step) {
        try {
            step.run();
        } catch (MeshFileException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Feeds the parser one clean statement at a time, so that the line of any error is the last one read. */
    private final class Statements extends BufferedReader {
        Statements() {
            super(Reader.nullReader());
        }

        @Override
        public @Nullable String readLine() {
            try {
                while (!input.atEnd()) {
                    String statement = nextStatement();
                    int space = statement.indexOf(' ');
                    String form = STATEMENTS.get(
                            (space < 0 ? statement : statement.substring(0, space)).toLowerCase(Locale.ROOT));
                    if (form != null) {
                        expected = form;
                        if (space < 0 || statement.substring(space).trim().isEmpty() || statement.indexOf('\\') >= 0) {
                            throw input.expected(expected);
                        }
                        return statement;
                    }
                }
                return null;
            } catch (MeshFileException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
