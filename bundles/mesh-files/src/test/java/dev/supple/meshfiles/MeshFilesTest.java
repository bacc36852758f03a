package dev.supple.meshfiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Mesh;
import dev.supple.api.Vec;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class MeshFilesTest {
    private static final Map<String, byte[]> SAMPLES = Samples.all();

    private static final List<UnaryOperator<String>> WAYS_TO_SAVE = List.of(
            text -> "\uFEFF" + text,
            text -> text.replace("\n", "\r\n"),
            text -> text.replace("\n", "\r"),
            text -> text.replace("\n", " \n  "),
            text -> text.replace(" ", "\t "),
            text -> text.toUpperCase(Locale.ROOT),
            String::strip);

    @TempDir
    Path folder;

    static Set<String> samples() {
        return SAMPLES.keySet();
    }

    static Set<String> texts() {
        return Samples.texts().keySet();
    }

    @BeforeEach
    void writeTetGensOtherFile() throws IOException {
        Files.writeString(folder.resolve("a.ele"), Samples.ELEMENTS);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everyFormGivesTheSameTetrahedron(String name) throws IOException {
        assertThat(volume(read(name, SAMPLES.get(name)))).isEqualTo(1);
    }

    @ParameterizedTest
    @MethodSource("texts")
    void textReadsTheSameHoweverItWasSaved(String name) throws IOException {
        for (UnaryOperator<String> save : WAYS_TO_SAVE) {
            assertThat(volume(read(name, save.apply(Samples.texts().get(name)))))
                    .isEqualTo(1);
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void damageGivesAMeshOrAnErrorThatNamesTheFile(String name) throws IOException {
        byte[] whole = SAMPLES.get(name);
        Random random = new Random(name.hashCode());
        byte[] likely = "0123456789-9999e.\n \0\u007f\u00ff".getBytes(StandardCharsets.ISO_8859_1);
        for (int trial = 0; trial < Integer.getInteger("supple.fuzz", 200); trial++) {
            byte[] damaged = Arrays.copyOf(whole, trial % 5 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            for (int change = 0; change < trial % 5; change++) {
                damaged[random.nextInt(damaged.length)] =
                        random.nextBoolean() ? likely[random.nextInt(likely.length)] : (byte) random.nextInt();
            }
            try {
                assertThat(read(name, damaged).vertexCount()).isPositive();
                if (name.contains(".gl")) {
                    assertThat(MeshFiles.readRig(folder.resolve(name)).bindPoses())
                            .isNotEmpty();
                }
            } catch (MeshFileException refused) {
                assertThat(refused)
                        .hasMessageStartingWith(folder.resolve(name.substring(0, name.indexOf('.')))
                                .toString());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.obj      | v 1.5 0 0   | v 1,5 0 0    | a.obj:2: expected a vertex
            a.obj      | v 1.5 0 0   | v 1.5 0      | a.obj:2: expected a vertex
            a.obj      | v 0 1 0     | v 0 NaN 0    | a.obj:3: the coordinates of a vertex must be finite
            a.obj      | f 1 4       | f 0 4        | a.obj:8: expected a face: f and three or more vertex numbers
            a.obj      | f 1 4       | f 5 4        | a.obj:8: an element names a vertex that is not among the 4
            a.obj      | f           | l            | a.obj: the file has no faces and no cells
            a.stl      | endsolid a b | ``          | expected facet or endsolid, but the file ends
            a.ply      | vertex 4    | vertex 2000000000 | a.ply:4: it is said to have 2000000000 elements "vertex"
            a.ply      | face 4      | face 3       | there is more data than the header counts
            text.vtu   | Points="4"  | Points="3"   | text.vtu:3: DataArray Points: it holds more than NumberOfPoints says
            two.msh    | 2.2 0 8     | 4.0 0 8      | two.msh:2: expected version 2.2 or 4.1
            two.msh    | 7 1.5       | 10 1.5       | two.msh:11: node 10 is defined twice
            two.msh    | 7 1.5       | 8 1.5        | two.msh:18: an element names node 7, which is not defined
            two.msh    | 3 4 2       | 3 99 2       | two.msh:19: element type 99 is not supported
            four.msh   | 3 1 0 4     | 3 1 0 999999999 | four.msh:10: it is said to have 999999999 nodes
            a.node     | 4 3 0       | 3 3 0        | a.node:5: expected no more lines than the first one counts
            grid.vtk   | 4 0 1 2 3   | 4 0 1 2 9    | grid.vtk:13: an element names a vertex
            text.vtu   | Points="4"  | Points="900000000" | text.vtu:3: DataArray Points: expected a coordinate
            text.vtu   | </Cells>    | </Cell>      | text.vtu:10: not valid XML
            text.vtu   | <VTKFile    | <!DOCTYPE a [<!ENTITY b SYSTEM "a.ele">]><VTKFile | has no DOCTYPE
            a.gltf     | "count": 12 | "count": 1200 | a.gltf: accessors[1]: its 1200 elements do not fit in bufferViews[0]
            a.gltf     | "count": 12 | "count": 2000000000 | a.gltf: accessors[1]:
            a.gltf     | "mesh": 0   | "mesh": 0, "children": [1] | their own ancestors
            a.gltf     | data:       | https://example.invalid/ | a.gltf: buffers[0]: only data: and files in the model's own folder
            a.gltf     | data:       | ../          | only data: and files in the model's own folder
            a.gltf     | "scenes"    | "extensionsRequired": ["KHR_draco_mesh_compression"], "scenes" | export without compression
            """)
    void aMistakeIsNamedWithItsPlace(String name, String right, String wrong, String message) {
        String text = new String(SAMPLES.get(name), StandardCharsets.UTF_8).replace(right, wrong);
        assertThatThrownBy(() -> read(name, text))
                .isInstanceOf(MeshFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFileThatIsNoMeshIsRefused() {
        assertThatThrownBy(() -> read("a.obj", "v 0 0 0".getBytes(StandardCharsets.UTF_16)))
                .hasMessageContaining("UTF-16");
        assertThatThrownBy(() -> read("a.stl", Arrays.copyOf(SAMPLES.get("binary.stl"), 200)))
                .hasMessageContaining("a.stl: byte 80: it is said to have 4 facets, but there is room for 2");
        assertThatThrownBy(() -> read("a.stl", Arrays.copyOf(SAMPLES.get("binary.stl"), 334)))
                .hasMessageContaining("a.stl: byte 80: it is said to have 4 facets, but there is room for 5");
        assertThatThrownBy(() -> read("part.step", "ISO")).hasMessageContaining("ends in .obj");
        assertThatThrownBy(() -> MeshFiles.read(folder.resolve("gone.obj"))).hasMessageContaining("no such file");
    }

    @Test
    void anObjKeepsItsTextureCoordinatesThroughCommentsAndContinuedLines() throws IOException {
        Mesh mesh =
                read("a.obj", "v 0 0 0 # c:\\\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0.5\nvt 1 1\nf 1/1 2/2\\\n 3/1 4/2\n");
        assertThat(mesh.faces()).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(mesh.uvs().orElseThrow().values()).containsExactly(0, 0.5f, 1, 1, 0, 0.5f, 0, 0.5f, 0, 0.5f, 1, 1);
    }

    @Test
    void aConcaveFaceIsCoveredOnceFromAnyStartingCorner() throws IOException {
        for (int start = 0; start < 8; start++) {
            StringBuilder text =
                    new StringBuilder("v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf");
            for (int corner = 0; corner < 8; corner++) {
                text.append(' ').append((start + corner) % 8 + 1);
            }
            Mesh mesh = MeshFiles.read2d(Files.writeString(folder.resolve("u.obj"), text));
            assertThat(IntStream.range(0, 6)
                            .mapToDouble(cell ->
                                    Math.abs(cross(mesh, mesh.cells(), 3 * cell).z()) / 2)
                            .sum())
                    .isEqualTo(7);
        }
    }

    @Test
    void physicalGroupsBecomeNamedVertices() throws IOException {
        Mesh mesh = read("two.msh", SAMPLES.get("two.msh"));
        assertThat(mesh.groupNames()).containsExactly("1", "2", "held end");
        assertThat(mesh.group("held end")).containsExactly(0, 1, 2);
        assertThat(read("four.msh", SAMPLES.get("four.msh")).group("9")).hasSize(4);
    }

    @Test
    void hexahedraInAnyNumberingAreSplitSoThatTheyMeetFaceToFace() throws IOException {
        Random random = new Random(2);
        for (int trial = 0; trial < 20; trial++) {
            List<Integer> places =
                    new ArrayList<>(IntStream.range(0, 12).boxed().toList());
            Collections.shuffle(places, random);
            StringBuilder text = new StringBuilder("MeshVersionFormatted 2 Vertices 12\n");
            places.forEach(place -> text.append(place / 4 + " " + place / 2 % 2 + " " + place % 2 + " 0\n"));
            text.append("Hexahedra 2\n");
            for (int first : new int[] {0, 4}) {
                IntStream.of(0, 1, 3, 2, 4, 5, 7, 6)
                        .forEach(corner ->
                                text.append(places.indexOf(first + corner) + 1).append(' '));
                text.append("0\n");
            }
            Mesh mesh = read("a.mesh", text.toString());
            assertThat(volume(mesh)).isCloseTo(2, within(1e-12));
            Map<Set<Integer>, Integer> uses = new HashMap<>();
            int[] cells = mesh.cells();
            for (int corner = 0; corner < cells.length; corner++) {
                int apex = cells[corner];
                uses.merge(
                        Arrays.stream(cells, corner / 4 * 4, corner / 4 * 4 + 4)
                                .filter(other -> other != apex)
                                .boxed()
                                .collect(Collectors.toSet()),
                        1,
                        Integer::sum);
            }
            assertThat(uses.values().stream().filter(count -> count == 1)).hasSize(20);
        }
    }

    @Test
    void aMirroredNodeStillFacesOutwardAndABufferMayLieBesideItsFile() throws IOException {
        Files.write(folder.resolve("my data.bin"), Samples.gltfBuffer());
        Mesh mesh = read(
                "a.gltf",
                Samples.gltf("\"translation\": [9, 0, 0], ", "\"uri\": \"my%20data.bin\", ")
                        .replace("[2, 2, 2]", "[-2, 2, 2]"));
        assertThat(mesh.position(1)).isEqualTo(Vec.of(7.5, 0, 0));
        assertThat(volume(mesh)).isCloseTo(1, within(1e-12));
    }

    @Test
    void aRotationMayBeRoundedPastOneButNoFurther() throws IOException {
        Files.write(folder.resolve("a.bin"), Samples.gltfBuffer());
        String halfTurn = Samples.gltf("\"rotation\": [0, 0, -1.0000001, 0], ", "\"uri\": \"a.bin\", ");
        assertThat(read("a.gltf", halfTurn).position(1).distanceTo(Vec.of(-1.5, 0, 0)))
                .isLessThan(1e-9);
        assertThatThrownBy(() -> read("a.gltf", halfTurn.replace("-1.0000001", "-1.5")))
                .hasMessageContaining("rotation");
    }

    @Test
    void animationsAreSampledAsGltfSays() throws IOException {
        Rig rig = MeshFiles.readRig(Files.write(folder.resolve("a.glb"), SAMPLES.get("a.glb")));
        assertThat(rig.clips()).containsExactly("slide", "1", "ease");
        assertThat(rig.duration("slide")).isEqualTo(2);
        assertThat(rig.poses("slide", 0.5).get(0).position()).isEqualTo(Vec.of(0.375, 0, 0));
        assertThat(rig.poses("slide", 9).get(0).position()).isEqualTo(Vec.of(1.5, 0, 0));
        assertThat(rig.poses("ease", 0.5).get(0).position()).isEqualTo(Vec.of(1.5 * 0.15625, 0, 0));
        assertThat(rig.poses("1", 0.5)
                        .get(0)
                        .apply(Vec.of(1, 0, 0))
                        .distanceTo(Vec.of(Math.cos(0.5), Math.sin(0.5), 0)))
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @EnumSource
    void writtenCellsAreReadBack(CellFormat format) throws IOException {
        Path file = folder.resolve("cells." + format);
        for (Mesh mesh : List.of(
                Mesh.of(3, Samples.CORNERS).cells(new int[] {0, 1, 2, 3}),
                Mesh.of(2, 0, 0, 1, 0, 0, 0.1).cells(new int[] {0, 1, 2}))) {
            try (OutputStream out = Files.newOutputStream(file)) {
                format.write(mesh, out);
            }
            Mesh again = mesh.dimension() == 3 ? MeshFiles.read(file) : MeshFiles.read2d(file);
            assertThat(again.positions()).isEqualTo(mesh.positions());
            assertThat(again.cells()).isEqualTo(mesh.cells());
        }
    }

    private Mesh read(String name, String text) throws IOException {
        return read(name, text.getBytes(StandardCharsets.UTF_8));
    }

    private Mesh read(String name, byte[] bytes) throws IOException {
        // Some file systems flush a file that is overwritten, which is slow.
        Files.deleteIfExists(folder.resolve(name));
        return MeshFiles.read(Files.write(folder.resolve(name), bytes));
    }

    private static Vec cross(Mesh mesh, int[] corners, int first) {
        Vec origin = mesh.position(corners[first]);
        return mesh.position(corners[first + 1])
                .minus(origin)
                .cross(mesh.position(corners[first + 2]).minus(origin));
    }

    /** Returns the signed volume of the cells, or inside the faces. */
    private static double volume(Mesh mesh) {
        int[] cells = mesh.cells();
        int[] faces = mesh.faces();
        double sum = 0;
        for (int at = 0; at < cells.length; at += 4) {
            sum += cross(mesh, cells, at).dot(mesh.position(cells[at + 3]).minus(mesh.position(cells[at])));
        }
        for (int at = 0; at < faces.length; at += 3) {
            sum += cross(mesh, faces, at).dot(mesh.position(faces[at]));
        }
        return sum / 6;
    }
}
