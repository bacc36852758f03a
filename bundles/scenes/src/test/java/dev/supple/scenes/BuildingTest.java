package dev.supple.scenes;

import static dev.supple.scenes.Scenes.ROPE;
import static dev.supple.scenes.Scenes.build;
import static dev.supple.scenes.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Axis;
import dev.supple.api.Body;
import dev.supple.api.CellModel;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildingTest {
    private static final String CUBE = "'shape': {'type': 'cuboid', 'halfExtents': [1, 1, 1], 'counts': [3, 3, 3]}";

    @Test
    void theKeysOfASoftBodyReachItsSpec() throws SceneException {
        SoftBodySpec spec = softBody(CUBE + """
                , 'particleRadius': 0.2, 'linearDamping': 3, 'gravityScale': 0.5, 'cellModel': 'neoHookean',
                'friction': 0.9, 'restitution': 0.1, 'groups': [0, 2], 'mask': [31], 'forceThreshold': 7,
                'volumeFactor': 2, 'volumePreservation': false, 'selfContacts': true, 'canSleep': false,
                'dominance': 4, 'extraSubsteps': 5, 'extraIterations': 6,
                'material': {'youngModulus': 123, 'preset': 'jelly', 'bendSoftness': 'none',
                             'edgeSoftness': {'stiffness': 9, 'dampingRatio': 0.2}, 'volumeSoftness': {'modulus': 8}}
                """).spec();
        assertThat(spec.particleRadius()).hasValue(0.2);
        assertThat(spec.linearDamping()).isEqualTo(3);
        assertThat(spec.gravityScale()).isEqualTo(0.5);
        assertThat(spec.cellModel()).contains(CellModel.NEO_HOOKEAN);
        assertThat(spec.surface()).contains(new Surface(0.9, 0.1, 0b101, 1 << 31, true, 7));
        assertThat(spec.volumeFactor()).isEqualTo(2);
        assertThat(spec.volumePreservation() || spec.canSleep()).isFalse();
        assertThat(new int[] {spec.dominance(), spec.extraSubsteps(), spec.extraIterations()})
                .containsExactly(4, 5, 6);
        Material material = spec.material().orElseThrow();
        assertThat(material.youngModulus()).isEqualTo(123);
        assertThat(material.poissonRatio()).isEqualTo(Material.JELLY.poissonRatio());
        assertThat(material.bendSoftness()).isEqualTo(Softness.NONE);
        assertThat(material.edgeSoftness()).isEqualTo(Softness.stiffness(9, 0.2));
        assertThat(material.volumeSoftness()).isEqualTo(Softness.modulus(8, 1));
        assertThat(softBody(CUBE + ", 'friction': 1, 'collides': false").spec().surface())
                .isEmpty();
    }

    @Test
    void theKeysOfARigidBodyReachIt() throws SceneException {
        RigidBody body = build("""
                {'gravity': [0, 0], 'rigidBodies': [{'type': 'dynamic', 'position': [1, 2], 'rotation': 0.5,
                  'velocity': [3, 0], 'angularVelocity': 4, 'lockedAxes': ['y'], 'angularDamping': 6,
                  'colliders': [{'shape': {'type': 'cuboid', 'halfExtents': [1, 2]}, 'density': 10, 'friction': 0.2},
                                {'shape': {'type': 'ball', 'radius': 1}, 'position': [5, 0], 'sensor': true}]}]}
                """).world().rigidBodies().get(0);
        assertThat(body.position()).isEqualTo(Vec.of(1, 2));
        assertThat(body.rotation().angle()).isCloseTo(0.5, within(1e-12));
        assertThat(body.velocity()).isEqualTo(Vec.of(3, 0));
        assertThat(body.angularVelocity()).isEqualTo(Vec.of(0, 0, 4));
        assertThat(body.lockedAxes()).containsExactly(Axis.Y);
        assertThat(body.angularDamping()).isEqualTo(6);
        assertThat(body.mass()).isCloseTo(80, within(1e-9));
        assertThat(body.colliders())
                .extracting(collider -> collider.spec().sensor())
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0, 0, 0 | 4.18879 | 'ball', 'radius': 1
            0, 0, 0 | 48      | 'cuboid', 'halfExtents': [1, 2, 3]
            0, 0, 0 | 16.7552 | 'capsule', 'radius': 1, 'halfHeight': 2
            0, 0, 0 | 12.5664 | 'cylinder', 'radius': 1, 'halfHeight': 2
            0, 0, 0 | 4.18879 | 'cone', 'radius': 1, 'halfHeight': 2
            0, 0, 0 | 4.5     | 'convexHull', 'points': [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], 'scale': 3
            0, 0, 0 | 4.5     | 'trimesh', 'points': [[0, 0, 0], [3, 0, 0], [0, 3, 0], [0, 0, 3]], \
                                'triangles': [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]
            0, 0    | 6       | 'polyline', 'points': [[0, 0], [3, 0], [0, 4]], 'closed': true
            0, 0    | 7.14159 | 'compound', 'parts': [{'shape': {'type': 'ball', 'radius': 1}, 'position': [3, 0]}, \
                                {'shape': {'type': 'cuboid', 'halfExtents': [1, 1]}, 'rotation': 1}]
            """)
    void aRigidShapeHasItsVolume(String gravity, double volume, String shape) throws SceneException {
        World world = build("{'gravity': [" + gravity + "], 'rigidBodies': [{'type': 'dynamic', 'colliders': "
                        + "[{'density': 1, 'shape': {'type': " + shape + "}}]}]}")
                .world();
        assertThat(world.rigidBodies().get(0).mass()).isCloseTo(volume, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0, -10, 0 | 0, 3, 0 | 'halfSpace', 'normal': [0, 1, 0]                                  | 0
            0, -10, 0 | 0, 3, 0 | 'heightField', 'heights': [[2, 2, 2], [2, 2, 2]], 'size': [4, 4]  | 2
            0, -10    | 0, 3    | 'heightField', 'heights': [3, 1, 1, 3], 'size': 6                 | 1
            """)
    void aBallRestsOnTerrain(String gravity, String start, String shape, double height) throws SceneException {
        Simulation simulation = build("{'gravity': [" + gravity + "], 'rigidBodies': ["
                + "{'type': 'dynamic', 'position': [" + start
                + "], 'colliders': [{'shape': {'type': 'ball', 'radius': 0.5}}]},"
                + "{'type': 'fixed', 'colliders': [{'shape': {'type': " + shape + "}}]}]}");
        assertThat(run(simulation, 120).world().rigidBodies().get(0).position().y())
                .isCloseTo(height + 0.5, within(0.01));
    }

    @Test
    void aShapeIsTurnedAndThenMoved() throws SceneException {
        SoftBody rope =
                softBody(ROPE + ", 'translation': [5, 0, 0], 'rotation': {'axis': [0, 0, 1], 'angle': 1.5707963268}");
        assertThat(rope.position(2).distanceTo(Vec.of(5, 1, 0))).isLessThan(1e-6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [2, 0]                                   | 0 2
            1                                        | 1
            'all'                                    | 0 1 2
            {'min': [0.5, 0, 0], 'max': [1, 0, 0]}   | 1 2
            {'nearest': [0.6, 3, 0]}                 | 1
            """)
    void aRegionChoosesParticles(String region, String particles) throws SceneException {
        SoftBody rope = softBody(ROPE + ", 'pinned': " + region);
        assertThat(IntStream.range(0, 3).filter(rope.particles()::isPinned).mapToObj(Integer::toString))
                .containsExactly(particles.split(" ", -1));
    }

    @Test
    void copiesStandOnAGridUnderNumberedNames() throws SceneException {
        World world = build("{'softBodies': [{'name': 'a', " + CUBE
                        + ", 'copies': {'counts': [2, 1, 3], 'spacing': [10, 0, 5]}}]}")
                .world();
        assertThat(world.softBodies()).extracting(Body::name).containsExactly("a-0", "a-1", "a-2", "a-3", "a-4", "a-5");
        assertThat(world.softBodies().get(5).position(13)).isEqualTo(Vec.of(10, 0, 10));
    }

    @Test
    void aSceneBuildsTheSameAgainAndUnderAnotherSolver() throws SceneException {
        Scene scene = Scenes.parse("{'settings': {'substeps': 3}, 'softBodies': [{" + CUBE + ", 'pinned': [0]}]}");
        World first = run(build(scene), 5).world();
        assertThat(first.lastStep().substeps()).isEqualTo(3);
        assertThat(run(build(scene), 5).world().stateHash()).isEqualTo(first.stateHash());
        assertThat(build(scene.withSolver("fem")).world().softBodies().get(0).solver())
                .isEqualTo("fem");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'pinned': [0, 3]                                | softBodies[0].pinned[1]: expected a whole number from 0 to 2
            'pinned': {'min': [5, 5, 5], 'max': [6, 6, 6]}  | pinned: expected a box that holds a particle
            'solver': 'fme'                                 | fme
            'masses': [1, 2]                                | softBodies[0]:
            'name': 'hook'                                  | another body is called "hook"
            'attachments': [{'particle': 0, 'body': 'hock'}] | attachments[0].body: unknown value "hock"; did you mean "hook"?
            """)
    void whatRefersToNothingIsRefused(String keys, String message) {
        assertThatThrownBy(() -> build("{'rigidBodies': [{'name': 'hook', 'type': 'fixed'}], 'softBodies': [{" + ROPE
                        + ", " + keys + "}]}"))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(message);
    }

    private static SoftBody softBody(String keys) throws SceneException {
        return build("{'softBodies': [{" + keys + "}]}").world().softBodies().get(0);
    }
}
