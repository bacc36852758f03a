package dev.supple.scenes;

import static dev.supple.scenes.Scenes.ROPE;
import static dev.supple.scenes.Scenes.build;
import static dev.supple.scenes.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.supple.api.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Result files and probes. */
class OutputTest {
    @TempDir
    Path folder;

    @Test
    void aResultHoldsEveryBodyAfterTheLastStep() throws Exception {
        Simulation simulation = run(
                build("{'gravity': [0, 0, 0], 'timestep': 0.5, 'rigidBodies': [{'name': 'a\\'b', 'type': 'fixed'}], "
                        + "'softBodies': [{'name': 'rope', 'velocity': [0, 2, 0], " + ROPE + "}]}"),
                2);
        JsonNode result = resultOf(simulation);
        assertThat(result.get("stateHash").asText())
                .isEqualTo(simulation.world().stateHash());
        assertThat(result.get("stepMillis")).hasToString("[0.5,0.25]");
        assertThat(result.at("/rigidBodies/0/name").asText()).isEqualTo("a\"b");
        assertThat(result.at("/rigidBodies/0/rotation")).hasToString("[0.0,0.0,0.0,1.0]");
        JsonNode rope = result.at("/softBodies/0");
        assertThat(rope.get("solver").asText()).isEqualTo("constraints");
        assertThat(rope.get("initialPositions")).hasToString("[0.0,0.0,0.0,0.5,0.0,0.0,1.0,0.0,0.0]");
        assertThat(rope.at("/positions/7").asDouble()).isCloseTo(2, within(1e-4));
        assertThat(rope.at("/velocities/7").asDouble()).isCloseTo(2, within(1e-4));
        assertThat(rope.get("surface")).hasToString("[0,1,1,2]");
        assertThat(rope.get("cells")).isEmpty();
    }

    @Test
    void aRotationIsAnAngleIn2d() throws Exception {
        JsonNode result = resultOf(build("{'gravity': [0, 0], 'rigidBodies': [{'type': 'fixed', 'rotation': -2}]}"));
        assertThat(result.at("/rigidBodies/0/rotation").asDouble()).isCloseTo(-2, within(1e-12));
        assertThat(result.at("/rigidBodies/0/position")).hasSize(2);
    }

    @Test
    void probesRecordAHangingSpring() throws Exception {
        Simulation simulation = build("""
                {'gravity': [0, -10], 'softBodies': [{'name': 'spring', 'particleMass': 1, 'pinned': [0], 'linearDamping': 9,
                   'shape': {'type': 'rope', 'from': [0, 0], 'to': [0, -1], 'count': 2},
                   'material': {'edgeSoftness': {'stiffness': 100}}, 'canSleep': false}],
                 'probes': [{'name': 'end', 'type': 'position', 'body': 'spring', 'particles': [1], 'every': 60},
                            {'name': 'edge', 'type': 'element', 'body': 'spring', 'index': 0},
                            {'name': 'pin', 'type': 'reaction', 'body': 'spring'},
                            {'name': 'energy', 'type': 'energy', 'body': 'spring'}]}
                """);
        sampleFor(simulation, 240);
        assertThat(simulation.probes().write(folder)).hasSize(4);
        assertThat(Files.readAllLines(folder.resolve("end.csv"))).hasSize(5).startsWith("time,x,y");
        assertThat(lastRow("end")).containsExactly(new double[] {4, 0, -1.1}, within(1e-3));
        assertThat(lastRow("edge")[1]).isCloseTo(10, withinPercentage(1));
        assertThat(lastRow("pin")[2]).isCloseTo(20, withinPercentage(1));
        assertThat(lastRow("energy")[3]).isCloseTo(0.5, withinPercentage(2));
    }

    @Test
    void aSeriesFollowsARewindAndEndsWithItsBody() throws Exception {
        Simulation simulation = build("{'timestep': 0.25, 'softBodies': [{'name': 'a', " + ROPE + "}], "
                + "'actions': [{'time': 1, 'type': 'remove', 'body': 'a'}], "
                + "'probes': [{'name': 'v', 'type': 'velocity', 'body': 'a'}]}");
        sampleFor(simulation, 1);
        Snapshot snapshot = simulation.world().save();
        sampleFor(simulation, 2);
        simulation.world().restore(snapshot);
        sampleFor(simulation, 5);
        simulation.probes().write(folder);
        assertThat(Files.readAllLines(folder.resolve("v.csv"))).hasSize(5);
        assertThat(lastRow("v")).containsExactly(new double[] {1, 0, -9.81, 0}, within(1e-3));
    }

    @Test
    void aProbesNameCannotLeaveTheFolder() {
        assertThatThrownBy(() -> build("{'probes': [{'name': '../a', 'type': 'effort'}]}"))
                .hasMessageContaining("probes[0].name: expected a file name");
    }

    /** Beam theory gives 14.7 mm, 49.05 N·m at the clamp and 5.1 Hz. */
    @Test
    void aStaticSolveAndModesMatchBeamTheory() throws Exception {
        Simulation simulation = build("""
                {'softBodies': [{'name': 'beam', 'solver': 'fem', 'fem': {'element': 'enhanced'}, 'density': 1000,
                   'shape': {'type': 'cuboid', 'center': [0.5, 0, 0], 'halfExtents': [0.5, 0.05, 0.05], 'counts': [21, 3, 3]},
                   'material': {'youngModulus': 1e8}, 'pinned': {'min': [0, -1, -1], 'max': [0, 1, 1]}}],
                 'actions': [{'time': 0, 'type': 'solveStatic', 'body': 'beam'}],
                 'probes': [{'name': 'tip', 'type': 'position', 'body': 'beam', 'particles': {'nearest': [1, 0, 0]}},
                            {'name': 'clamp', 'type': 'reactionTorque', 'body': 'beam'},
                            {'name': 'modes', 'type': 'modes', 'body': 'beam', 'count': 2},
                            {'name': 'shape', 'type': 'modeShape', 'body': 'beam', 'index': 0},
                            {'name': 'solver', 'type': 'solver', 'body': 'beam'}]}
                """);
        sampleFor(simulation, 1);
        simulation.probes().write(folder);
        assertThat(lastRow("tip")[2]).isCloseTo(-0.0147, withinPercentage(10));
        assertThat(lastRow("clamp")[3]).isCloseTo(49.05, withinPercentage(1));
        assertThat(lastRow("modes")[1]).isCloseTo(5.1, withinPercentage(5));
        assertThat(lastRow("shape")).hasSize(1 + 3 * 21 * 9);
        assertThat(lastRow("solver")[6]).isEqualTo(1);
    }

    private static void sampleFor(Simulation simulation, int steps) {
        for (int step = 0; step < steps; step++) {
            simulation.step();
            simulation.probes().sample();
        }
    }

    private double[] lastRow(String probe) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(probe + ".csv"));
        return Arrays.stream(lines.get(lines.size() - 1).split(",", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private JsonNode resultOf(Simulation simulation) throws IOException {
        Path file = folder.resolve("result.json");
        ResultFile.write(file, simulation, "supple", 1, new double[] {0.5, 0.25});
        return new ObjectMapper().readTree(file.toFile());
    }
}
