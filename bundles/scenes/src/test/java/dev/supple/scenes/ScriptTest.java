package dev.supple.scenes;

import static dev.supple.scenes.Scenes.ROPE;
import static dev.supple.scenes.Scenes.build;
import static dev.supple.scenes.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Body;
import dev.supple.api.Cluster;
import dev.supple.api.ContactSettings;
import dev.supple.api.FieldSpec;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Motions and actions. */
class ScriptTest {
    private static final String BODIES = "'gravity': [0, 0, 0], 'timestep': 0.1, "
            + "'rigidBodies': [{'name': 'box', 'type': 'dynamic', 'mass': 2}], "
            + "'softBodies': [{'name': 'rope', 'mass': 3, " + ROPE + "}]";

    @ParameterizedTest
    @CsvSource({
        "false, false, 5, 1, 0.25",
        "false, true, 5, 0.625, 0.15625",
        "false, false, 25, 4, 1",
        "true, false, 25, 1, 0.25"
    })
    void keyframesMoveAKinematicBody(boolean loop, boolean smooth, int steps, double x, double angle)
            throws SceneException {
        Simulation simulation = build("{'gravity': [0, -9], 'timestep': 0.1, 'rigidBodies': [{'type': 'kinematic', "
                + "'position': [0, 7], 'motion': {'keyframes': [{'time': 2, 'position': [4, 7], 'rotation': 1}], "
                + "'loop': " + loop + ", 'smooth': " + smooth + "}}]}");
        RigidBody body = run(simulation, steps).world().rigidBodies().get(0);
        assertThat(body.position().distanceTo(Vec.of(x, 7))).isLessThan(1e-6);
        assertThat(body.rotation().angle()).isCloseTo(angle, within(1e-6));
    }

    @Test
    void spinAndDriftFollowTheWorldsTimeAtAnyStep() throws SceneException {
        World world = build(
                        "{'rigidBodies': [{'type': 'kinematic', 'motion': {'spin': [0, 0, 2], 'velocity': [0, 3, 0]}}]}")
                .world();
        for (double seconds : new double[] {0.2, 0.01, 0.29}) {
            world.step(seconds);
        }
        Vec tip = world.rigidBodies().get(0).pose().apply(Vec.of(1, 0, 0));
        assertThat(tip.distanceTo(Vec.of(Math.cos(1), 1.5 + Math.sin(1), 0))).isLessThan(1e-6);
    }

    @Test
    void anActionHappensOnceAndAgainAfterGoingBack() throws SceneException {
        Simulation simulation =
                withActions("{'time': 0.8, 'type': 'addVelocity', 'body': 'rope', 'velocity': [1, 0, 0]}");
        SoftBody rope = simulation.world().softBodies().get(0);
        Snapshot before = run(simulation, 8).world().save();
        for (int pass = 0; pass < 2; pass++) {
            assertThat(rope.momentum().x()).isCloseTo(0, within(1e-5));
            run(simulation, 3);
            assertThat(rope.centerOfMass().x()).isCloseTo(0.5 + 0.3, within(1e-4));
            simulation.world().restore(before);
        }
    }

    @Test
    void actionsChangeTheWorldAndItsBodies() throws SceneException {
        Simulation simulation = withActions("""
                {'time': 0.1, 'type': 'remove', 'body': 'box'},
                {'time': 0, 'type': 'pin', 'body': 'rope', 'particles': 'all'},
                {'time': 0, 'type': 'release', 'body': 'rope', 'particles': [1]},
                {'time': 0, 'type': 'teleport', 'body': 'rope', 'translation': [0, 5, 0], 'rotation': [0, 1, 0, 0]},
                {'time': 0, 'type': 'changeWorld', 'gravity': [0, 0, 1], 'settings': {'substeps': 2}},
                {'time': 0, 'type': 'changeSoftBody', 'body': 'rope', 'material': {'youngModulus': 5}, 'mass': 6},
                {'time': 0, 'type': 'changeRigidBody', 'body': 'box', 'gravityScale': 0, 'velocity': [2, 0, 0]}
                """);
        World world = run(simulation, 1).world();
        SoftBody rope = world.softBodies().get(0);
        assertThat(rope.position(0).distanceTo(Vec.of(1, 5, 0))).isLessThan(1e-6);
        assertThat(rope.particles().isPinned(1)).isFalse();
        assertThat(rope.mass()).isCloseTo(6, within(1e-6));
        assertThat(rope.material().youngModulus()).isEqualTo(5);
        assertThat(rope.material().edgeSoftness()).isEqualTo(Material.ROPE.edgeSoftness());
        assertThat(world.gravity()).isEqualTo(Vec.of(0, 0, 1));
        assertThat(world.settings().substeps()).hasValue(2);
        assertThat(world.rigidBodies().get(0).position().distanceTo(Vec.of(0.2, 0, 0)))
                .isLessThan(1e-6);
        assertThat(run(simulation, 1).world().rigidBodies()).isEmpty();
    }

    @Test
    void actionsWriteDetachAndRemoveParticles() throws SceneException {
        Simulation simulation = build("""
                {'gravity': [0, 0], 'rigidBodies': [{'name': 'wall', 'type': 'fixed'}],
                 'softBodies': [{'name': 'rope', 'attachments': [{'particles': 'all', 'body': 'wall'}],
                   'shape': {'type': 'rope', 'from': [0, 0], 'to': [1, 0], 'count': 3}}],
                 'actions': [
                  {'time': 0, 'type': 'detach', 'body': 'rope', 'from': 'wall'},
                  {'time': 0, 'type': 'setParticles', 'body': 'rope', 'positions': [[0, 1], [1, 1], [2, 1]],
                   'restPositions': [[0, 0], [1, 0], [2, 0]], 'velocities': [[0, 6], [0, 6], [0, 6]]},
                  {'time': 0.02, 'type': 'removeParticles', 'body': 'rope', 'particles': 0}]}
                """);
        SoftBody rope = run(simulation, 5).world().softBodies().get(0);
        assertThat(rope.particleCount()).isEqualTo(2);
        assertThat(rope.centerOfMass().distanceTo(Vec.of(1.5, 1.5))).isLessThan(1e-4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'changeWorld', 'settings': {'substep': 2}            | actions[0].settings.substep: unknown key
            'changeSoftBody', 'body': 'rope', 'mass': 0          | actions[0].mass: mass must be
            'changeSoftBody', 'body': 'rope', 'shapeMatcher': '' | actions[0].shapeMatcher: shapeMatcher must
            'changeSoftBody', 'body': 'box'                      | actions[0].body: expected the name of a soft body
            'changeRigidBody', 'body': 'box', 'velocity': [1]    | actions[0].velocity: expected [x, y, z]
            """)
    void aMistakeInALaterActionShowsBeforeTheRun(String action, String message) {
        assertThatThrownBy(() -> withActions("{'time': 99, 'type': " + action + "}"))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anActionThatTheWorldRefusesNamesItsPlace() throws SceneException {
        Simulation simulation = withActions(
                "{'time': 0, 'type': 'remove', 'body': 'box'}, {'time': 0.1, 'type': 'wake', 'body': 'box'}");
        assertThatThrownBy(() -> run(simulation, 2))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("scene.json:1: actions[1]: ");
    }

    @Test
    void aMotorDrivesAJointToItsLimitAndAnActionSendsItBack() throws SceneException {
        Simulation simulation = build("""
                {'gravity': [0, -10], 'rigidBodies': [{'name': 'rail', 'type': 'fixed'}, {'name': 'lift', 'type': 'dynamic', 'mass': 2}],
                 'joints': [{'name': 'ram', 'type': 'prismatic', 'first': 'rail', 'second': 'lift', 'axis': [0, 1],
                             'limits': {'max': 0.5}, 'motor': {'velocity': 1, 'maxForce': 100}}],
                 'actions': [{'time': 1, 'type': 'changeJoint', 'joint': 'ram',
                              'axes': [{'axis': 'x', 'motor': {'position': 0, 'stiffness': 200, 'damping': 40}}]},
                             {'time': 3, 'type': 'removeJoint', 'joint': 'ram'}]}
                """);
        RigidBody lift = simulation.world().rigidBodies().get(1);
        run(simulation, 15);
        // At 40 m/s² it takes 25 ms to reach its speed, and so lags by 12.5 mm.
        assertThat(lift.position().y()).isCloseTo(0.25 - 0.0125, within(0.005));
        run(simulation, 45);
        assertThat(lift.position().y()).isCloseTo(0.5, within(0.01));
        run(simulation, 120);
        assertThat(lift.position().y()).isCloseTo(-2 * 10 / 200.0, within(0.002));
        assertThat(run(simulation, 1).world().joints()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'particle': 1",
                "'particles': {'nearest': [0, -1]}",
                "'particle': {'particles': [1], 'weights': [1]}"
            })
    void aWeightHangsOnAnAttachmentUntilItIsUndone(String tied) throws SceneException {
        Simulation simulation = build("""
                {'gravity': [0, -10], 'rigidBodies': [{'name': 'weight', 'type': 'dynamic', 'mass': 4, 'position': [0, -1]}],
                 'softBodies': [{'name': 'cord', 'particleMass': 1, 'pinned': [0], 'linearDamping': 30,
                   'shape': {'type': 'rope', 'from': [0, 0], 'to': [0, -1], 'count': 2},
                   'material': {'edgeSoftness': {'stiffness': 500}}}],
                 'actions': [{'time': 2, 'type': 'detach', 'body': 'cord', 'particles': 'all'},
                             {'time': 0, 'type': 'attach', 'body': 'cord', 'to': 'weight',
                """ + tied + "}]}");
        RigidBody weight = run(simulation, 120).world().rigidBodies().get(0);
        assertThat(weight.position().y()).isCloseTo(-1.1, within(0.002));
        run(simulation, 30);
        assertThat(weight.velocity().y()).isCloseTo(-5, within(0.05));
    }

    @Test
    void contactAndRecoverySettingsReachTheWorld() throws SceneException {
        World world = build(
                        "{'contacts': {'pipeline': 'particles', 'recoveryPace': 3}, 'recovery': {'stand-down': false}}")
                .world();
        assertThat(world.contacts().settings())
                .isEqualTo(ContactSettings.DEFAULT.pipeline("particles").recoveryPace(3));
        assertThat(world.recovery().mechanisms()).isNotEmpty().doesNotContain("stand-down");
        assertThatThrownBy(() -> build("{'recovery': {'magic': true}}")).hasMessageContaining("recovery.magic: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rope | 0.6 | 'force', 'force': [2, 0, 0]
            rope | 0.6 | 'force', 'force': [2, 0, 0], 'particles': [0, 2]
            rope | 0.6 | 'force', 'force': [2, 0, 0], 'point': [1, 0, 0], 'radius': 0.7
            box  | 0.6 | 'force', 'force': [2, 0, 0], 'point': [0, 1, 0]
            rope | 2   | 'impulse', 'impulse': [2, 0, 0], 'particles': 1
            box  | 2   | 'impulse', 'impulse': [2, 0, 0]
            rope | 0.5 | 'radialImpulse', 'center': [-0.25, 0, 0], 'strength': 3, 'radius': 0.5
            """)
    void aPushGivesItsMomentum(String name, double momentum, String push) throws SceneException {
        World world = run(
                        withActions("{'time': 0, 'body': '" + name + "', 'type': " + push
                                + "}, {'time': 0.3, 'type': 'resetForces', 'body': '" + name + "'}"),
                        5)
                .world();
        Body body = name.equals("rope")
                ? world.softBodies().get(0)
                : world.rigidBodies().get(0);
        assertThat(body.momentum().x()).isCloseTo(momentum, within(1e-3));
    }

    @Test
    void aFieldCanBeChangedAndRemoved() throws SceneException {
        String wind =
                "{'fields': [{'type': 'wind', 'name': 'w', 'velocity': [1, 0, 0], 'airDensity': 2}], 'timestep': 1, 'actions': [";
        Simulation simulation =
                build(wind + "{'time': 1, 'type': 'changeField', 'field': 'w', 'parameters': {'velocity': [0, 5, 0]}}, "
                        + "{'time': 2, 'type': 'removeField', 'field': 'w'}]}");
        assertThat(run(simulation, 1).world().fields().get(0).spec())
                .isEqualTo(FieldSpec.wind(Vec.of(1, 0, 0)).with("airDensity", 2));
        assertThat(run(simulation, 1).world().fields().get(0).spec())
                .isEqualTo(FieldSpec.wind(Vec.of(0, 5, 0)).with("airDensity", 2));
        assertThat(run(simulation, 1).world().fields()).isEmpty();
        assertThatThrownBy(() ->
                        build(wind + "{'time': 9, 'type': 'changeField', 'field': 'w', 'parameters': {'speed': 1}}]}"))
                .hasMessageContainingAll("actions[0].parameters: ", "speed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'skeleton': [{'particles': 'all', 'bones': ['hand'], 'maxDistance': 0}]",
                "'attachments': [{'particles': 'all', 'body': 'hand'}]",
                "'clusters': [{'particles': {'min': [0, 0], 'max': [1, 0]}, 'motion': {'parent': 'hand'}}]"
            })
    void aRopeFollowsAHandThatAnArmCarries(String link) throws SceneException {
        Simulation simulation = build("""
                {'gravity': [0, -10], 'timestep': 0.05, 'rigidBodies': [
                  {'name': 'arm', 'type': 'kinematic', 'motion': {'spin': 1}},
                  {'name': 'hand', 'type': 'kinematic', 'position': [1, 0], 'motion': {'parent': 'arm', 'velocity': [2, 0]}}],
                 'softBodies': [{'shape': {'type': 'rope', 'from': [0, 0], 'to': [1, 0], 'count': 3},
                """ + link + "}]}");
        Vec end = run(simulation, 20).world().softBodies().get(0).position(2);
        assertThat(end.distanceTo(Vec.of(Math.cos(1), Math.sin(1)).times(3))).isLessThan(1e-4);
    }

    @Test
    void eachCopyGetsItsOwnClustersWhichActionsCanChange() throws SceneException {
        Simulation simulation = build(
                "{'softBodies': [{'name': 'a', 'copies': {'counts': [2, 1, 1], 'spacing': [5, 0, 0]}, " + ROPE
                        + ", 'clusters': [{'name': 'end', 'particles': {'nearest': [1, 0, 0]}, 'stiffnessScale': 2, 'edgeSoftness': 'rigid'}]}], "
                        + "'actions': [{'time': 0, 'type': 'changeCluster', 'cluster': 'end-1', 'pinned': true, 'edgeSoftness': false}]}");
        List<Cluster> clusters = run(simulation, 1).world().softBodies().stream()
                .map(body -> body.clusters().all().get(0))
                .toList();
        assertThat(clusters).allMatch(cluster -> cluster.particles()[0] == 2 && cluster.stiffnessScale() == 2);
        assertThat(clusters).extracting(Cluster::isPinned).containsExactly(false, true);
        assertThat(clusters)
                .extracting(cluster -> cluster.edgeSoftness().isPresent())
                .containsExactly(true, false);
    }

    private static Simulation withActions(String actions) throws SceneException {
        return build("{" + BODIES + ", 'actions': [" + actions + "]}");
    }
}
