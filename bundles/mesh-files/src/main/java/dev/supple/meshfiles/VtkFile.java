package dev.supple.meshfiles;

import static dev.supple.meshfiles.NumberType.INT32;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** A legacy VTK file of an unstructured grid or of polygons, text or binary, in the layouts before and since version 5. */
final class VtkFile {
    private final MeshBuilder mesh;
    private final Input input;
    private int[] ends = {};
    private int[] nodes = {};

    private VtkFile(MeshBuilder mesh) {
        this.mesh = mesh;
        input = mesh.input;
    }

    static void read(MeshBuilder mesh) throws MeshFileException {
        VtkFile file = new VtkFile(mesh);
        file.readHeader();
        boolean more = true;
        while (more && !mesh.input.atEnd()) {
            more = file.readSection();
        }
    }

    private void readHeader() throws MeshFileException {
        input.atEnd();
        if (!input.line().toLowerCase(Locale.ROOT).contains("vtk")) {
            throw input.expected("# vtk DataFile Version");
        }
        String encoding = input.line();
        // The title may be empty, and so be taken for a blank line.
        if (!encoding.matches("(?i)ascii|binary") || !input.peek().equalsIgnoreCase("DATASET")) {
            encoding = input.word("ASCII or BINARY");
        }
        if (!encoding.matches("(?i)ascii|binary")) {
            throw input.expected("ASCII or BINARY");
        }
        input.keyword("DATASET");
        if (!input.word("the kind of data set").matches("(?i)UNSTRUCTURED_GRID|POLYDATA")) {
            throw input.expected("UNSTRUCTURED_GRID or POLYDATA");
        }
        if (encoding.equalsIgnoreCase("binary")) {
            input.binary(ByteOrder.BIG_ENDIAN);
        }
    }

    /** Returns false at the attributes, which follow the geometry. */
    private boolean readSection() throws MeshFileException {
        switch (input.word("a section").toUpperCase(Locale.ROOT)) {
            case "POINTS" -> readPoints();
            case "CELLS", "VERTICES", "LINES" -> readCells();
            case "CELL_TYPES" -> readTypes();
            case "POLYGONS" -> readCellsOfType(VtkCells.POLYGON);
            case "TRIANGLE_STRIPS" -> readCellsOfType(VtkCells.STRIP);
            case "METADATA" -> skipMetadata();
            case "FIELD" -> skipField();
            case "POINT_DATA", "CELL_DATA" -> {
                return false;
            }
            default -> throw input.expected("a section, such as POINTS, CELLS or CELL_TYPES");
        }
        return true;
    }

    private void readPoints() throws MeshFileException {
        int count = input.textCount("points");
        NumberType type = readType();
        for (int point = 0; point < count; point++) {
            mesh.readVertex(type, 3);
        }
    }

    private void readCells() throws MeshFileException {
        int count = input.textCount("cells");
        int size = input.textCount("indices");
        input.endLine();
        if (input.peek().equalsIgnoreCase("OFFSETS")) {
            input.keyword("OFFSETS");
            int[] offsets = VtkCells.integers(input, readType(), count, mesh, "offsets");
            ends = Arrays.copyOfRange(offsets, Math.min(1, count), count);
            skipAnyMetadata();
            input.keyword("CONNECTIVITY");
            nodes = VtkCells.integers(input, readType(), size, mesh, "indices");
            return;
        }
        IntStream.Builder all = IntStream.builder();
        mesh.requireRoom(count);
        ends = new int[count];
        for (int cell = 0; cell < count; cell++) {
            int[] own = VtkCells.integers(input, INT32, input.count(INT32, "nodes"), mesh, "indices");
            Arrays.stream(own).forEach(all);
            ends[cell] = (cell == 0 ? 0 : ends[cell - 1]) + own.length;
        }
        nodes = all.build().toArray();
    }

    private void readTypes() throws MeshFileException {
        int count = input.textCount("cell types");
        input.endLine();
        VtkCells.add(VtkCells.integers(input, INT32, count, mesh, "cell types"), ends, nodes, mesh);
    }

    private void readCellsOfType(int type) throws MeshFileException {
        readCells();
        VtkCells.add(Arrays.stream(ends).map(end -> type).toArray(), ends, nodes, mesh);
    }

    private void skipField() throws MeshFileException {
        input.word("the name of a field");
        for (int left = input.textCount("arrays"); left > 0; left--) {
            input.word("the name of an array");
            double count = (double) input.textCount("components") * input.textCount("tuples");
            input.skipNumbers(count, readType(), "a value of a field");
            skipAnyMetadata();
        }
    }

    private void skipAnyMetadata() throws MeshFileException {
        if (input.peek().equalsIgnoreCase("METADATA")) {
            input.keyword("METADATA");
            skipMetadata();
        }
    }

    /** It ends at a blank line. */
    private void skipMetadata() throws MeshFileException {
        input.endLine();
        String line = input.line();
        while (!line.isEmpty()) {
            line = input.line();
        }
    }

    /** Reads the last word of a section's first line. */
    private NumberType readType() throws MeshFileException {
        NumberType type =
                NumberType.named(input.word("a type")).orElseThrow(() -> input.expected("a type such as float or int"));
        input.endLine();
        return type;
    }
}
