package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SoftShape;
import dev.supple.api.Softness;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every shape holds together, is the same from Java and from a scene, and survives a snapshot and a solver swap. */
class SoftShapesTest {
    private static final double STEP = 1.0 / 60;
    private static final Material FIRM =
            Material.uniform(Softness.hertz(100, 1)).youngModulus(1e6);
    private static final String FIRM_JSON = """
            {'edgeSoftness': {'frequency': 100}, 'bendSoftness': {'frequency': 100}, 'volumeSoftness': {'frequency': 100},
             'shapeMatchingSoftness': {'frequency': 100}, 'youngModulus': 1e6}""";

    private static final double[] CORNER = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
    private static final String CORNER_JSON = "'points': [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]";
    private static final double[] SQUARE = {0, 0, 1, 0, 1, 1, 0, 1};
    private static final String SQUARE_JSON = "'points': [[0, 0], [1, 0], [1, 1], [0, 1]]";

    record Case(SoftBodySpec spec, String json) {
        int dimension() {
            return spec.shape().dimension();
        }

        SoftBody addTo(World world) {
            return world.add(spec.material(FIRM).mass(1).pinned(0));
        }

        @Override
        public String toString() {
            return json;
        }
    }

    static List<Case> shapes() {
        Vec origin = Vec.of(0, 0, 0);
        Vec du = Vec.of(0.25, 0, 0);
        Vec dv = Vec.of(0, 0, 0.25);
        SoftBodySpec cloth = SoftBodySpec.cloth(origin, du, dv, 3, 4);
        String clothJson = "'cloth', 'du': [0.25, 0, 0], 'dv': [0, 0, 0.25], 'counts': [3, 4]";
        SoftShape.Weave weave =
                new SoftShape.Weave(Softness.hertz(200, 1), Softness.hertz(90, 1), Softness.hertz(50, 1));
        return List.of(
                new Case(
                        SoftBodySpec.rope(origin, Vec.of(1, 0, 0), 9),
                        "'rope', 'from': [0, 0, 0], 'to': [1, 0, 0], 'count': 9"),
                new Case(
                        SoftBodySpec.rope(Vec.of(0, 0), Vec.of(1, 0), 9),
                        "'rope', 'from': [0, 0], 'to': [1, 0], 'count': 9"),
                new Case(cloth, clothJson),
                new Case(
                        SoftBodySpec.cloth(origin, du, dv, 3, 4, weave),
                        clothJson + ", 'weave': {'warp': {'frequency': 200}, 'weft': {'frequency': 90}, "
                                + "'shear': {'frequency': 50}}"),
                new Case(
                        SoftBodySpec.clothTube(origin, Vec.of(0, -1, 0), 0.25, 4, 8),
                        "'clothTube', 'from': [0, 0, 0], 'to': [0, -1, 0], 'radius': 0.25, 'counts': [4, 8]"),
                new Case(
                        SoftBodySpec.grid(Vec.of(0.5, 0.25), 4, 3),
                        "'grid', 'halfExtents': [0.5, 0.25], 'counts': [4, 3]"),
                new Case(
                        SoftBodySpec.cuboid(Vec.of(0.5, 0.25, 0.25), 4, 3, 2),
                        "'cuboid', 'halfExtents': [0.5, 0.25, 0.25], 'counts': [4, 3, 2]"),
                new Case(
                        SoftBodySpec.polygon(List.of(Vec.of(0, 0), Vec.of(1, 0), Vec.of(1, 1), Vec.of(0, 1))),
                        "'polygon', " + SQUARE_JSON),
                new Case(
                        SoftBodySpec.ball(Vec.of(1, 0), 0.5, 4), "'ball', 'center': [1, 0], 'radius': 0.5, 'count': 4"),
                new Case(SoftBodySpec.ball(origin, 0.5, 3), "'ball', 'radius': 0.5, 'count': 3"),
                new Case(SoftBodySpec.disk(0.5, 12), "'disk', 'radius': 0.5, 'count': 12"),
                new Case(SoftBodySpec.sphere(0.5, 1), "'sphere', 'radius': 0.5, 'subdivisions': 1"),
                new Case(
                        SoftBodySpec.trimesh(CORNER, new int[] {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}),
                        "'trimesh', " + CORNER_JSON + ", 'triangles': [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]"),
                new Case(SoftBodySpec.polyline(SQUARE, new int[] {0, 1, 1, 2, 2, 3}), "'polyline', " + SQUARE_JSON),
                new Case(
                        SoftBodySpec.tetrahedra(CORNER, new int[] {0, 2, 1, 3}),
                        "'tetmesh', " + CORNER_JSON + ", 'cells': [[0, 2, 1, 3]]"),
                new Case(
                        SoftBodySpec.triangles(SQUARE, new int[] {0, 1, 2, 0, 3, 2}),
                        "'triangles', " + SQUARE_JSON + ", 'cells': [[0, 1, 2], [0, 3, 2]]"),
                new Case(
                        SoftBodySpec.of(Lattice.of(3, CORNER)
                                .with(ElementKind.EDGE, 0, 1, 1, 2, 2, 0, 0, 3, 1, 3)
                                .with(ElementKind.BEND_EDGE, 2, 3)
                                .with(ElementKind.DIHEDRAL, 0, 1, 2, 3)
                                .with(ElementKind.SURFACE, 0, 1, 2)
                                .with(ElementKind.WIRE, 0, 3)),
                        "'lattice', " + CORNER_JSON + ", 'edges': [[0, 1], [1, 2], [2, 0], [0, 3], [1, 3]], "
                                + "'bendEdges': [[2, 3]], 'dihedrals': [[0, 1, 2, 3]], 'surface': [[0, 1, 2]], "
                                + "'wire': [[0, 3]]"),
                new Case(
                        cloth.append(cloth.at(0.75, 0, 0)).sew(8, 12, 11, 15),
                        "'joined', 'seams': [[8, 12], [11, 15]], 'parts': [{'shape': {'type': " + clothJson + "}}, "
                                + "{'translation': [0.75, 0, 0], 'shape': {'type': " + clothJson + "}}]"));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void swingsFromAPinAndHoldsTogether(Case shape) {
        try (World world = Supple.newWorld(WorldSpec.of(shape.dimension()))) {
            SoftBody body = shape.addTo(world);
            Vec center = body.centerOfMass();
            run(world, 30);
            assertThat(body.centerOfMass().distanceTo(center)).isGreaterThan(0.05);
            assertWhole(body);
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aSceneGivesTheSameBitsAsJava(Case shape) throws SceneException {
        String json = "{'gravity': [0, -9.81" + (shape.dimension() == 3 ? ", 0" : "") + "], 'softBodies': [{'mass': 1, "
                + "'pinned': [0], 'material': " + FIRM_JSON + ", 'shape': {'type': " + shape.json + "}}]}";
        try (World fromJava = Supple.newWorld(WorldSpec.of(shape.dimension()));
                World fromScene = Supple.newWorld(WorldSpec.of(shape.dimension()))) {
            SoftBody body = shape.addTo(fromJava);
            Scene.parse(json.replace('\'', '"'), Path.of("shape.json")).buildInto(fromScene);
            run(fromJava, 10);
            run(fromScene, 10);
            assertThat(fromScene.softBodies().get(0).positions()).isEqualTo(body.positions());
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aSnapshotHasTheSameFuture(Case shape) {
        try (World world = Supple.newWorld(WorldSpec.of(shape.dimension()))) {
            SoftBody body = shape.addTo(world);
            run(world, 10);
            Snapshot snapshot = world.save();
            run(world, 10);
            double[] positions = body.positions();
            String hash = world.stateHash();
            world.restore(snapshot);
            run(world, 10);
            assertThat(body.positions()).isEqualTo(positions);
            assertThat(world.stateHash()).isEqualTo(hash);
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void anotherSolverTakesOverOrRefusesByName(Case shape) {
        for (String solver : List.of("fem", "shape-matching")) {
            try (World world = Supple.newWorld(WorldSpec.of(shape.dimension()))) {
                SoftBody body = shape.addTo(world);
                run(world, 10);
                double[] before = body.positions();
                try {
                    body.setSolver(solver);
                } catch (IllegalArgumentException refused) {
                    assertThat(refused).hasMessageContaining(solver);
                    assertThat(body.solver()).isEqualTo("constraints");
                    assertThat(solver.equals("fem") && body.lattice().count(ElementKind.CELL) > 0)
                            .isFalse();
                }
                assertThat(body.positions()).isEqualTo(before);
                run(world, 10);
                assertWhole(body);
                body.setSolver("constraints");
                run(world, 10);
                assertWhole(body);
            }
        }
    }

    private static void assertWhole(SoftBody body) {
        assertThat(body.position(0).distanceTo(body.lattice().position(0))).isCloseTo(0, within(1e-6));
        double[] strains = new double[body.lattice().count(ElementKind.EDGE)];
        body.loads().copyStrains(ElementKind.EDGE, strains);
        assertThat(Arrays.stream(strains)).isNotEmpty().allMatch(strain -> Math.abs(strain) < 0.05);
    }

    private static void run(World world, int steps) {
        for (int step = 0; step < steps; step++) {
            world.step(STEP);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBallHasTheVolumeAndCentreOfItsSphere(int dimension) {
        try (World world = Trials.world(dimension)) {
            Vec center = Vec.in(dimension, 1, 2, 3);
            SoftBody ball = world.add(SoftBodySpec.ball(center, 0.5, 8));
            assertThat(ball.volume()).isCloseTo(dimension == 2 ? Math.PI / 4 : Math.PI / 6, withinPercentage(2));
            assertThat(ball.centerOfMass().distanceTo(center)).isLessThan(0.005);
        }
    }
}
