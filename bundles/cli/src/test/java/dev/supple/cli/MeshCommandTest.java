package dev.supple.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.supple.api.Supple;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshCommandTest {
    private static final Path ROOT = Path.of(System.getProperty("supple.root"));
    private static final Path KNOT = ROOT.resolve("distribution/examples/meshes/trefoil.obj");

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    /** The figures are those of trimesh 5.1.1. A volume of 0 stands for none. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            negative_indices.obj,     8,    8,   12,   1,   0,   0, 8,         24
            cornell_box.obj,         76,   28,   36,   4,   8,   0, 0,         1.98961e6
            torus_quads.obj,        576,  576, 1152,   1,   0,   0, 1.17473,   9.73984
            spot.obj,              2930, 2930, 5856,   1,   0,   0, 0.718259,  5.70952
            groups.obj,            1156, 1156, 2308,   1,   0,   0, 118.504,   144.53
            joined_tetrahedra.obj,    5,    5,    8,   1,   0,   0, 0.866025,  8.40755
            tshirt_0.obj,           588,  544, 1106,   1,  74, 104, 0,         2.54841
            cloth_z_up.obj,          25,   25,   32,   1,  16,   0, 0,         4
            sphereWithHole.stl,     855,  146,  285,   1,   9,   0, 0,         27.4187
            angle_block.STL,       2112,  398,  704,   1, 166,   0, 0,         9.38734
            multibody.stl,           96,   20,   32,   2,   0,  12, 0,         0.367239
            shared.STL,              72,   14,   24,   1,   0,   0, 2,         12
            soup.stl,               300,  300,  100, 100, 300,   0, 0,         14.5789
            suzanne.ply,           1966,  505,  968,   1,  42,   0, 0,         12.4619
            mirror.ply,             143,  143,  286,   1,   0,   0, 0.0670416, 1.62702
            Fox.gltf,              1728,  290,  576,   1,   0,   0, 66487.7,   15070.8
            simple_skin.gltf,        10,   10,    8,   1,  10,   0, 0,         2
            quad_skin.glb,            4,    4,    2,   1,   4,   0, 0,         40000
            nested.glb,              72,   24,   36,   3,   0,   0, 0.898779,  8.6772
            """)
    void surfacesFromOtherToolsHaveTheirPublishedFigures(
            String name,
            int stored,
            int welded,
            int triangles,
            int parts,
            int open,
            int clashing,
            double volume,
            double area)
            throws IOException {
        JsonNode report = json("mesh", "inspect", shared(name));
        assertThat(List.of("vertices", "welded", "triangles", "parts", "openEdges", "clashingEdges"))
                .map(key -> report.get(key).asInt())
                .containsExactly(stored, welded, triangles, parts, open, clashing);
        assertThat(report.get("closed").asBoolean()).isEqualTo(open == 0);
        // Quadrangles that are not flat may be cut either way.
        double percent = name.equals("suzanne.ply") ? 0.5 : 1e-3;
        assertThat(report.get("volume").asDouble()).isCloseTo(volume, withinPercentage(percent));
        assertThat(report.get("area").asDouble()).isCloseTo(area, withinPercentage(percent));
    }

    /** The figures are those of meshio 5.3.5; the hexahedra become six tetrahedra each. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            cube_22_binary_vol_gmshApp.msh,   14,   24,   24, 1
            cube_41_binary_vol_gmshApp.msh,   14,   24,   24, 1
            shark_22_ascii_fTetWild.msh,     425, 1070,  786, 0.000110306
            beams.msh,                       289,  851,  408, 0.12
            sphere_tet4_593.msh,             183,  593,  286, 0.50269
            cube_tet10_24.msh,                63,   24,   24, 1
            annulus.msh,                      60,    0,   98, 0
            torus546.1.node,                 297,  770,  546, 0.355408
            octahedron.ele,                  330, 1224,  464, 85.3333
            torus.vtk,                      1036, 4436, 1002, 0.568945
            cut-cylinder.vtk,               1147, 3279, 2286, 0.168394
            para_tet.vtk,                      4,    1,    4, 0.166667
            branch.vtu,                      394,  936,  784, 323773
            tet.vtu,                           4,    1,    4, 0.5132
            zlib.vtu,                         18,    0,   22, 0
            cylinder.mesh,                   354, 1348,  440, 0.00012246
            beam_t42.mesh,                    32,   42,   88, 0.007
            cube_medium_hexa.mesh,          1331, 6000, 1200, 1
            """)
    void solidsFromOtherToolsHaveTheirPublishedFigures(String name, int nodes, int cells, int triangles, double volume)
            throws IOException {
        JsonNode report = json("mesh", "inspect", shared(name));
        assertThat(List.of("vertices", "cells", "triangles"))
                .map(key -> report.get(key).asInt())
                .containsExactly(nodes, cells, triangles);
        assertThat(report.get("volume").asDouble()).isCloseTo(volume, withinPercentage(1e-3));
        assertThat(report.at("/repaired/invertedCells").asInt(-1)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "sphereWithHole.stl, 13.5745, cappedHoles",
        "angle_block.STL, 1.14552, weldedVertices",
        "multibody.stl, 0.00742322, turnedElements"
    })
    void aLeakyMeshIsFilledAndItsRepairReported(String name, double volume, String repair) throws IOException {
        JsonNode report = json("mesh", "fill", shared(name));
        assertThat(report.get("enclosedVolume").asDouble()).isCloseTo(volume, withinPercentage(0.01));
        assertThat(report.get("volume").asDouble()).isCloseTo(volume, withinPercentage(5));
        assertThat(report.get("repairs").get(repair).asInt()).isPositive();
    }

    @Test
    void aSoupIsRefusedWithItsOpenEdges() {
        assertThat(supple("mesh", "fill", shared("soup.stl"))).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(err.toString()).contains("soup.stl: ", "300 open edges");
    }

    @Test
    void aCowOfTwentyThousandCellsKeepsItsVolume() throws IOException {
        JsonNode report = json("mesh", "fill", shared("spot.obj"), "--cell-size", 0.08);
        assertThat(report.get("cells").asInt()).isBetween(18_000, 26_000);
        assertThat(report.get("volume").asDouble()).isCloseTo(0.718259, withinPercentage(2));
    }

    @Test
    void theCellsWrittenAreThoseReported() throws IOException {
        Path cells = folder.resolve("knot.vtu");
        JsonNode filled = json("mesh", "fill", KNOT, "--mode", "cover", "--cell-size", 0.1, "--output", cells);
        JsonNode read = json("mesh", "inspect", cells);
        assertThat(read.get("cells")).isEqualTo(filled.get("cells"));
        assertThat(read.get("volume").asDouble()).isCloseTo(filled.get("volume").asDouble(), within(1e-12));
        assertThat(supple("mesh", "inspect", KNOT)).isZero();
        assertThat(out.toString()).containsPattern("open edges +0");
    }

    @Test
    void badInputEndsWithItsCauseAndWritesNothing() {
        assertThat(supple("mesh", "fill", KNOT, "--cell-size", 1e-5, "--output", folder.resolve("a.msh")))
                .isEqualTo(Subcommand.BAD_INPUT);
        assertThat(supple("mesh", "fill", KNOT, "--output", folder.resolve("a.obj")))
                .isEqualTo(Subcommand.BAD_INPUT);
        assertThat(supple("mesh", "inspect", folder.resolve("gone.stl"))).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(supple("run", ROOT.resolve("distribution/examples/chain.json"), "--export", folder.resolve("a.fbx")))
                .isEqualTo(Subcommand.BAD_INPUT);
        assertThat(err.toString())
                .contains("at most 2,000,000", "must end in .msh", "no such file", "must end in .glb");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRunIsExportedFromItsStartToItsLastStep() throws IOException {
        Path series = folder.resolve("chain.pvd");
        assertThat(supple("run", ROOT.resolve("distribution/examples/chain.json"), "--steps", 5, "--export", series))
                .isZero();
        assertThat(Files.readAllLines(series))
                .filteredOn(line -> line.contains("DataSet"))
                .hasSize(4);
        assertThat(folder.resolve("chain_frames/000003.vtu")).isRegularFile();
    }

    private static Path shared(String name) {
        Path file = ROOT.resolve("../shared/meshes").resolve(name);
        assumeTrue(Files.exists(file) || Boolean.getBoolean("supple.requireAll"), "needs ../shared/meshes");
        return file;
    }

    private JsonNode json(Object... arguments) throws IOException {
        out.getBuffer().setLength(0);
        Object[] asked = Arrays.copyOf(arguments, arguments.length + 1);
        asked[arguments.length] = "--json";
        assertThat(supple(asked)).as(err::toString).isZero();
        return new ObjectMapper().readTree(out.toString());
    }

    private int supple(Object... arguments) {
        return new SuppleTool(Supple.engine(), List.of())
                .run(
                        new PrintWriter(out),
                        new PrintWriter(err),
                        Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    }
}
