package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Blade;
import dev.supple.api.ElementKind;
import dev.supple.api.Fill;
import dev.supple.api.Material;
import dev.supple.api.Mesh;
import dev.supple.api.Plane;
import dev.supple.api.Pose;
import dev.supple.api.Region;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Skin;
import dev.supple.api.SkinSpec;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Meshes that are welded, filled, and carried as skins. */
class SkinsTest {
    private static final int AROUND = 32;
    private static final int DOWN = 16;

    @Test
    void aSphereWithSeamsAndPolesForDrawingHoldsItsAir() {
        Mesh sphere = round(3);
        try (World world = Supple.newWorld()) {
            world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(Vec.of(0, 1, 0))));
            SoftBody ball = world.add(SoftBodySpec.shell(sphere)
                    .at(0, 0.6, 0)
                    .shapeMatching(false)
                    .volumePreservation(true));
            assertThat(ball.particleCount()).isEqualTo(AROUND * (DOWN - 1) + 2);
            assertThat(ball.meshes().reports().get(0).droppedElements()).isEqualTo(2 * AROUND);
            for (int step = 0; step < 600; step++) {
                world.step(1.0 / 60);
                assertThat(ball.volume()).isCloseTo(ball.restVolume(), withinPercentage(2));
            }
            Skin skin = ball.skins().get(0);
            assertThat(skin.mesh().uvs().orElseThrow().values())
                    .isEqualTo(sphere.uvs().orElseThrow().values());
            for (int row = 0; row <= DOWN; row++) {
                assertThat(vertex(skin, row * (AROUND + 1))).isEqualTo(vertex(skin, row * (AROUND + 1) + AROUND));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void loadingAFileKeepsTheHandlesOfTheSkinsThatItHolds(int dimension) throws IOException {
        Mesh outer = round(dimension);
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            SoftBody body = world.add(SoftBodySpec.filled(outer, Fill.FOLLOW.cellSize(0.3)));
            Skin own = body.skins().get(0);
            Skin lost = body.meshes().addSkin(SkinSpec.embedded(outer.scaled(0.7)));
            Skin inner = body.meshes().addSkin(SkinSpec.embedded(outer.scaled(0.5)));
            lost.remove();
            world.step(1.0 / 60);
            byte[] file = SnapshotFilesTest.bytesOf(world);
            double[] ownBefore = own.positions();
            double[] innerBefore = inner.positions();

            Skin later = body.meshes().addSkin(SkinSpec.embedded(outer.scaled(0.2)));
            body.tears().cut(new Plane(body.centerOfMass(), Vec.in(dimension, 1, 0, 0)));
            world.step(1.0 / 60);
            assertThat(own.positions()).isNotEqualTo(ownBefore);
            world.load(new ByteArrayInputStream(file));

            assertThat(body.skins()).containsExactly(own, inner);
            assertThat(own.positions()).isEqualTo(ownBefore);
            assertThat(inner.positions()).isEqualTo(innerBefore);
            assertThat(lost.exists() || later.exists()).isFalse();
        }
    }

    /** Linear interpolation is exact for a linear map, and normals go by its inverse transpose. */
    @ParameterizedTest
    @CsvSource({"2, FOLLOW", "3, FOLLOW", "2, COVER", "3, COVER", "2, SURFACE", "3, SURFACE"})
    void aSkinAndItsNormalsFollowALinearMapExactly(int dimension, Fill.Mode mode) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            SoftBody body = world.add(
                    SoftBodySpec.filled(round(dimension), Fill.FOLLOW.mode(mode).cellSize(0.3))
                            .at(Vec.in(dimension, 1, 2, 3)));
            for (int particle = 0; particle < body.particleCount(); particle++) {
                body.particles().setPosition(particle, sheared(body.position(particle)));
            }
            Skin skin = body.skins().get(0);
            Mesh rest = skin.mesh();
            float[] restNormals = rest.normals().orElseThrow().values();
            FloatBuffer positions = FloatBuffer.allocate(restNormals.length);
            FloatBuffer normals = FloatBuffer.allocate(restNormals.length);
            skin.copyVertices(positions, normals);
            for (int vertex = 0; vertex < rest.vertexCount(); vertex++) {
                Vec n = at(restNormals, vertex, dimension);
                Vec expected =
                        Vec.in(dimension, n.x() / 2, n.y() - n.x() / 2, n.z()).normalized();
                assertThat(at(positions.array(), vertex, dimension).distanceTo(sheared(rest.position(vertex))))
                        .isLessThan(1e-5);
                assertThat(at(normals.array(), vertex, dimension).distanceTo(expected))
                        .isLessThan(1e-4);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void aFilledBallHangsByTheVertexMeantAndGoesBackWithASnapshot(int dimension, String solver) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            Mesh ball = round(dimension);
            int held = ball.vertexCount() / 2;
            SoftBody body = world.add(SoftBodySpec.filled(ball, Fill.FOLLOW.cellSize(0.35))
                    .material(Material.RUBBER)
                    .density(100)
                    .solver(solver)
                    .pinned(held));
            int particle = body.meshes().particleOf(held).orElseThrow();
            assertThat(body.position(particle).distanceTo(ball.position(held))).isLessThan(0.2);
            Skin skin = body.skins().get(0);
            Snapshot start = world.save();
            IntStream.range(0, 20).forEach(step -> world.step(1.0 / 60));
            assertThat(body.particles().isPinned(particle)).isTrue();
            assertThat(body.centerOfMass().y()).isLessThan(-0.2);
            assertThat(IntStream.range(0, ball.vertexCount()))
                    .allMatch(vertex -> Math.abs(vertex(skin, vertex).distanceTo(body.centerOfMass()) - 0.5) < 0.06);
            skin.remove();
            assertThatThrownBy(skin::mesh).isInstanceOf(StaleHandleException.class);
            world.restore(start);
            assertThat(skin.positions()).containsExactly(ball.positions(), within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aCutSharesOutTheSkinClosesItAndStretchesNoFace(int dimension) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            world.setGravity(Vec.zero(dimension));
            Mesh ball = round(dimension);
            SoftBody body = world.add(SoftBodySpec.filled(ball, Fill.COVER.cellSize(0.25)));
            body.tears().cut(new Plane(Vec.zero(dimension), Vec.in(dimension, 1, 0.2, 0)));
            assertThat(world.softBodies()).hasSize(2);
            body.particles().addVelocity(Vec.in(dimension, 0, 30, 0));
            world.step(0.1);

            for (SoftBody piece : world.softBodies()) {
                Skin skin = piece.skins().get(0);
                assertThat(closedVolume(skin.mesh())).isCloseTo(closedVolume(ball) / 2, withinPercentage(3));
                int[] faces = skin.mesh().faces();
                for (int first = 0; first < faces.length; first += dimension) {
                    assertThat(vertex(skin, faces[first]).distanceTo(vertex(skin, faces[first + 1])))
                            .isCloseTo(
                                    skin.mesh()
                                            .position(faces[first])
                                            .distanceTo(skin.mesh().position(faces[first + 1])),
                                    within(0.02));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSkinStaysClosedAndItsBodyAtRestThroughASlitAndCutsAcrossIt(int dimension) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            Mesh ball = round(dimension);
            SoftBody body = world.add(SoftBodySpec.filled(ball, Fill.FOLLOW.cellSize(0.25)));
            assertThat(body.tears()
                            .cut(
                                    dimension == 2
                                            ? new Blade.Segment(Vec.of(0.03, 0), Vec.of(1, 9))
                                            : new Blade.Triangle(
                                                    Vec.of(0.03, 0, -9), Vec.of(0.03, 0, 9), Vec.of(1, 9, 0))))
                    .isPresent();
            assertThat(closedVolume(body.skins().get(0).mesh())).isCloseTo(closedVolume(ball), withinPercentage(1));
            assertThat(body.tears().cut(new Plane(Vec.in(dimension, 0, -0.2, 0), Vec.in(dimension, 0.1, 1, 0))))
                    .isPresent();
            assertThat(world.softBodies().stream()
                            .flatMap(piece -> piece.skins().stream())
                            .mapToDouble(skin -> closedVolume(skin.mesh()))
                            .sum())
                    .isCloseTo(closedVolume(ball), withinPercentage(2));
            world.setGravity(Vec.zero(dimension));
            List.copyOf(world.softBodies())
                    .forEach(piece ->
                            piece.tears().cut(new Plane(Vec.zero(dimension), Vec.in(dimension, 1, -0.4, 0.3))));
            world.step(1.0 / 60);
            assertThat(world.softBodies()).allMatch(piece -> piece.kineticEnergy() < 1e-8 * piece.mass());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aPieceFromWithinASkinGetsFacesOfItsOwn(int dimension) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            SoftBody body = world.add(blockAbout(round(dimension)));
            Vec corner = Vec.in(dimension, 0.26, 0.26, 0.26);
            SoftBody core = body.tears()
                    .tear(Region.box(corner.times(-1), corner))
                    .orElseThrow()
                    .pieces()
                    .get(1)
                    .body();
            assertThat(core.skins()).hasSize(1);
            assertThat(closedVolume(core.skins().get(0).mesh())).isCloseTo(Math.pow(0.5, dimension), within(1e-9));
        }
    }

    @Test
    void aSkinStaysClosedWhereTearsBranch() {
        try (World world = Supple.newWorld()) {
            SoftBody body = world.add(blockAbout(round(3)));
            Random random = new Random(1);
            for (int round = 0; round < 3; round++) {
                body.tears()
                        .tear(
                                ElementKind.EDGE,
                                random.ints(20, 0, body.lattice().count(ElementKind.EDGE))
                                        .toArray());
                assertThat(closedVolume(body.skins().get(0).mesh()))
                        .isCloseTo(closedVolume(round(3)), withinPercentage(5));
            }
        }
    }

    /** Returns a block about the origin, of cells of 0.25 m, with a skin. */
    private static SoftBodySpec blockAbout(Mesh skin) {
        return Trials.box(skin.dimension(), Vec.of(1.5, 1.5, 1.5), 7, 7, 7).skin(SkinSpec.embedded(skin));
    }

    /** Returns the volume inside a mesh, after checking that its sides cancel where they meet. */
    private static double closedVolume(Mesh mesh) {
        int dimension = mesh.dimension();
        int[] faces = mesh.faces();
        Map<List<List<Long>>, Integer> balance = new HashMap<>();
        double volume = 0;
        for (int first = 0; first < faces.length; first += dimension) {
            List<Vec> corners = Arrays.stream(faces, first, first + dimension)
                    .mapToObj(mesh::position)
                    .toList();
            Vec cross = corners.get(0).cross(corners.get(1));
            volume += dimension == 2 ? cross.z() / 2 : cross.dot(corners.get(2)) / 6;
            for (int k = 0; k < (dimension == 2 ? 1 : 3); k++) {
                List<Long> from = rounded(corners.get(k));
                List<Long> to = rounded(corners.get((k + 1) % dimension));
                balance.merge(dimension == 2 ? List.of(from) : List.of(from, to), 1, Integer::sum);
                balance.merge(dimension == 2 ? List.of(to) : List.of(to, from), -1, Integer::sum);
            }
        }
        assertThat(balance.values()).containsOnly(0);
        return volume;
    }

    private static List<Long> rounded(Vec point) {
        return Arrays.stream(point.toArray())
                .mapToObj(value -> Math.round(1e7 * value))
                .toList();
    }

    @Test
    void aGivenSkinIsBoundDirectlyByPositionOrOverASheet() {
        Mesh patch = Mesh.of(3, -1, 0.05, -1, -1, 0.05, 1, 1, 0.05, 1).faces(new int[] {0, 1, 2});
        try (World world = Supple.newWorld()) {
            SoftBodySpec sheet = SoftBodySpec.cloth(2, 2, 3, 3);
            SoftBody body = world.add(sheet.skin(SkinSpec.direct(patch, 0, 2, 4))
                    .skin(SkinSpec.byPosition(patch, 0.1))
                    .at(0, 5, 0));
            Skin floating = body.meshes().addSkin(SkinSpec.embedded(patch.placed(Pose.at(Vec.of(0, 5, 0)))));
            world.step(0.1);
            assertThat(vertex(body.skins().get(0), 2).distanceTo(body.position(4)))
                    .isLessThan(1e-6);
            assertThat(vertex(body.skins().get(1), 2).distanceTo(body.position(8)))
                    .isLessThan(1e-6);
            assertThat(vertex(floating, 2).distanceTo(body.position(8).plus(Vec.of(0, 0.05, 0))))
                    .isLessThan(1e-5);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> world.add(sheet.skin(SkinSpec.byPosition(patch, 0.01))))
                    .withMessageContaining("vertex 0 of the skin is 0.05 m from the nearest particle");
        }
    }

    @Test
    void aVertexWithTwoTextureCoordinatesGetsACopyAfterTheUsersOwn() {
        Mesh square = Mesh.of(3, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0)
                .faces(new int[] {0, 1, 2, 0, 2, 3})
                .uvs(Mesh.Attribute.perCorner(0, 0, 1, 0, 1, 1, 0, 0, 7, 7, 0, 1));
        try (World world = Supple.newWorld()) {
            Skin skin = world.add(SoftBodySpec.shell(square)).skins().get(0);
            assertThat(skin.mesh().faces()).containsExactly(0, 1, 2, 0, 4, 3);
            assertThat(skin.sourceVertex(4)).isEqualTo(2);
            assertThat(skin.mesh().uvs().orElseThrow().values()).containsExactly(0, 0, 1, 0, 1, 1, 0, 1, 7, 7);
        }
    }

    private static Vec sheared(Vec p) {
        return Vec.in(p.dimension(), 2 * p.x() + p.y(), p.y(), p.z());
    }

    private static Vec at(float[] values, int vertex, int dimension) {
        int first = vertex * dimension;
        return Vec.in(dimension, values[first], values[first + 1], values[first + dimension - 1]);
    }

    private static Vec vertex(Skin skin, int vertex) {
        int dimension = skin.mesh().dimension();
        double[] own = Arrays.copyOfRange(skin.positions(), vertex * dimension, (vertex + 1) * dimension);
        return Vec.in(dimension, own[0], own[1], own[dimension - 1]);
    }

    /** A circle, or a sphere as a renderer has it: with its seam and its poles repeated. Their radius is 0.5 m. */
    private static Mesh round(int dimension) {
        int rows = dimension == 3 ? DOWN + 1 : 1;
        double[] positions = new double[dimension * rows * (AROUND + 1)];
        float[] uvs = new float[2 * rows * (AROUND + 1)];
        IntStream.Builder faces = IntStream.builder();
        for (int vertex = 0; vertex < rows * (AROUND + 1); vertex++) {
            int row = vertex / (AROUND + 1);
            int column = vertex % (AROUND + 1);
            double turn = 2 * Math.PI * column / AROUND;
            double tilt = dimension == 3 ? Math.PI * row / DOWN : Math.PI / 2;
            Vec point = dimension == 3
                    ? Vec.of(Math.sin(tilt) * Math.cos(turn), Math.cos(tilt), Math.sin(tilt) * Math.sin(turn))
                    : Vec.of(Math.cos(turn), Math.sin(turn));
            System.arraycopy(point.times(0.5).toArray(), 0, positions, vertex * dimension, dimension);
            uvs[2 * vertex] = (float) column / AROUND;
            uvs[2 * vertex + 1] = (float) row / DOWN;
            int below = vertex + AROUND + 1;
            if (column < AROUND && dimension == 2) {
                faces.add(vertex).add(vertex + 1);
            } else if (column < AROUND && row < DOWN) {
                faces.add(vertex)
                        .add(vertex + 1)
                        .add(below + 1)
                        .add(vertex)
                        .add(below + 1)
                        .add(below);
            }
        }
        return Mesh.of(dimension, positions).faces(faces.build().toArray()).uvs(Mesh.Attribute.perVertex(uvs));
    }
}
