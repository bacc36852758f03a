package dev.supple.meshfiles;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;

/** One tetrahedron, as a cell or as its four faces, in every form that is read. Its corners are {@link #CORNERS}. */
final class Samples {
    static final double[] CORNERS = {0, 0, 0, 1.5, 0, 0, 0, 1, 0, 0, 0, 4};
    static final int[] FACES = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    static final String ELEMENTS = "# elements\n1 4 1\n1 1 2 3 4 7\n";

    private static final String POINTS = "0 0 0\n1.5 0 0\n0 1 0\n0 0 4\n";
    private static final String PLY = """
            ply
            format FORMAT 1.0
            comment made for a test
            element vertex 4
            property double x
            property double y
            property double z
            element face 4
            property list int int vertex_indices
            end_header
            """;

    private Samples() {}

    /** Returns the files in text, by name. */
    static Map<String, String> texts() {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("a.obj", POINTS.replaceAll("(?m)^", "v ") + "vt 0 0\nf 1/1 3/1 2/1\nf 1 2 -1\nf 1 4 3\nf 2 3 4\n");
        StringBuilder stl = new StringBuilder("solid a b\n");
        for (int i = 0; i < FACES.length; i++) {
            stl.append(i % 3 == 0 ? "facet normal 0 0 0\nouter loop\n" : "")
                    .append("vertex " + POINTS.lines().toList().get(FACES[i]) + "\n")
                    .append(i % 3 == 2 ? "endloop\nendfacet\n" : "");
        }
        files.put("a.stl", stl + "endsolid a b\n");
        files.put("a.ply", PLY.replace("FORMAT", "ascii") + POINTS + "3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n");
        files.put("two.msh", """
                $MeshFormat
                2.2 0 8
                $EndMeshFormat
                $PhysicalNames
                1
                2 1 "held end"
                $EndPhysicalNames
                $Nodes
                4
                10 0 0 0
                7 1.5 0 0
                30 0 1 0
                4 0 0 4e0
                $EndNodes
                $Elements
                4
                1 15 2 0 1 10
                2 2 1 1 10 7 30
                3 4 2 1 1 10 7 30 4
                4 4 2 2 1 10 7 30 4
                $EndElements
                """);
        files.put("four.msh", """
                $MeshFormat
                4.1 0 8
                $EndMeshFormat
                $Entities
                0 0 0 1
                1 0 0 0 1.5 1 4 1 9 0
                $EndEntities
                $Nodes
                1 4 1 4
                3 1 0 4
                1
                2
                3
                4
                """ + POINTS + "$EndNodes\n$Elements\n1 1 1 1\n3 1 4 1\n1 1 2 3 4\n$EndElements\n");
        files.put("a.node", "4 3 0 1\n1 0 0 0 1\n2 1.5 0 0 1\n3 0 1 0 1\n4 0 0 4 1 # last\n");
        files.put(
                "a.mesh",
                "MeshVersionFormatted 2\nDimension\n3\nVertices\n4\n" + POINTS.replace("\n", " 0\n")
                        + "Corners 1 1\nTetrahedra\n1\n1 2 3 4 0\nEnd\n");
        String vtk = "# vtk DataFile Version 3.0\ntitle\nASCII\nDATASET ";
        files.put(
                "grid.vtk",
                vtk + "UNSTRUCTURED_GRID\nPOINTS 4 float\n" + POINTS + "CELLS 1 5\n4 0 1 2 3\nCELL_TYPES 1\n10\n");
        files.put(
                "strips.vtk",
                vtk + "POLYDATA\nPOINTS 4 float\n" + POINTS
                        + "POLYGONS 2 8\n3 0 2 1\n3 0 1 3\nTRIANGLE_STRIPS 1 5\n4 0 3 2 1\n");
        return files;
    }

    /** Returns all the files, by name. */
    static Map<String, byte[]> all() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        texts().forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
        Bytes stl = new Bytes(ByteOrder.LITTLE_ENDIAN)
                .text("solid" + " ".repeat(75))
                .ints(4);
        for (int i = 0; i < FACES.length; i++) {
            stl.floats(new double[i % 3 == 0 ? 3 : 0])
                    .floats(Arrays.copyOfRange(CORNERS, 3 * FACES[i], 3 * FACES[i] + 3))
                    .text(i % 3 == 2 ? "\0\0" : "");
        }
        files.put("binary.stl", stl.done());
        for (ByteOrder order : new ByteOrder[] {ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN}) {
            String end = order == ByteOrder.BIG_ENDIAN ? "big" : "little";
            files.put(
                    end + ".ply",
                    new Bytes(order)
                            .text(PLY.replace("FORMAT", "binary_" + end + "_endian"))
                            .doubles(CORNERS)
                            .ints(3, 0, 2, 1, 3, 0, 1, 3, 3, 0, 3, 2, 3, 1, 2, 3)
                            .done());
            Bytes gmsh = new Bytes(order).text("$MeshFormat\n2.2 1 8\n").ints(1).text("\n$EndMeshFormat\n$Nodes\n4\n");
            Bytes medit = new Bytes(order).ints(1, 2, 3, 20, 3, 4, 144, 4);
            for (int node = 0; node < 4; node++) {
                gmsh.ints(node + 1).doubles(Arrays.copyOfRange(CORNERS, 3 * node, 3 * node + 3));
                medit.doubles(Arrays.copyOfRange(CORNERS, 3 * node, 3 * node + 3))
                        .ints(0);
            }
            files.put(
                    end + ".msh",
                    gmsh.text("\n$EndNodes\n$Elements\n1\n")
                            .ints(4, 1, 0, 1, 1, 2, 3, 4)
                            .text("\n$EndElements\n")
                            .done());
            files.put(
                    end + ".meshb",
                    medit.ints(13, 160, 1, 1, 8, 192, 1, 1, 2, 3, 4, 0, 54).done());
        }
        files.put(
                "binary.vtk",
                new Bytes(ByteOrder.BIG_ENDIAN)
                        .text("# vtk DataFile Version 5.1\n\nBINARY\nDATASET UNSTRUCTURED_GRID\nPOINTS 4 double\n")
                        .doubles(CORNERS)
                        .text("\nCELLS 2 4\nOFFSETS vtktypeint32\n")
                        .ints(0, 4)
                        .text("\nCONNECTIVITY vtktypeint32\n")
                        .ints(0, 1, 2, 3)
                        .text("\nCELL_TYPES 1\n")
                        .ints(10)
                        .done());
        addVtu(files);
        files.put(
                "a.gltf",
                gltf("", "\"uri\": \"data:application/octet-stream;base64," + base64(gltfBuffer()) + "\", ")
                        .getBytes(StandardCharsets.UTF_8));
        String json = gltf("", "");
        json += " ".repeat(-json.length() & 3);
        files.put(
                "a.glb",
                new Bytes(ByteOrder.LITTLE_ENDIAN)
                        .text("glTF")
                        .ints(2, 28 + json.length() + gltfBuffer().length, json.length())
                        .text("JSON" + json)
                        .ints(gltfBuffer().length)
                        .text("BIN\0")
                        .raw(gltfBuffer())
                        .done());
        return files;
    }

    /** The mesh's node is halved by its parent and doubled by itself. One animation shifts the parent, and one turns it. */
    static String gltf(String moreInParent, String uri) {
        return """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [1]}],
                 "nodes": [{"mesh": 0, "scale": [2, 2, 2]}, {PARENT"children": [0], "scale": [0.5, 0.5, 0.5]}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
                 "animations": [
                   {"name": "slide", "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}],
                    "samplers": [{"input": 2, "output": 3}]},
                   {"channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}], "samplers": [{"input": 2, "output": 4}]},
                   {"name": "ease", "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}],
                    "samplers": [{"input": 2, "output": 5, "interpolation": "CUBICSPLINE"}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                   {"bufferView": 0, "byteOffset": 48, "componentType": 5125, "count": 12, "type": "SCALAR"},
                   {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 2, "type": "SCALAR"},
                   {"bufferView": 0, "componentType": 5126, "count": 2, "type": "VEC3"},
                   {"bufferView": 0, "byteOffset": 104, "componentType": 5126, "count": 2, "type": "VEC4"},
                   {"componentType": 5126, "count": 6, "type": "VEC3", "sparse": {"count": 1,
                     "indices": {"bufferView": 0, "byteOffset": 136, "componentType": 5125}, "values": {"bufferView": 0, "byteOffset": 12}}}],
                 "bufferViews": [{"buffer": 0, "byteLength": 140}], "buffers": [{URI"byteLength": 140}]}
                """.replace("PARENT", moreInParent).replace("URI", uri);
    }

    static byte[] gltfBuffer() {
        return new Bytes(ByteOrder.LITTLE_ENDIAN)
                .floats(CORNERS)
                .ints(FACES)
                .floats(0, 2, 0, 0, 0, 1, 0, 0, Math.sin(1), Math.cos(1))
                .ints(4)
                .done();
    }

    private static void addVtu(Map<String, byte[]> files) {
        String head = """
                <?xml version="1.0"?>
                <VTKFile type="UnstructuredGrid" byte_order="LittleEndian" MORE><UnstructuredGrid>
                <Piece NumberOfPoints="4" NumberOfCells="1"><Points><DataArray type="Float64" NumberOfComponents="3" POINTS</Points>
                <Cells><DataArray type="Int32" Name="connectivity" format="ascii">0 1 2 3</DataArray>
                <DataArray type="Int32" Name="offsets" format="ascii">4</DataArray>
                <DataArray type="UInt8" Name="types" format="ascii">10</DataArray></Cells></Piece></UnstructuredGrid>
                """;
        byte[] points = new Bytes(ByteOrder.LITTLE_ENDIAN).doubles(CORNERS).done();
        byte[] packed = new byte[200];
        Deflater deflater = new Deflater();
        deflater.setInput(points);
        deflater.finish();
        packed = Arrays.copyOf(packed, deflater.deflate(packed));
        deflater.end();
        String blocks = base64(new Bytes(ByteOrder.LITTLE_ENDIAN)
                        .ints(1, 96, 96, packed.length)
                        .done())
                + base64(packed);
        String plain = head.replace("MORE", "");
        String appended = "format=\"appended\" offset=\"0\"/>";
        String zlib = head.replace("MORE", "compressor=\"vtkZLibDataCompressor\"");
        Map.of(
                        "text.vtu", plain.replace("POINTS", "format=\"ascii\">" + POINTS + "</DataArray>"),
                        "zlib.vtu", zlib.replace("POINTS", "format=\"binary\">\n" + blocks + "\n</DataArray>"),
                        "appended.vtu",
                                zlib.replace("POINTS", appended) + "<AppendedData encoding=\"base64\">\n_" + blocks
                                        + "\n</AppendedData>")
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(file ->
                        files.put(file.getKey(), (file.getValue() + "</VTKFile>").getBytes(StandardCharsets.UTF_8)));
        files.put(
                "raw.vtu",
                new Bytes(ByteOrder.LITTLE_ENDIAN)
                        .text(plain.replace("POINTS", appended) + "<AppendedData encoding=\"raw\">_")
                        .ints(96)
                        .raw(points)
                        .text("</AppendedData></VTKFile>")
                        .done());
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static final class Bytes {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private final ByteOrder order;

        Bytes(ByteOrder order) {
            this.order = order;
        }

        Bytes raw(byte[] bytes) {
            out.writeBytes(bytes);
            return this;
        }

        Bytes text(String text) {
            return raw(text.getBytes(StandardCharsets.UTF_8));
        }

        Bytes ints(int... values) {
            Arrays.stream(values)
                    .forEach(value -> raw(
                            ByteBuffer.allocate(4).order(order).putInt(value).array()));
            return this;
        }

        Bytes floats(double... values) {
            return ints(Arrays.stream(values)
                    .mapToInt(value -> Float.floatToIntBits((float) value))
                    .toArray());
        }

        Bytes doubles(double... values) {
            Arrays.stream(values)
                    .forEach(value -> raw(
                            ByteBuffer.allocate(8).order(order).putDouble(value).array()));
            return this;
        }

        byte[] done() {
            return out.toByteArray();
        }
    }
}
