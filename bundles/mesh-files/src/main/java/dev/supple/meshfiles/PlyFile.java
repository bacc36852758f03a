package dev.supple.meshfiles;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A PLY file, text or binary in either byte order. */
final class PlyFile {
    private final MeshBuilder mesh;
    private final Input input;
    private final List<Element> elements = new ArrayList<>();

    /** One number, or with a {@code countType} a list of them. */
    private record Property(
            String name, NumberType type, @Nullable NumberType countType) {}

    private record Element(String name, int count, List<Property> properties) {
        /** Returns the place of the first property that has one of these names and is, or is not, a list; else -1. */
        int find(boolean list, String... names) {
            for (int i = 0; i < properties.size(); i++) {
                if (List.of(names).contains(properties.get(i).name) && list == (properties.get(i).countType != null)) {
                    return i;
                }
            }
            return -1;
        }
    }

    private PlyFile(MeshBuilder mesh) {
        this.mesh = mesh;
        input = mesh.input;
    }

    static void read(MeshBuilder mesh) throws MeshFileException {
        PlyFile file = new PlyFile(mesh);
        file.readHeader();
        for (Element element : file.elements) {
            switch (element.name) {
                case "vertex" -> file.readVertices(element);
                case "face", "tristrips" -> file.readFaces(element);
                default -> file.skip(element);
            }
        }
        if (!file.input.atEnd()) {
            file.input.skip(0, "the end");
            throw file.input.error("there is more data than the header counts");
        }
    }

    private void readHeader() throws MeshFileException {
        input.keyword("ply");
        String format = "";
        for (String word = lowerCase("end_header"); !word.equals("end_header"); word = lowerCase("end_header")) {
            if (word.equals("format")) {
                format = lowerCase("the format");
            } else if (word.equals("element")) {
                String name = lowerCase("the name of an element");
                elements.add(new Element(name, input.textCount("elements " + Input.quoted(name)), new ArrayList<>()));
            } else if (word.equals("property") && !elements.isEmpty()) {
                String first = lowerCase("a type");
                NumberType countType = first.equals("list") ? type(lowerCase("a type")) : null;
                NumberType type = type(countType == null ? first : lowerCase("a type"));
                elements.get(elements.size() - 1).properties.add(new Property(lowerCase("a name"), type, countType));
            }
            input.endLine();
        }
        input.endLine();
        switch (format) {
            case "binary_little_endian" -> input.binary(ByteOrder.LITTLE_ENDIAN);
            case "binary_big_endian" -> input.binary(ByteOrder.BIG_ENDIAN);
            case "ascii" -> input.atEnd();
            default -> throw input.error("expected the format ascii, binary_little_endian or binary_big_endian");
        }
    }

    private void readVertices(Element element) throws MeshFileException {
        int[] place = {element.find(false, "x"), element.find(false, "y"), element.find(false, "z")};
        int[] normal = {element.find(false, "nx"), element.find(false, "ny"), element.find(false, "nz")};
        int[] uv = {
            element.find(false, "s", "u", "texture_u", "texture_s"),
            element.find(false, "t", "v", "texture_v", "texture_t")
        };
        if (place[0] < 0 || place[1] < 0) {
            throw input.errorInFile("the element vertex needs the properties x and y");
        }
        double[][] row = new double[element.properties.size()][1];
        for (int vertex = 0; vertex < element.count; vertex++) {
            readRow(element, row);
            mesh.addVertex(row[place[0]][0], row[place[1]][0], place[2] < 0 ? 0 : row[place[2]][0]);
            if (normal[0] >= 0 && normal[1] >= 0 && normal[2] >= 0) {
                mesh.normals.add(row[normal[0]][0], row[normal[1]][0], row[normal[2]][0]);
            }
            if (uv[0] >= 0 && uv[1] >= 0) {
                mesh.uvs.add(row[uv[0]][0], row[uv[1]][0]);
            }
        }
    }

    private void readFaces(Element element) throws MeshFileException {
        int indices = element.find(true, "vertex_indices", "vertex_index");
        int uvs = mesh.uvs.isEmpty() ? element.find(true, "texcoord") : -1;
        mesh.uvs.perCorner |= uvs >= 0;
        if (indices < 0 && element.count > 0) {
            throw input.errorInFile("the element " + element.name + " needs the list vertex_indices");
        }
        double[][] row = new double[element.properties.size()][1];
        for (int face = 0; face < element.count; face++) {
            readRow(element, row);
            int[] corners = new int[row[indices].length];
            Arrays.setAll(
                    corners,
                    corner -> (int) row[indices][corner] == row[indices][corner] ? (int) row[indices][corner] : -2);
            if (element.name.equals("tristrips")) {
                addStrips(corners);
            } else {
                mesh.addFace(corners);
            }
            for (int corner = 0; uvs >= 0 && corner < corners.length; corner++) {
                boolean given = 2 * corner + 1 < row[uvs].length;
                mesh.uvs.add(given ? row[uvs][2 * corner] : 0, given ? row[uvs][2 * corner + 1] : 0);
            }
        }
    }

    /** An index of -1 ends a strip. */
    private void addStrips(int[] indices) throws MeshFileException {
        int first = 0;
        for (int i = 0; i <= indices.length; i++) {
            if (i == indices.length || indices[i] == -1) {
                mesh.addStrip(Arrays.copyOfRange(indices, first, i));
                first = i + 1;
            }
        }
    }

    private void skip(Element element) throws MeshFileException {
        double[][] row = new double[element.properties.size()][1];
        for (int i = 0; i < element.count && row.length > 0; i++) {
            readRow(element, row);
        }
    }

    private void readRow(Element element, double[][] row) throws MeshFileException {
        for (int i = 0; i < row.length; i++) {
            Property property = element.properties.get(i);
            int length = property.countType == null ? 1 : input.count(property.countType, "items in a list");
            mesh.requireRoom(length);
            row[i] = row[i].length == length ? row[i] : new double[length];
            for (int item = 0; item < length; item++) {
                row[i][item] = input.number(property.type, "a number, with a point for decimals");
            }
        }
    }

    private NumberType type(String name) throws MeshFileException {
        return NumberType.named(name).orElseThrow(() -> input.expected("a type such as float, int or uchar"));
    }

    private String lowerCase(String what) throws MeshFileException {
        return input.word(what).toLowerCase(Locale.ROOT);
    }
}
