package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.DebugLayer;
import dev.supple.api.DebugRenderer;
import dev.supple.api.ElementKind;
import dev.supple.api.JointSpec;
import dev.supple.api.Material;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Tearing;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(ints = {2, 3})
class DebugGeometryTest {
    private static final double G = 9.81;

    private final int dimension;
    private final World world;

    private record Primitive(List<Vec> corners, double value) {}

    DebugGeometryTest(int dimension) {
        this.dimension = dimension;
        world = Supple.newWorld(WorldSpec.of(dimension));
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aHangingWeightShowsInEdgesPinAndAttachment() {
        SoftBody rope = world.add(SoftBodySpec.rope(at(0, 2), at(0, 1), 5)
                .mass(0.005)
                .pinned(0)
                .material(Material.ROPE.tearing(Tearing.atForce(100 * G))));
        RigidBody weight = world.add(ball(0, 0.8).mass(10).linearDamping(5));
        rope.attachments().attach(4, weight);
        run(50);

        assertThat(draw(DebugLayer.PARTICLES, 1)).hasSize(5);
        assertValues(draw(DebugLayer.FORCE, 2), 4, 10 * G);
        assertValues(
                draw(DebugLayer.STRAIN, 2),
                4,
                10 * G / Material.ROPE.edgeSoftness().value());
        assertValues(draw(DebugLayer.TEAR_LOAD, 2), 4, 0.1);
        assertValues(draw(DebugLayer.PINS, 1), 1, 10 * G);
        assertValues(draw(DebugLayer.ATTACHMENTS, 2), 1, 10 * G);
        assertThat(draw(DebugLayer.ATTACHMENTS, 2).get(0).corners())
                .containsExactly(rope.position(4), weight.centerOfMass());
    }

    @Test
    void aStretchedBlockShowsItsOutsideWithItsStrain() {
        SoftBody block = world.add(block());
        scale(block, 1.1, 1.1);

        List<Primitive> faces = draw(DebugLayer.STRAIN, 3);

        assertValues(faces, dimension == 2 ? 8 : 48, 0.1);
        double area = 0;
        for (Primitive face : faces) {
            Vec corner = face.corners().get(0);
            Vec normal = face.corners()
                    .get(1)
                    .minus(corner)
                    .cross(face.corners().get(2).minus(corner));
            assertThat(dimension == 2 ? normal.z() : normal.dot(corner))
                    .as("faces outward")
                    .isPositive();
            area += normal.length() / 2;
        }
        assertThat(area).isCloseTo((dimension == 2 ? 1 : 6) * 1.1 * 1.1, within(1e-5));
    }

    @Test
    void aBlockHeldInTensionShowsHookesStress() {
        SoftBody block =
                world.add(block().material(Material.JELLY.poissonRatio(0)).solver("fem"));
        scale(block, 1.01, 1);
        block.particles().pin(IntStream.range(0, block.particleCount()).toArray());
        run(2);

        assertValues(draw(DebugLayer.STRESS, 3), dimension == 2 ? 8 : 48, 0.01 * Material.JELLY.youngModulus());
    }

    @Test
    void onlyAMirroredBlockHasInvertedCells() {
        SoftBody block = world.add(block());
        assertThat(draw(DebugLayer.INVERTED_CELLS, 2)).isEmpty();

        scale(block, -1, 1);

        int cells = block.lattice().count(ElementKind.CELL);
        assertValues(draw(DebugLayer.INVERTED_CELLS, 2), cells * (dimension == 2 ? 3 : 6), -2);
    }

    @Test
    void onlyBodiesInsideEachOtherHaveCrossings() {
        world.add(block());
        run(1);
        assertThat(draw(DebugLayer.CROSSINGS, 1)).isEmpty();

        world.add(block().at(Vec.in(dimension, 0.3, 0.2, dimension == 2 ? 0 : 0.1)));
        run(1);

        assertThat(draw(DebugLayer.CROSSINGS, 1)).isNotEmpty();
    }

    @Test
    void aSkinnedParticleShowsHowFarItHasStrayed() {
        SoftBody stick = world.add(SoftBodySpec.rope(at(0, 2), at(1, 2), 2));
        stick.bindSkeleton(SkeletonSpec.of(
                new int[] {-1},
                List.of(Pose.identity(dimension)),
                new int[8],
                new double[] {1, 0, 0, 0, 1, 0, 0, 0},
                new double[] {0.1, 0.1}));
        run(30);

        assertValues(draw(DebugLayer.SKELETONS, 2), 2, 0.1);
        assertThat(draw(DebugLayer.SKELETONS, 1).get(0).corners().get(0).distanceTo(at(0, 2)))
                .isLessThan(1e-6);
    }

    @Test
    void aJointShowsItsLoadAndAxes() {
        RigidBody bob = world.add(ball(0, 1).mass(3));
        world.join(world.add(RigidBodySpec.fixed()), bob, JointSpec.fixed().at(at(0, 2)));
        run(20);

        assertValues(draw(DebugLayer.JOINTS, 1), 2, 3 * G);
        assertThat(draw(DebugLayer.FRAMES, 2))
                .hasSize(2 * dimension)
                .allSatisfy(axis -> assertThat(axis.corners()
                                .get(1)
                                .minus(axis.corners().get(0))
                                .get((int) axis.value()))
                        .isCloseTo(0.1, within(1e-4)));
    }

    @Test
    void restingBodiesShowTheirWeightAndThenSleep() {
        world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(at(0, 1))));
        world.add(ball(0, 0.1).mass(2));
        run(30);
        assertValues(draw(DebugLayer.CONTACTS, 1), 1, 2 * G);
        assertThat(draw(DebugLayer.SLEEP, 2)).isEmpty();

        world.add(block().at(at(3, 3)).gravityScale(0));
        run(120);

        assertThat(draw(DebugLayer.SLEEP, 2)).as("a cross and a box").hasSize(dimension + (dimension == 2 ? 4 : 12));
    }

    @Test
    void drawingChangesNoLaterBit() {
        world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(at(0, 1))));
        world.add(block().at(at(0, 0.6)).material(Material.JELLY).pinned(0));
        Snapshot start = world.save();
        run(20);
        String undisturbed = world.stateHash();

        world.restore(start);
        for (int step = 0; step < 20; step++) {
            for (DebugLayer layer : DebugLayer.values()) {
                draw(layer, 1);
            }
            run(1);
        }

        assertThat(world.stateHash()).isEqualTo(undisturbed);
    }

    private Vec at(double x, double y) {
        return Vec.in(dimension, x, y, 0);
    }

    private RigidBodySpec ball(double x, double y) {
        return RigidBodySpec.dynamic().at(at(x, y)).collider(Shape.ball(0.1));
    }

    private SoftBodySpec block() {
        return dimension == 2
                ? SoftBodySpec.grid(Vec.of(0.5, 0.5), 3, 3)
                : SoftBodySpec.cuboid(Vec.of(0.5, 0.5, 0.5), 3, 3, 3);
    }

    private void scale(SoftBody body, double alongX, double across) {
        double[] positions = body.positions();
        for (int i = 0; i < positions.length; i++) {
            positions[i] *= i % dimension == 0 ? alongX : across;
        }
        body.particles().setPositions(positions);
    }

    private void run(int steps) {
        for (int step = 0; step < steps; step++) {
            world.step(1.0 / 60);
        }
    }

    private static void assertValues(List<Primitive> primitives, int count, double value) {
        assertThat(primitives)
                .hasSize(count)
                .allSatisfy(each -> assertThat(each.value()).isCloseTo(value, withinPercentage(2)));
    }

    private List<Primitive> draw(DebugLayer layer, int corners) {
        List<Primitive> drawn = new ArrayList<>();
        world.debugDraw(layer, new DebugRenderer() {
            @Override
            public void point(Vec position, double value) {
                drawn.add(new Primitive(List.of(position), value));
            }

            @Override
            public void line(Vec from, Vec to, double value) {
                drawn.add(new Primitive(List.of(from, to), value));
            }

            @Override
            public void triangle(Vec a, Vec b, Vec c, double value) {
                drawn.add(new Primitive(List.of(a, b, c), value));
            }
        });
        return drawn.stream().filter(each -> each.corners().size() == corners).toList();
    }
}
