package dev.supple.scenes;

import static dev.supple.scenes.Scenes.build;
import static dev.supple.scenes.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.supple.api.Bounds;
import dev.supple.api.Mesh;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.meshfiles.MeshFiles;
import dev.supple.meshfiles.Rig;
import dev.supple.scenes.export.Export;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mesh files in scenes, and exports. */
class MeshScenesTest {
    private static final Path ROOT = Path.of(System.getProperty("supple.root"));

    @TempDir
    Path folder;

    @Test
    void aPinHoldsTheVertexMeantOfAMeshSplitForDrawing() throws Exception {
        Simulation simulation = run(
                build("{'softBodies': [{'pinned': [1700], 'shape': {'type': 'trimesh', 'scale': 0.01, 'file': '"
                        + shared("Fox.gltf") + "'}}]}"),
                10);
        SoftBody fox = simulation.world().softBodies().get(0);
        Mesh given = MeshFiles.read(Path.of(shared("Fox.gltf")));
        assertThat(fox.particleCount()).isEqualTo(290);
        assertThat(fox.skins().get(0).mesh().uvs().orElseThrow().values())
                .isEqualTo(given.uvs().orElseThrow().values());
        ResultFile.write(folder.resolve("fox.json"), simulation, "supple", 1, new double[0]);
        JsonNode positions =
                new ObjectMapper().readTree(folder.resolve("fox.json").toFile()).at("/softBodies/0/positions");
        assertThat(positions).hasSize(3 * 1728);
        assertThat(positions.get(3 * 1700 + 1).asDouble())
                .isCloseTo(0.01 * given.position(1700).y(), within(1e-6));
        assertThat(fox.centerOfMass().y()).isLessThan(0.4);
    }

    @Test
    void aRigHasItsPublishedClips() throws Exception {
        Rig rig = MeshFiles.readRig(Path.of(shared("Fox.gltf")));
        assertThat(rig.bindPoses()).hasSize(24);
        assertThat(rig.clips().stream().mapToDouble(rig::duration).toArray())
                .containsExactly(new double[] {3.417, 0.708, 1.158}, within(1e-3));
    }

    @Test
    void aGmshGroupIsARegion() throws Exception {
        SoftBody beams = build("{'softBodies': [{'pinned': {'group': 'fixed'}, 'shape': {'type': 'tetmesh', 'file': '"
                        + shared("beams.msh") + "'}}]}")
                .world()
                .softBodies()
                .get(0);
        int[] pinned = IntStream.range(0, beams.particleCount())
                .filter(beams.particles()::isPinned)
                .toArray();
        assertThat(pinned)
                .isNotEmpty()
                .isEqualTo(MeshFiles.read(Path.of(shared("beams.msh"))).group("fixed"));
    }

    /** The first third of a second holds the impact, which is where a flawed mesh would blow up. */
    @Test
    void everyFileFromOtherToolsLandsInOnePiece() throws Exception {
        List<Path> files;
        try (Stream<Path> all = Files.list(Path.of(shared("spot.obj")).getParent())) {
            files = all.filter(file -> !MeshFiles.extension(file).matches("md|txt|png|bin|ele"))
                    .sorted()
                    .toList();
        }
        assertThat(files).hasSize(37);
        for (Path file : files) {
            Mesh mesh = MeshFiles.read(file);
            DoubleSummaryStatistics range = Arrays.stream(mesh.positions()).summaryStatistics();
            Mesh sized = mesh.scaled(1 / (range.getMax() - range.getMin()));
            try (World world = Supple.newWorld()) {
                SoftBody body = world.add(mesh.cellCount() > 0 ? SoftBodySpec.solid(sized) : SoftBodySpec.shell(sized));
                Bounds start = body.bounds();
                world.add(RigidBodySpec.fixed()
                        .collider(Shape.halfSpace(Vec.of(0, 1, 0)))
                        .at(0, start.min().y() - 0.1, 0));
                IntStream.range(0, 20).forEach(step -> world.step(1.0 / 60));
                assertThat(world.faults()).as("%s", file).isEmpty();
                assertThat(body.bounds().size().length())
                        .as("%s", file)
                        .isLessThan(1.5 * start.size().length());
                assertThat(body.bounds().min().y())
                        .as("%s", file)
                        .isGreaterThan(start.min().y() - 0.11);
            }
        }
    }

    /** At 0.5 s each of two joints, 0.4 m apart, is bent by 0.6 rad. */
    @Test
    void anAnimationMovesAScaledAndPlacedBody() throws Exception {
        SoftBody tentacle = run(
                        build(
                                "{'softBodies': [{'translation': [5, 0, 0], 'animation': {'clip': 'wave', 'maxDistance': 0}, 'shape': "
                                        + "{'type': 'trimesh', 'scale': 2, 'file': '"
                                        + named(ROOT.resolve("distribution/examples/meshes/tentacle.gltf")) + "'}}]}"),
                        30)
                .world()
                .softBodies()
                .get(0);
        Vec tip = tentacle.position(64).plus(tentacle.position(68)).times(0.5);
        Vec expected = Vec.of(5 - 0.8 * (Math.sin(0.6) + Math.sin(1.2)), 0.8 * (1 + Math.cos(0.6) + Math.cos(1.2)), 0);
        assertThat(tip.distanceTo(expected)).isLessThan(1e-4);
    }

    @Test
    void exportsAreReadBackAsTheWorldWas() throws Exception {
        Simulation simulation = build("""
                {'rigidBodies': [{'type': 'dynamic', 'position': [9, 0, 0], 'colliders': [{'shape': {'type': 'cuboid', 'halfExtents': [1, 1, 1]}}]}],
                 'softBodies': [{'name': 'a<b', 'shape': {'type': 'cuboid', 'halfExtents': [1, 1, 1], 'counts': [5, 2, 2]}}],
                 'actions': [{'time': 0.04, 'type': 'cut', 'plane': {'normal': [1, 0, 0]}}]}
                """);
        World world = simulation.world();
        Export glb = Export.to(folder.resolve("run.glb"), world);
        Export pvd = Export.to(folder.resolve("run.pvd"), world);
        for (int step = 0; step <= 6; step++) {
            glb.record();
            pvd.record();
            run(simulation, step < 6 ? 1 : 0);
        }
        glb.finish();
        pvd.finish();
        // The two pieces are hidden at the start, so the file at rest holds the whole block and the rigid box.
        assertThat(MeshFiles.read(folder.resolve("run.glb")).faceCount()).isEqualTo(36 + 12);
        Rig rig = MeshFiles.readRig(folder.resolve("run.glb"));
        assertThat(rig.poses("simulation", 0.1)
                        .get(1)
                        .position()
                        .distanceTo(world.rigidBodies().get(0).position()))
                .isLessThan(1e-5);
        Mesh last = MeshFiles.read(folder.resolve("run_frames/000006.vtu"));
        assertThat(last.cellCount()).isEqualTo(20);
        assertThat(last.position(0)).isEqualTo(world.softBodies().get(0).position(0));
    }

    private static String shared(String name) {
        Path file = ROOT.resolve("../shared/meshes").resolve(name);
        assumeTrue(Files.exists(file) || Boolean.getBoolean("supple.requireAll"), "needs ../shared/meshes");
        return named(file);
    }

    private static String named(Path file) {
        return file.toAbsolutePath().toString().replace('\\', '/');
    }
}
