package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Snapshot;
import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoupledStateTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSnapshotUndoesEveryChangeAndReplaysThroughASolverSwap(int dimension) {
        try (Fairground fair = new Fairground(world(dimension))) {
            World world = fair.world;
            fair.run(20);
            Snapshot snapshot = world.save();
            String before = world.stateHash();
            String after = swapAndRun(fair);

            fair.motor.setLimits(-1, 1);
            fair.top.setStiffnessScale(3);
            fair.tie.detach();
            fair.wind.remove();
            fair.jelly.forces().reset();
            Joint later = world.join(world.rigidBodies().get(0), fair.jelly.frame(), JointSpec.fixed());
            fair.run(5);
            fair.skeleton.remove();
            world.remove(fair.jelly);
            world.step(STEP);

            world.restore(snapshot);
            assertThat(world.stateHash()).isEqualTo(before);
            assertThat(List.of(
                            fair.motor.exists(),
                            fair.tie.exists(),
                            fair.wind.exists(),
                            fair.top.exists(),
                            !later.exists()))
                    .containsOnly(true);
            assertThat(swapAndRun(fair)).isEqualTo(after);
        }
    }

    private static String swapAndRun(Fairground fair) {
        fair.run(10);
        fair.jelly.setSolver("fem");
        fair.run(20);
        assertThat(fair.motor
                        .firstFrame()
                        .position()
                        .distanceTo(fair.motor.secondFrame().position()))
                .isLessThan(1e-3);
        return fair.world.stateHash();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void neitherThreadsNorReadingChangeABit(int dimension) {
        try (Fairground quiet = new Fairground(world(dimension));
                Fairground watched =
                        new Fairground(Supple.newWorld(WorldSpec.of(dimension).threads(4)))) {
            quiet.run(40);
            for (int step = 0; step < 40; step++) {
                watched.run(1);
                assertThat(watched.top.frame().kineticEnergy()
                                + watched.motor.velocity()
                                + watched.tie.force().x())
                        .isFinite();
                watched.world.restore(watched.world.save());
            }
            assertThat(watched.world.stateHash()).isEqualTo(quiet.world.stateHash());
        }
    }

    /** Vector kernels allocate until they are compiled, so this takes the least that a stretch of steps allocates. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aWarmStepAllocatesNothing(int dimension) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Fairground fair = new Fairground(world(dimension))) {
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 200 && least > 0; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                fair.run(30);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }
}
