package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.supple.api.CellPlasticity;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.StepReport;
import dev.supple.api.Supple;
import dev.supple.api.Tearing;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

/** The promises of a step for every kind of soft body at once: the same bits however it is run, and no garbage. */
class RepeatabilityTest {
    private static World meadow(WorldSpec spec) {
        World world = Supple.newWorld(spec);
        world.add(RigidBodySpec.fixed().collider(Shape.cuboid(50, 0.5, 50)).at(0, -0.5, 0));
        List<SoftBodySpec> kinds = List.of(
                SoftBodySpec.cuboid(Vec.of(0.2, 0.2, 0.2), 3, 3, 3).mass(5),
                SoftBodySpec.sphere(0.2, 1).volumeFactor(1.2),
                SoftBodySpec.sphere(0.2, 1).volumePreservation(false).shapeMatching(true),
                SoftBodySpec.cuboid(Vec.of(0.2, 0.2, 0.2), 4, 3, 3)
                        .material(Material.JELLY
                                .cellPlasticity(CellPlasticity.beyond(0.02))
                                .tearing(Tearing.atStrain(5))),
                SoftBodySpec.cuboid(Vec.of(0.2, 0.2, 0.2), 3, 3, 3)
                        .material(Material.RUBBER)
                        .solver("fem"),
                SoftBodySpec.cloth(0.5, 0.5, 13, 9).pinned(0, 8),
                SoftBodySpec.rope(Vec.zero(3), Vec.of(0.5, 0, 0), 12)
                        .material(Material.ROPE.tearing(Tearing.atForce(1e4)))
                        .pinned(0));
        for (int kind = 0; kind < kinds.size(); kind++) {
            for (int copy = 0; copy < (kind < 3 ? 9 : 1); copy++) {
                world.add(kinds.get(kind)
                        .at(kind, 0.25 + 0.01 * copy, copy)
                        .linearDamping(2)
                        .canSleep(false));
            }
        }
        return world;
    }

    private static String hashAfterASecond(WorldSpec spec) {
        try (World world = meadow(spec)) {
            run(world, 1);
            return world.stateHash();
        }
    }

    @Test
    void threadsAndExecutorsChangeNoBitAndLeaveNoThread() {
        String alone = hashAfterASecond(WorldSpec.of(3));
        assertThat(hashAfterASecond(WorldSpec.of(3).threads(2))).isEqualTo(alone);
        assertThat(hashAfterASecond(WorldSpec.of(3).threads(8))).isEqualTo(alone);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("supple-worker"));
        ExecutorService host = Executors.newFixedThreadPool(2);
        assertThat(hashAfterASecond(WorldSpec.of(3).threads(3).executor(host))).isEqualTo(alone);
        host.shutdown();
        assertThat(hashAfterASecond(WorldSpec.of(3).threads(3).executor(host))).isEqualTo(alone);
    }

    @Test
    void splittingOneLargeBodyChangesNoBit() {
        for (SoftBodySpec large : List.of(
                SoftBodySpec.cloth(2, 2, 190, 181).pinned(0, 180),
                SoftBodySpec.cuboid(Vec.of(1, 1, 1), 18, 17, 16)
                        .material(Material.JELLY)
                        .pinned(0))) {
            assertThat(hashAfterAFewSubsteps(large, 3)).isEqualTo(hashAfterAFewSubsteps(large, 1));
        }
    }

    private static String hashAfterAFewSubsteps(SoftBodySpec body, int threads) {
        try (World world = Supple.newWorld(WorldSpec.of(3).threads(threads))) {
            world.setSettings(world.settings().substeps(4).iterations(2));
            world.add(body);
            for (int step = 0; step < 3; step++) {
                world.step(STEP);
            }
            return world.stateHash();
        }
    }

    @Test
    void rebindingAndReadingAtEveryStepChangeNoBit() {
        try (World world = meadow(WorldSpec.of(3))) {
            for (int step = 0; step < 60; step++) {
                world.step(STEP);
                for (SoftBody body : world.softBodies()) {
                    body.setSolver(body.solver());
                    assertThat(body.energy()).isFinite();
                }
            }
            world.step(STEP);
            try (World undisturbed = meadow(WorldSpec.of(3))) {
                run(undisturbed, 1 + STEP);
                for (SoftBody body : undisturbed.softBodies()) {
                    assertThat(world.softBody(body.name()).orElseThrow().positions())
                            .as(body.name())
                            .isEqualTo(body.positions());
                }
            }
        }
    }

    /** Code allocates until it is compiled, so this takes the least that a stretch of steps allocates. */
    @Test
    void aWarmStepAndARollbackAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (World world = meadow(WorldSpec.of(3))) {
            run(world, 1);
            Snapshot snapshot = world.save();
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 100 && least > 0; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                world.save(snapshot);
                for (int step = 0; step < 10; step++) {
                    world.step(STEP);
                }
                world.restore(snapshot);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
            assertThat(world.lastStep().millis(StepReport.Phase.SOLVE)).isPositive();
        }
    }
}
