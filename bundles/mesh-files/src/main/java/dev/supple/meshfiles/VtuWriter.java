package dev.supple.meshfiles;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Gathers points, segments, triangles and tetrahedra with numbers on them, and writes a VTK XML file. It is used once. */
public final class VtuWriter {
    /** VTK's type of a simplex, by its number of corners. */
    private static final int[] TYPES = {0, 1, VtkCells.LINE, VtkCells.TRIANGLE, VtkCells.TETRAHEDRON};

    private final DoubleStream.Builder points = DoubleStream.builder();
    private final IntStream.Builder connectivity = IntStream.builder();
    private final IntStream.Builder ends = IntStream.builder();
    private final IntStream.Builder types = IntStream.builder();
    private final List<Field> pointFields = new ArrayList<>();
    private final List<Field> cellFields = new ArrayList<>();
    private int pointCount;
    private int cellCount;
    private int cornerCount;

    /** Numbers of which each point, or each cell, has a tuple. */
    public static final class Field {
        private final String name;
        private final int width;
        private final DoubleStream.Builder values = DoubleStream.builder();

        private Field(String name, int width) {
            if (!name.matches("\\w+")) {
                throw new IllegalArgumentException("the name of a field must be letters and digits, but is " + name);
            }
            this.name = name;
            this.width = width;
        }

        /** Adds the tuple of the next point or cell; one that is too short is filled with zeros. */
        public void add(double... tuple) {
            Arrays.stream(Arrays.copyOf(tuple, width)).forEach(values);
        }
    }

    /** Adds a field with so many numbers for each point. */
    public Field pointField(String name, int width) {
        pointFields.add(new Field(name, width));
        return pointFields.get(pointFields.size() - 1);
    }

    /** Adds a field with so many numbers for each cell. */
    public Field cellField(String name, int width) {
        cellFields.add(new Field(name, width));
        return cellFields.get(cellFields.size() - 1);
    }

    /** Adds points of two or three coordinates, and cells of {@code arity} corners that count from the first of them. */
    public void add(int dimension, double[] positions, int[] cells, int arity) {
        for (int i = 0; i < cells.length; i++) {
            connectivity.add(pointCount + cells[i]);
            if (i % arity == 0) {
                cornerCount += arity;
                ends.add(cornerCount);
                types.add(TYPES[arity]);
                cellCount++;
            }
        }
        for (int at = 0; at < positions.length; at += dimension) {
            points.add(positions[at]).add(positions[at + 1]).add(dimension == 3 ? positions[at + 2] : 0);
            pointCount++;
        }
    }

    /** Writes the file. */
    public void write(OutputStream out) throws IOException {
        print(
                out,
                "<?xml version=\"1.0\"?>\n<VTKFile type=\"UnstructuredGrid\" version=\"0.1\" byte_order=\"LittleEndian\">\n");
        print(
                out,
                "<UnstructuredGrid>\n<Piece NumberOfPoints=\"" + pointCount + "\" NumberOfCells=\"" + cellCount
                        + "\">\n<Points>\n");
        write(out, "Points", 3, points.build().toArray());
        print(out, "</Points>\n<Cells>\n");
        write(out, "connectivity", connectivity.build().toArray());
        write(out, "offsets", ends.build().toArray());
        write(out, "types", types.build().toArray());
        print(out, "</Cells>\n");
        write(out, "PointData", pointFields);
        write(out, "CellData", cellFields);
        print(out, "</Piece>\n</UnstructuredGrid>\n</VTKFile>\n");
    }

    private static void write(OutputStream out, String section, List<Field> fields) throws IOException {
        print(out, "<" + section + ">\n");
        for (Field field : fields) {
            write(out, field.name, field.width, field.values.build().toArray());
        }
        print(out, "</" + section + ">\n");
    }

    private static void write(OutputStream out, String name, int width, double[] values) throws IOException {
        ByteBuffer data = withLength(Double.BYTES * values.length);
        data.asDoubleBuffer().put(values);
        write(
                out,
                "type=\"Float64\" Name=\"" + name + (width > 1 ? "\" NumberOfComponents=\"" + width : "") + "\"",
                data);
    }

    private static void write(OutputStream out, String name, int[] values) throws IOException {
        ByteBuffer data = withLength(Integer.BYTES * values.length);
        data.asIntBuffer().put(values);
        write(out, "type=\"Int32\" Name=\"" + name + "\"", data);
    }

    private static void write(OutputStream out, String attributes, ByteBuffer data) throws IOException {
        print(out, "<DataArray " + attributes + " format=\"binary\">");
        print(
                out,
                StandardCharsets.US_ASCII
                        .decode(Base64.getEncoder().encode(data.rewind()))
                        .toString());
        print(out, "</DataArray>\n");
    }

    private static ByteBuffer withLength(int bytes) {
        return ByteBuffer.allocate(Integer.BYTES + bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(bytes);
    }

    private static void print(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.US_ASCII));
    }
}
