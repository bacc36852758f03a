package dev.supple.meshfiles;

import java.io.StringReader;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** A VTK XML file of an unstructured grid: text, base64 or appended, with or without zlib. */
final class VtuFile {
    private final MeshBuilder mesh;
    private final Input file;
    private final List<Piece> pieces = new ArrayList<>();
    private Map<String, String> fileAttributes = Map.of();
    private boolean appendedRaw;
    private @Nullable DataArray latest;
    /** Where the appended data starts. Raw data is not XML, so the parser must stop before it. */
    private int appendedAt;

    private record Piece(Map<String, String> attributes, Map<String, DataArray> arrays) {}

    private record DataArray(Map<String, String> attributes, StringBuilder text, int line) {}

    private VtuFile(MeshBuilder mesh) {
        this.mesh = mesh;
        file = mesh.input;
    }

    static void read(MeshBuilder mesh) throws MeshFileException {
        VtuFile vtu = new VtuFile(mesh);
        try {
            vtu.parse();
        } catch (XMLStreamException e) {
            String place = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNumber();
            String cause = String.valueOf(e.getMessage()).replaceAll("(?s).*Message: ", "");
            throw vtu.file.embedded(new byte[0], place).error("not valid XML: " + cause.replaceAll("\\p{Cc}", " "));
        }
        if (!"UnstructuredGrid".equals(vtu.fileAttributes.get("type"))) {
            throw vtu.file.errorInFile("expected a VTKFile of the type UnstructuredGrid");
        }
        for (Piece piece : vtu.pieces) {
            vtu.add(piece);
        }
    }

    private void parse() throws XMLStreamException, MeshFileException {
        file.atEnd();
        int from = file.position();
        appendedAt = file.skipPast("<AppendedData") && file.skipPast("_") ? file.position() : file.bytes.length;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        String prologue = new String(file.bytes, from, appendedAt - from, StandardCharsets.ISO_8859_1);
        if (prologue.contains("<!DOCTYPE")) {
            throw file.errorInFile("a VTU file has no DOCTYPE, and none is read");
        }
        XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(prologue));
        String section = "";
        DataArray open = null;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                Map<String, String> attributes = attributes(xml);
                open = null;
                switch (xml.getLocalName()) {
                    case "VTKFile" -> fileAttributes = attributes;
                    case "Piece" -> pieces.add(new Piece(attributes, new HashMap<>()));
                    case "DataArray" ->
                        open = keep(section, attributes, xml.getLocation().getLineNumber());
                    case "AppendedData" -> {
                        appendedRaw = "raw".equals(attributes.get("encoding"));
                        return;
                    }
                    case "Points", "Cells", "PointData", "CellData", "FieldData" -> section = xml.getLocalName();
                    default -> {}
                }
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                open = xml.getLocalName().equals("InformationKey") ? latest : null;
            } else if (open != null && xml.hasText() && event != XMLStreamConstants.COMMENT) {
                open.text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
    }

    /** Keeps the arrays of points and cells. */
    private @Nullable DataArray keep(String section, Map<String, String> attributes, int line) {
        latest = null;
        if (!pieces.isEmpty() && (section.equals("Points") || section.equals("Cells"))) {
            latest = new DataArray(attributes, new StringBuilder(), line);
            pieces.get(pieces.size() - 1)
                    .arrays
                    .put(section.equals("Points") ? section : attributes.getOrDefault("Name", ""), latest);
        }
        return latest;
    }

    private static Map<String, String> attributes(XMLStreamReader xml) {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(
                    xml.getAttributeLocalName(i), xml.getAttributeValue(i).strip());
        }
        return attributes;
    }

    private void add(Piece piece) throws MeshFileException {
        int first = mesh.vertexCount();
        int pointCount = count(piece.attributes, "NumberOfPoints");
        int cellCount = count(piece.attributes, "NumberOfCells");
        if (pointCount == 0 || cellCount == 0) {
            return;
        }
        NumberType real = open(piece, "Points");
        int components = "2".equals(array(piece, "Points").attributes.get("NumberOfComponents")) ? 2 : 3;
        for (int point = 0; point < pointCount; point++) {
            mesh.readVertex(real, components);
        }
        requireEnd("NumberOfPoints");
        int[] types = integers(piece, "types", cellCount);
        requireEnd("NumberOfCells");
        int[] ends = integers(piece, "offsets", cellCount);
        int[] nodes = integers(piece, "connectivity", ends[cellCount - 1]);
        VtkCells.add(
                types,
                ends,
                Arrays.stream(nodes).map(node -> node < 0 ? node : first + node).toArray(),
                mesh);
    }

    private void requireEnd(String count) throws MeshFileException {
        if (mesh.input.isBinary() ? mesh.input.remaining() > 0 : !mesh.input.atEnd()) {
            throw mesh.input.error("it holds more than " + count + " says");
        }
    }

    private int[] integers(Piece piece, String name, int count) throws MeshFileException {
        NumberType type = open(piece, name);
        return VtkCells.integers(mesh.input, type, count, mesh, name);
    }

    private DataArray array(Piece piece, String name) throws MeshFileException {
        DataArray array = piece.arrays.get(name);
        if (array == null) {
            throw file.errorInFile("a Piece lacks the DataArray " + name);
        }
        return array;
    }

    /** Makes an array the mesh's input, and returns the type of its numbers. */
    private NumberType open(Piece piece, String name) throws MeshFileException {
        DataArray array = array(piece, name);
        String place = ":" + array.line + ": DataArray " + name;
        byte[] text = array.text.toString().getBytes(StandardCharsets.ISO_8859_1);
        Input inline = file.embedded(text, place);
        NumberType type = NumberType.named(array.attributes.getOrDefault("type", ""))
                .orElseThrow(() -> inline.error("its type is unknown"));
        String compressor = fileAttributes.getOrDefault("compressor", "");
        VtuBlocks blocks = new VtuBlocks(
                bytes -> file.embedded(bytes, place)
                        .binary(
                                "BigEndian".equals(fileAttributes.get("byte_order"))
                                        ? ByteOrder.BIG_ENDIAN
                                        : ByteOrder.LITTLE_ENDIAN),
                "UInt64".equals(fileAttributes.get("header_type")) ? NumberType.UINT64 : NumberType.UINT32,
                compressor);
        mesh.input = switch (array.attributes.getOrDefault("format", "ascii")) {
            case "binary" -> blocks.fromBase64(text, 0);
            case "appended" -> {
                int at = (int) Math.min(file.bytes.length, (long) appendedAt + count(array.attributes, "offset"));
                yield appendedRaw ? blocks.fromRaw(file.bytes, at) : blocks.fromBase64(file.bytes, at);
            }
            default -> inline;
        };
        return type;
    }

    private int count(Map<String, String> attributes, String name) throws MeshFileException {
        String value = attributes.getOrDefault(name, "");
        if (!value.matches("\\d{1,9}")) {
            throw file.errorInFile("expected a count as the attribute " + name + ", but found " + Input.quoted(value));
        }
        return Integer.parseInt(value);
    }
}
