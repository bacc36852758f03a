package dev.supple.meshing;

import static dev.supple.api.ElementKind.BEND_EDGE;
import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.DIHEDRAL;
import static dev.supple.api.ElementKind.EDGE;
import static dev.supple.api.ElementKind.SURFACE;
import static dev.supple.api.ElementKind.WIRE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.SoftShape;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LatticesTest {
    private static final Vec ORIGIN = Vec.of(0, 0, 0);
    private static final SoftShape ROPE = new SoftShape.Rope(ORIGIN, Vec.of(3, 0, 0), 4);
    private static final SoftShape.Weave WEAVE =
            new SoftShape.Weave(Softness.hertz(1, 1), Softness.hertz(2, 1), Softness.hertz(3, 1));
    private static final Lattice CORNERS = Lattice.of(3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, -1);

    @Test
    void aRopeIsAWireIn3dAndASurfaceIn2d() {
        Lattice rope = Lattices.build(ROPE);
        assertThat(rope.position(2)).isEqualTo(Vec.of(2, 0, 0));
        assertThat(rope.elements(EDGE)).containsExactly(0, 1, 1, 2, 2, 3).isEqualTo(rope.elements(WIRE));
        assertThat(rope.elements(BEND_EDGE)).containsExactly(0, 2, 1, 3);
        Lattice flat = Lattices.build(new SoftShape.Rope(Vec.of(0, 0), Vec.of(1, 0), 2));
        assertThat(flat.elements(SURFACE)).containsExactly(0, 1);
        assertThat(flat.count(WIRE) + flat.count(BEND_EDGE)).isZero();
    }

    @Test
    void aClothHasWarpWeftBothDiagonalsAndBendingEdges() {
        Lattice cloth = Lattices.build(new SoftShape.Cloth(ORIGIN, Vec.of(3, 0, 0), Vec.of(0, 4, 0), 4, 5, WEAVE));
        assertThat(cloth.position(2 * 5 + 3)).isEqualTo(Vec.of(6, 12, 0));
        assertThat(pairs(cloth, EDGE)).doesNotHaveDuplicates().hasSize(3 * 5 + 4 * 4 + 2 * 3 * 4);
        for (int edge = 0; edge < cloth.count(EDGE); edge++) {
            // Warp, weft and diagonals are 3, 4 and 5 m long.
            assertThat(cloth.softnessOfEdge(edge)).contains(Softness.hertz(length(cloth, EDGE, edge) - 2, 1));
        }
        assertThat(IntStream.range(0, cloth.count(BEND_EDGE)).mapToDouble(edge -> length(cloth, BEND_EDGE, edge)))
                .hasSize(2 * 5 + 4 * 3)
                .containsOnly(6.0, 8.0);
        assertThat(IntStream.range(0, cloth.count(SURFACE)).mapToObj(triangle -> normal(cloth, triangle)))
                .hasSize(2 * 3 * 4)
                .containsOnly(Vec.of(0, 0, 12));
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "4, 2", "5, 5", "12, 12"})
    void aTubeFacesOutwardAndRepeatsNoEdge(int around, int bendsInARing) {
        Lattice tube = Lattices.build(new SoftShape.ClothTube(ORIGIN, Vec.of(0, 2, 0), 1, 0.5, 3, around, null));
        assertThat(tube.position(2 * around)).isEqualTo(Vec.of(0.5, 2, 0));
        List<Set<Integer>> all = new ArrayList<>(pairs(tube, EDGE));
        all.addAll(pairs(tube, BEND_EDGE));
        assertThat(all).doesNotHaveDuplicates().hasSize(around * (2 + 3 + 4 + 1) + 3 * bendsInARing);
        for (int triangle = 0; triangle < tube.count(SURFACE); triangle++) {
            Vec corner = tube.position(tube.corner(SURFACE, triangle, 0));
            assertThat(normal(tube, triangle).dot(Vec.of(corner.x(), 0, corner.z())))
                    .isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "3, 4, 5", "6, 2, 4", "2, 2, 1", "5, 4, 1"})
    void cellsFillABoxAndTheirBoundaryEnclosesIt(int x, int y, int z) {
        int dimension = z == 1 ? 2 : 3;
        Vec center = Vec.in(dimension, 5, 6, 7);
        Lattice box = Lattices.build(new SoftShape.Box(center, Vec.in(dimension, 1, 2, 3), x, y, z));
        double volume = dimension == 2 ? 8 : 48;
        assertThat(box.position((x - 1) * y * z)).isEqualTo(Vec.in(dimension, 6, 4, 4));
        assertThat(box.position(z - 1)).isEqualTo(Vec.in(dimension, 4, 4, 10));
        assertThat(cellVolumes(box)).allMatch(cell -> cell > 0);
        assertThat(cellVolumes(box).stream().mapToDouble(cell -> cell).sum()).isCloseTo(volume, within(1e-9));
        assertThat(enclosed(box)).isCloseTo(volume, within(1e-9));
        int squares = (x - 1) * (y - 1) + (y - 1) * (z - 1) + (z - 1) * (x - 1);
        assertThat(box.count(SURFACE)).isEqualTo(dimension == 2 ? 2 * (x + y - 2) : 4 * squares);
        assertThat(pairs(box, EDGE)).doesNotHaveDuplicates().hasSize(box.cellEdgeCount());
    }

    @Test
    void theDiagonalsOfABoxLeanNoWay() {
        Lattice box = Lattices.build(new SoftShape.Box(ORIGIN, Vec.of(2, 2, 2), 5, 5, 5));
        Vec lean = ORIGIN;
        for (int edge = 0; edge < box.count(EDGE); edge++) {
            Vec d = box.position(box.corner(EDGE, edge, 0)).minus(box.position(box.corner(EDGE, edge, 1)));
            lean = lean.plus(Vec.of(d.x() * d.y(), d.y() * d.z(), d.z() * d.x()));
        }
        assertThat(lean).isEqualTo(ORIGIN);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.60", "1, 0.87", "3, 0.99"})
    void aSphereIsClosedWithADihedralAtEachEdge(int subdivisions, double shareOfBall) {
        Vec center = Vec.of(1, 2, 3);
        Lattice sphere = Lattices.build(new SoftShape.Sphere(center, 2, subdivisions));
        int tens = 10 << (2 * subdivisions);
        assertThat(sphere.particleCount()).isEqualTo(tens + 2);
        assertThat(sphere.count(SURFACE)).isEqualTo(2 * tens);
        assertThat(pairs(sphere, DIHEDRAL)).hasSize(3 * tens).hasSameElementsAs(pairs(sphere, EDGE));
        assertThat(IntStream.range(0, tens + 2))
                .allMatch(particle -> Math.abs(sphere.position(particle).distanceTo(center) - 2) < 1e-12);
        assertThat(enclosed(sphere) / (4 * Math.PI * 8 / 3)).isCloseTo(shareOfBall, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "4, 2", "24, 24"})
    void aDiskRunsCounterClockwiseFromX(int count, int bendEdges) {
        Lattice disk = Lattices.build(new SoftShape.Disk(Vec.of(1, 1), 2, count));
        assertThat(disk.position(0)).isEqualTo(Vec.of(3, 1));
        assertThat(disk.position(1).y()).isGreaterThan(1);
        assertThat(disk.count(EDGE)).isEqualTo(count);
        assertThat(disk.count(BEND_EDGE)).isEqualTo(bendEdges);
        assertThat(enclosed(disk)).isCloseTo(2 * count * Math.sin(2 * Math.PI / count), within(1e-12));
    }

    @Test
    void aClockwisePolygonKeepsItsOrderAndFacesOutward() {
        Lattice polygon = Lattices.build(new SoftShape.Polygon(List.of(Vec.of(0, 0), Vec.of(0, 2), Vec.of(3, 0))));
        assertThat(polygon.positions()).containsExactly(0, 0, 0, 2, 3, 0);
        assertThat(enclosed(polygon)).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void piecesWoundAtRandomEndUpOutward(int dimension) {
        SoftShape ball = dimension == 2 ? new SoftShape.Disk(Vec.of(0, 0), 1, 9) : new SoftShape.Sphere(ORIGIN, 1, 1);
        Lattice two = Lattices.build(
                new SoftShape.Appended(ball, new SoftShape.Placed(ball, Pose.at(Vec.in(dimension, 5, 0, 0)))));
        Random random = new Random(7);
        for (int trial = 0; trial < 20; trial++) {
            int[] surface = two.elements(SURFACE);
            IntStream.range(0, two.count(SURFACE))
                    .filter(element -> random.nextBoolean())
                    .forEach(element -> Simplices.turn(surface, dimension, element));
            Lattice mesh = Lattice.of(dimension, two.positions()).with(SURFACE, surface);
            assertThat(Lattices.build(shell(mesh)).elements(SURFACE)).isEqualTo(two.elements(SURFACE));
        }
    }

    @Test
    void anOpenMeshKeepsTheWindingOfItsFirstTriangle() {
        Lattice shell = Lattices.build(shell(CORNERS.with(SURFACE, 0, 2, 1, 1, 4, 2)));
        assertThat(shell.elements(SURFACE)).containsExactly(0, 2, 1, 1, 2, 3);
        assertThat(shell.elements(DIHEDRAL)).containsExactly(2, 1, 0, 3);
    }

    @Test
    void aTriangleWithoutAreaGetsNoDihedral() {
        Lattice shell = Lattices.build(shell(CORNERS.with(SURFACE, 0, 3, 1, 3, 0, 5)));
        assertThat(shell.count(SURFACE)).isEqualTo(2);
        assertThat(shell.count(DIHEDRAL)).isZero();
    }

    @Test
    void invertedCellsAreTurned() {
        Lattice mesh = CORNERS.with(CELL, 0, 2, 1, 3, 0, 2, 1, 5);
        for (SoftShape shape : List.of(solid(mesh), new SoftShape.Raw(mesh))) {
            Lattice solid = Lattices.build(shape);
            assertThat(cellVolumes(solid)).containsExactly(1 / 6.0, 1 / 6.0);
            assertThat(solid.count(SURFACE)).isEqualTo(6);
            assertThat(enclosed(solid)).isCloseTo(1 / 3.0, within(1e-15));
            assertThat(solid.count(EDGE)).isEqualTo(shape instanceof SoftShape.Solid ? 9 : 0);
        }
    }

    @Test
    void appendingAndSewingKeepSoftnessAndPutCellEdgesLast() {
        SoftShape solid = solid(CORNERS.with(CELL, 0, 1, 2, 3));
        SoftShape cloth = new SoftShape.Cloth(ORIGIN, Vec.of(1, 0, 0), Vec.of(0, 1, 0), 2, 2, WEAVE);
        Lattice body = Lattices.build(new SoftShape.Sewn(
                new SoftShape.Appended(new SoftShape.Appended(solid, ROPE), new SoftShape.Sewn(cloth, List.of(1, 3))),
                List.of(3, 6)));
        assertThat(body.particleCount()).isEqualTo(4 + 4 + 4);
        assertThat(body.elements(WIRE)).containsExactly(4, 5, 5, 6, 6, 7);
        assertThat(body.cellEdgeCount()).isEqualTo(6);
        assertThat(pairs(body, EDGE).subList(9, 12)).containsExactly(Set.of(9, 11), Set.of(3, 4), Set.of(0, 1));
        assertThat(body.edgeSoftness()).containsOnlyKeys(3, 4, 5, 6, 7, 8);
    }

    @Test
    void placementsApplyFromTheInsideOut() {
        SoftShape rope = new SoftShape.Rope(Vec.of(0, 0), Vec.of(1, 0), 2);
        Lattice placed = Lattices.build(new SoftShape.Placed(
                new SoftShape.Placed(rope, Pose.at(Vec.of(1, 0))),
                new Pose(Vec.of(0, 5), Rotation.angle(Math.PI / 2))));
        assertThat(placed.positions()).containsExactly(new double[] {0, 6, 0, 7}, within(1e-12));
    }

    @Test
    void aLongChainOfAppendsBuilds() {
        SoftShape shape = ROPE;
        for (int i = 1; i < 20_000; i++) {
            shape = new SoftShape.Appended(shape, ROPE);
        }
        assertThat(Lattices.build(shape).particleCount()).isEqualTo(80_000);
    }

    @Test
    void theDefaultRadiusShrinksWithAFineMesh() {
        assertThat(Lattices.defaultRadius(Lattices.build(ROPE))).isEqualTo(0.01);
        assertThat(Lattices.defaultRadius(CORNERS)).isEqualTo(0.01);
        assertThat(Lattices.defaultRadius(Lattices.build(new SoftShape.Rope(ORIGIN, Vec.of(1, 0, 0), 101))))
                .isCloseTo(0.0025, within(1e-12));
    }

    @Test
    void degenerateShapesAreRefusedByName() {
        assertRefused(solid(CORNERS), "at least one cell");
        assertRefused(shell(CORNERS.with(SURFACE, 0, 3, 5)), "at least one triangle of some area");
        assertRefused(new SoftShape.Raw(CORNERS.with(CELL, 0, 1, 2, 3, 0, 1, 2, 4)), "cell 1 is flat");
        assertRefused(new SoftShape.Raw(CORNERS.with(CELL, 0, 1, 2, 3, 3, 2, 1, 0)), "cells 0 and 1 have the same");
        assertRefused(new SoftShape.Sewn(ROPE, List.of(0, 1, 2, 4)), "stitch 1 must name particles from 0 to 3");
        assertRefused(new SoftShape.Polygon(List.of(Vec.of(0, 0), Vec.of(1, 1), Vec.of(2, 2))), "enclose some area");
        assertRefused(
                new SoftShape.Polygon(List.of(Vec.of(0, 0), Vec.of(1, 0), Vec.of(0, 1), Vec.of(0, 0))),
                "points 3 and 0");
        assertRefused(new SoftShape.Box(ORIGIN, Vec.of(1, 1, 1), 65536, 65536, 2), "at most 3,000,000 particles");
    }

    private static SoftShape shell(Lattice mesh) {
        return new SoftShape.Shell(Mesh.of(mesh.dimension(), mesh.positions()).faces(mesh.elements(SURFACE)));
    }

    private static SoftShape solid(Lattice mesh) {
        return new SoftShape.Solid(Mesh.of(mesh.dimension(), mesh.positions()).cells(mesh.elements(CELL)));
    }

    private static void assertRefused(SoftShape shape, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lattices.build(shape))
                .withMessageContaining(message);
    }

    private static List<Set<Integer>> pairs(Lattice lattice, ElementKind kind) {
        return IntStream.range(0, lattice.count(kind))
                .mapToObj(element -> Set.of(lattice.corner(kind, element, 0), lattice.corner(kind, element, 1)))
                .toList();
    }

    private static Vec[] corners(Lattice lattice, ElementKind kind, int element) {
        Vec[] corners = new Vec[kind.arity(lattice.dimension())];
        Arrays.setAll(corners, corner -> lattice.position(lattice.corner(kind, element, corner)));
        return corners;
    }

    private static double length(Lattice lattice, ElementKind kind, int edge) {
        Vec[] ends = corners(lattice, kind, edge);
        return ends[0].distanceTo(ends[1]);
    }

    private static Vec normal(Lattice lattice, int triangle) {
        Vec[] p = corners(lattice, SURFACE, triangle);
        return p[1].minus(p[0]).cross(p[2].minus(p[0]));
    }

    private static List<Double> cellVolumes(Lattice lattice) {
        return IntStream.range(0, lattice.count(CELL))
                .mapToObj(cell -> corners(lattice, CELL, cell))
                .map(p -> {
                    Vec area = p[1].minus(p[0]).cross(p[2].minus(p[0]));
                    return p.length == 3 ? area.z() / 2 : area.dot(p[3].minus(p[0])) / 6;
                })
                .toList();
    }

    private static double enclosed(Lattice lattice) {
        return IntStream.range(0, lattice.count(SURFACE))
                .mapToObj(element -> corners(lattice, SURFACE, element))
                .mapToDouble(p -> p.length == 2
                        ? p[0].cross(p[1]).z() / 2
                        : p[0].cross(p[1]).dot(p[2]) / 6)
                .sum();
    }
}
