package dev.supple.meshfiles;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.SURFACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Vec;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshFilesTest {
    private static final String SQUARE = """
            v 0 0 0
            v 1.5 0 0
            v 1.5 1 0
            v 0 1 0
            vt 0 0
            f 1/1 2/1 -2/1 -1/1
            """;

    private static final String TETRAHEDRON = """
            $MeshFormat
            2.2 0 8
            $EndMeshFormat
            $PhysicalNames
            1
            3 1 "all"
            $EndPhysicalNames
            $Nodes
            4
            10 0 0 0
            7 1.5 0 0
            30 0 1 0
            4 0 0 1e-1
            $EndNodes
            $Elements
            4
            1 15 2 0 1 10
            2 2 0 10 7 30
            3 4 2 1 1 10 7 30 4
            4 4 2 2 1 10 7 30 4
            $EndElements
            """;

    private static final List<UnaryOperator<String>> WAYS_TO_SAVE = List.of(
            text -> text,
            text -> "\uFEFF" + text,
            text -> text.replace("\n", "\r\n"),
            text -> text.replace("\n", "\r"),
            text -> text.replace("\n", " \n\n  "),
            text -> text.replace(" ", "\t "),
            text -> text.toUpperCase(Locale.ROOT),
            String::strip);

    @TempDir
    Path folder;

    @Test
    void anObjReadsTheSameHoweverItWasSaved() throws IOException {
        for (UnaryOperator<String> save : WAYS_TO_SAVE) {
            for (String text : List.of(SQUARE, SQUARE.replace("\n", " # c:\\\n"), SQUARE.replace("/1 ", "/1\\\n"))) {
                Lattice mesh = read("square.OBJ", save.apply(text), 3);
                assertThat(mesh.positions()).containsExactly(0, 0, 0, 1.5, 0, 0, 1.5, 1, 0, 0, 1, 0);
                assertThat(mesh.elements(SURFACE)).containsExactly(0, 1, 2, 0, 2, 3);
            }
        }
    }

    @Test
    void aGmshFileReadsTheSameHoweverItWasSaved() throws IOException {
        for (UnaryOperator<String> save : WAYS_TO_SAVE) {
            Lattice mesh = read("one.msh", save.apply(TETRAHEDRON), 3);
            assertThat(mesh.positions()).containsExactly(0, 0, 0, 1.5, 0, 0, 0, 1, 0, 0, 0, 0.1);
            assertThat(mesh.elements(CELL)).containsExactly(0, 1, 2, 3);
            assertThat(mesh.count(SURFACE)).isZero();
        }
    }

    @Test
    void facesAreCellsIn2d() throws IOException {
        assertThat(read("square.obj", SQUARE, 2).elements(CELL)).containsExactly(0, 1, 2, 0, 2, 3);
        assertThatThrownBy(() -> read("one.msh", TETRAHEDRON, 2))
                .hasMessageContaining("one.msh:13: expected a 2D mesh");
    }

    @Test
    void aConcaveFaceIsCoveredOnceFromAnyStartingCorner() throws IOException {
        String letterU = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf";
        for (int start = 0; start < 8; start++) {
            StringBuilder text = new StringBuilder(letterU);
            for (int corner = 0; corner < 8; corner++) {
                text.append(' ').append((start + corner) % 8 + 1);
            }
            assertThat(size(read("u.obj", text.toString(), 3), SURFACE)).isEqualTo(7);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            obj | v 1.5 0 0   | v 1,5 0 0    | :2: expected a vertex
            obj | v 1.5 0 0   | v 1.5 0      | :2: expected a vertex
            obj | v 1.5 0 0   | v            | :2: expected a vertex
            obj | v 0 1 0     | v 0 NaN 0    | :4: expected finite coordinates
            obj | f 1/1       | f 0/1        | :6: expected a face: f and three or more vertex numbers
            obj | f 1/1       | f 5/1        | :6: expected a face of the 4 vertices so far
            obj | f 1/1 2/1   | f            | :6: expected a face
            obj | f           | l            | : the file has no faces
            msh | 2.2 0 8     | 4.1 0 8      | :2: expected "2.2 0 8"
            msh | 2.2 0 8     | 2.2 1 8      | :2: expected "2.2 0 8"
            msh | $MeshFormat | solid        | :1: expected $MeshFormat
            msh | 7 1.5       | 7 1,5        | :11: expected a node
            msh | 7 1.5       | 10 1.5       | :11: node 10 is defined twice
            msh | 7 1.5       | 8 1.5        | :18: node 7 is not in $Nodes
            msh | 3 4 2       | 3 5 2        | :19: element type 5 (hexahedron) is not supported
            msh | 3 4 2       | 3 4 3        | :19: expected an element with 3 tags and 4 nodes
            msh | 7 30 4      | 7 30 7       | :19: expected an element whose nodes all differ
            msh | $EndElements| ''           | :21: expected $EndElements, but the file ends
            """)
    void aMistakeIsNamedWithItsLine(String type, String right, String wrong, String message) {
        String text = (type.equals("obj") ? SQUARE : TETRAHEDRON).replace(right, wrong);
        assertThatThrownBy(() -> read("bad." + type, text, 3))
                .isInstanceOf(MeshFileException.class)
                .hasMessageContaining("bad." + type + message);
    }

    @Test
    void aFileThatIsNoTextMeshIsRefused() throws IOException {
        Path wide = Files.writeString(folder.resolve("wide.obj"), SQUARE, StandardCharsets.UTF_16);
        assertThatThrownBy(() -> MeshFiles.read(wide, 3)).hasMessageContaining("UTF-16");
        assertThatThrownBy(() -> read("part.stl", "solid", 3)).hasMessageContaining("ends in .obj");
        assertThatThrownBy(() -> MeshFiles.read(folder.resolve("gone.obj"), 3)).hasMessageContaining("no such file");
        try (RandomAccessFile sparse = new RandomAccessFile(wide.toFile(), "rw")) {
            sparse.setLength(MeshFiles.MAX_BYTES + 1);
        }
        assertThatThrownBy(() -> MeshFiles.read(wide, 3)).hasMessageContaining("at most 256 MiB");
    }

    @Test
    void damageNeverEscapesAsAnotherException() throws IOException {
        Random random = new Random(3);
        String alphabet = "0123456789-/\\$#. \nvf";
        for (int trial = 0; trial < 1000; trial++) {
            StringBuilder text = new StringBuilder(trial % 2 == 0 ? SQUARE : TETRAHEDRON);
            for (int change = 0; change < 3; change++) {
                text.setCharAt(random.nextInt(text.length()), alphabet.charAt(random.nextInt(alphabet.length())));
            }
            try {
                assertThat(read(trial % 2 == 0 ? "a.obj" : "a.msh", text.toString(), 3)
                                .particleCount())
                        .isPositive();
            } catch (MeshFileException refused) {
                assertThat(refused).hasMessageStartingWith(folder.toString());
            }
        }
    }

    /** Counts and sizes as trimesh 5.1.1 and meshio 5.3.5 measure them. */
    @ParameterizedTest
    @CsvSource({
        "negative_indices.obj, 8, SURFACE, 12, 24",
        "cornell_box.obj, 76, SURFACE, 36, 1.98961e6",
        "torus_quads.obj, 576, SURFACE, 1152, 9.73984",
        "spot.obj, 2930, SURFACE, 5856, 5.70952",
        "groups.obj, 1156, SURFACE, 2308, 144.53",
        "tshirt_0.obj, 588, SURFACE, 1106, 2.54841",
        "shark_22_ascii_fTetWild.msh, 425, CELL, 1070, 0.000110306",
        "beams.msh, 289, CELL, 851, 0.12"
    })
    void filesFromOtherToolsMatchTheirPublishedFigures(
            String name, int vertices, ElementKind kind, int elements, double size) throws IOException {
        Path file = Path.of(System.getProperty("supple.root", "."), "..", "shared", "meshes", name);
        assumeTrue(Files.exists(file) || Boolean.getBoolean("supple.requireAll"), "needs ../shared/meshes");
        Lattice mesh = MeshFiles.read(file, 3);
        assertThat(mesh.particleCount()).isEqualTo(vertices);
        assertThat(mesh.count(kind)).isEqualTo(elements);
        assertThat(size(mesh, kind)).isCloseTo(size, withinPercentage(0.01));
    }

    private Lattice read(String name, String text, int dimension) throws IOException {
        return MeshFiles.read(Files.writeString(folder.resolve(name), text), dimension);
    }

    private static double size(Lattice mesh, ElementKind kind) {
        double size = 0;
        for (int element = 0; element < mesh.count(kind); element++) {
            Vec[] sides = new Vec[kind.arity(3) - 1];
            for (int i = 0; i < sides.length; i++) {
                sides[i] = mesh.position(mesh.corner(kind, element, i + 1))
                        .minus(mesh.position(mesh.corner(kind, element, 0)));
            }
            Vec area = sides[0].cross(sides[1]);
            size += kind == CELL ? Math.abs(area.dot(sides[2])) / 6 : area.length() / 2;
        }
        return size;
    }
}
