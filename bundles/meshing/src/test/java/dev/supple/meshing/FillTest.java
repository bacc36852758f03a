package dev.supple.meshing;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.EDGE;
import static dev.supple.api.ElementKind.SURFACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Fill;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.MeshReport;
import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FillTest {
    private static final Mesh BALL = surfaceOf(new SoftShape.Sphere(Vec.zero(3), 1, 3));
    private static final double BALL_VOLUME = MeshFigures.of(BALL).volume().orElseThrow();

    @Test
    void followingCellsHaveABallsVolumeAndLieOnItsSurface() {
        Model model = fill(BALL, Fill.FOLLOW.cellSize(0.25));
        Lattice lattice = model.lattice();
        assertThat(filling(model).volume()).isCloseTo(BALL_VOLUME, withinPercentage(0.5));
        assertThat(Arrays.stream(lattice.elements(SURFACE)))
                .allMatch(particle -> Math.abs(lattice.position(particle).length() - 1) < 0.03);
        assertSound(lattice, 8);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBoxIsFilledExactly(int dimension) {
        Mesh box = box(Vec.zero(dimension), Vec.in(dimension, 0.5, 0.2, 0.33));
        for (Fill fill : new Fill[] {Fill.FOLLOW, Fill.COVER}) {
            Model model = fill(box, fill.cellSize(0.15));
            assertThat(filling(model).volume()).isCloseTo(dimension == 2 ? 0.4 : 0.264, within(1e-9));
            assertSound(model.lattice(), 20);
        }
    }

    @Test
    void tiltedBoxesKeepTheirVolume() {
        Random random = new Random(5);
        for (int trial = 0; trial < 6; trial++) {
            Vec half = Vec.of(0.5, 0.05 + 0.4 * random.nextDouble(), 0.3);
            Rotation turn = Rotation.quaternion(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), 1);
            Model model = fill(box(Vec.zero(3), half).placed(new Pose(Vec.of(100, 0, 0), turn)), Fill.FOLLOW);
            assertThat(filling(model).volume()).isCloseTo(8 * half.x() * half.y() * half.z(), withinPercentage(2));
            assertSound(model.lattice(), 4);
        }
    }

    @Test
    void aCoverHoldsTheMeshAndTightensWithSubdivisionAndSmoothing() {
        Fill coarse = Fill.COVER.cellSize(0.5);
        double earlier = Double.POSITIVE_INFINITY;
        for (Fill fill : new Fill[] {
            coarse, coarse.subdivisions(1), coarse.subdivisions(1).smoothing(5)
        }) {
            Model model = fill(BALL, fill);
            Locator cells =
                    new Locator(Points.of(model.lattice()), model.lattice().elements(CELL), 4);
            assertThat(IntStream.range(0, BALL.vertexCount()))
                    .allMatch(vertex -> cells.find(Vector3.of(BALL.position(vertex)), 0.02) >= 0);
            assertThat(filling(model).volume()).isBetween(BALL_VOLUME, 0.97 * earlier);
            assertSound(model.lattice(), 5);
            earlier = filling(model).volume();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSurfaceFillLeavesTheInsideEmpty(int dimension) {
        Model model = fill(box(Vec.zero(dimension), Vec.in(dimension, 2, 2, 2)), Fill.SURFACE.cellSize(1));
        assertThat(filling(model).volume()).isCloseTo(dimension == 2 ? 16 - 4 : 64 - 8, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void anInnerSurfaceWoundTheOtherWayIsACavity(int dimension) {
        Mesh inner = box(Vec.zero(dimension), Vec.in(dimension, 1, 1, 1));
        int[] inward = inner.faces();
        IntStream.range(0, inner.faceCount()).forEach(face -> Simplices.turn(inward, dimension, face));
        Model model = fill(
                both(box(Vec.zero(dimension), Vec.in(dimension, 2, 2, 2)), inner.faces(inward)),
                Fill.FOLLOW.cellSize(0.5));
        assertThat(filling(model).volume()).isCloseTo(dimension == 2 ? 12 : 56, withinPercentage(0.1));
        assertThat(filling(model).filledParts()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void partsAreSewnOnlyWhereTheyTouch(int dimension) {
        Vec half = Vec.in(dimension, 1, 1, 1);
        Mesh three = both(
                both(box(Vec.zero(dimension), half), box(Vec.in(dimension, 1.5, 0.2, 0.1), half.times(0.5))),
                box(Vec.in(dimension, -2.1, 0, 0), half));
        Model model = fill(three, Fill.COVER.cellSize(0.5));
        Lattice lattice = model.lattice();
        assertThat(filling(model).filledParts()).isEqualTo(3);
        assertThat(Arrays.copyOf(lattice.elements(EDGE), 2 * filling(model).seams()))
                .isNotEmpty();
        assertThat(Arrays.stream(lattice.elements(EDGE), 0, 2 * filling(model).seams()))
                .allMatch(particle -> Math.abs(lattice.coordinate(particle, 0) - 1) < 0.51);
    }

    @Test
    void aSmallHoleIsCappedAndAWideOneRefused() {
        int[] faces = BALL.faces();
        Model model = fill(BALL.faces(Arrays.copyOfRange(faces, 3 * 16, faces.length)), Fill.FOLLOW);
        assertThat(filling(model).cappedHoles()).isEqualTo(1);
        assertThat(filling(model).volume()).isCloseTo(BALL_VOLUME, withinPercentage(1));
        assertRefused(BALL.faces(Arrays.copyOf(faces, 3)), Fill.FOLLOW, "it has 3 open edges");
    }

    @Test
    void starsInThePlaneAreFilledExactlyWithFatTriangles() {
        Random random = new Random(11);
        for (int trial = 0; trial < 60; trial++) {
            int count = 5 + random.nextInt(60);
            double roughness = trial % 3 * 0.35;
            double[] corners = new double[2 * count];
            for (int i = 0; i < count; i++) {
                double radius = 1 - roughness * random.nextDouble();
                corners[2 * i] = radius * Math.cos(2 * Math.PI * i / count);
                corners[2 * i + 1] = radius * Math.sin(2 * Math.PI * i / count);
            }
            Mesh star = loop(corners);
            Model model = fill(star, Fill.FOLLOW.cellSize(0.1 + 0.5 * random.nextDouble()));
            assertThat(filling(model).volume())
                    .isCloseTo(MeshFigures.of(star).volume().orElseThrow(), within(1e-9));
            assertSound(model.lattice(), roughness == 0 ? 20 : 0);
            assertSound(fill(star, Fill.COVER.cellSize(0.5)).lattice(), 0);
        }
    }

    @Test
    void aCageInThePlaneIsCoarserThanItsOutline() {
        Mesh disk = surfaceOf(new SoftShape.Disk(Vec.zero(2), 1, 400));
        assertThat(fill(disk, Fill.COVER.cellSize(0.4)).lattice().particleCount())
                .isBetween(15, 80);
    }

    @Test
    void whatCannotBeFilledIsRefusedWithTheReason() {
        assertRefused(loop(0, 0, 3, 2, 3, 0, 0, 1), Fill.FOLLOW, "crosses or touches itself near");
        assertRefused(BALL, Fill.FOLLOW.cellSize(1e-3), "at most 2,000,000");
        assertRefused(BALL, Fill.SURFACE.cellSize(1e-300), "at most 2,000,000");
        assertRefused(loop(0, 0, 1, 0, 0, 1), Fill.FOLLOW.cellSize(1e-5), "at most 2,000,000");
    }

    @Test
    void aFillThatWouldNotFitInTheHeapIsRefused() {
        Filler.requireWithinHeap(100_000, 0.05, 256L << 20);
        assertThatThrownBy(() -> Filler.requireWithinHeap(1_000_000, 0.02, 256L << 20))
                .hasMessageContaining("about 1,000,000 cells, too many for Java's heap of 256 MiB");
    }

    @Test
    void anEqualModelIsNotFilledAgain() {
        Fill fill = Fill.COVER.cellSize(0.777);
        assertThat(filling(fill(BALL, fill)).cached()).isFalse();
        assertThat(filling(fill(BALL.scaled(1), fill)).cached()).isTrue();
        assertThat(filling(fill(BALL.scaled(2), fill)).cached()).isFalse();
    }

    /** The cells meet face to face, and none has an angle between two sides below so many degrees. */
    private static void assertSound(Lattice lattice, double degrees) {
        int dimension = lattice.dimension();
        Points points = Points.of(lattice);
        int[] cells = lattice.elements(CELL);
        assertThat(Lattices.isClosed(lattice)).isTrue();
        assertThat(points.enclosed(lattice.elements(SURFACE))).isCloseTo(points.filled(cells), withinPercentage(1e-6));
        Sides sides = new Sides(cells, dimension + 1);
        double sharpest = 180;
        for (int side = 0; side < cells.length; side++) {
            for (int other = side - side % (dimension + 1); other < side; other++) {
                double cosine = points.areaVector(sides.particles(side), 0)
                        .normalize()
                        .dot(points.areaVector(sides.particles(other), 0).normalize());
                sharpest = Math.min(sharpest, Math.toDegrees(Math.acos(-cosine)));
            }
        }
        assertThat(sharpest).isGreaterThan(degrees);
    }

    private static void assertRefused(Mesh mesh, Fill fill, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> fill(mesh, fill)).withMessageContaining(message);
    }

    private static Model fill(Mesh mesh, Fill fill) {
        return Lattices.model(new SoftShape.Filled(mesh, fill));
    }

    private static MeshReport.Filling filling(Model model) {
        return model.reports().get(0).filling().orElseThrow();
    }

    private static Mesh surfaceOf(SoftShape shape) {
        Lattice lattice = Lattices.build(shape);
        return Mesh.of(lattice.dimension(), lattice.positions()).faces(lattice.elements(SURFACE));
    }

    private static Mesh box(Vec center, Vec half) {
        return surfaceOf(new SoftShape.Box(center, half, 2, 2, center.dimension() - 1));
    }

    private static Mesh loop(double... corners) {
        int count = corners.length / 2;
        return Mesh.of(2, corners)
                .faces(IntStream.range(0, 2 * count)
                        .map(i -> (i + 1) / 2 % count)
                        .toArray());
    }

    private static Mesh both(Mesh first, Mesh second) {
        return Mesh.of(
                        first.dimension(),
                        DoubleStream.concat(Arrays.stream(first.positions()), Arrays.stream(second.positions()))
                                .toArray())
                .faces(IntStream.concat(
                                Arrays.stream(first.faces()),
                                Arrays.stream(second.faces()).map(vertex -> vertex + first.vertexCount()))
                        .toArray());
    }
}
