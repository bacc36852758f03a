package dev.supple.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.viewer.Client.Picture;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A program's own world, stepped by the test. */
@ParameterizedClass
@ValueSource(ints = {2, 3})
@Timeout(120)
class ViewerTest {
    private final World world;
    private final Viewer viewer;
    private final Client client;
    private final SoftBody jelly;

    ViewerTest(int dimension) {
        world = Supple.newWorld(WorldSpec.of(dimension));
        SoftBodySpec block = dimension == 2
                ? SoftBodySpec.grid(Vec.of(0.1, 0.1), 3, 3)
                : SoftBodySpec.cuboid(Vec.of(0.1, 0.1, 0.1), 3, 3, 3);
        jelly = world.add(
                block.at(at(0, 0.2)).material(Material.JELLY).linearDamping(5).canSleep(false));
        world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(at(0, 1))));
        viewer = Viewer.show(world);
        client = new Client(viewer.address());
    }

    @AfterEach
    void close() {
        viewer.close();
        world.close();
    }

    @Test
    void watchingChangesNoBit() {
        Snapshot start = world.save();
        String request = "{'layers': ['STRESS', 'CONTACTS', 'PINS'], 'markerSize': 0.1}";
        CompletableFuture<Picture> watched =
                CompletableFuture.supplyAsync(() -> client.await(request, each -> each.steps() > 20));
        while (!watched.isDone()) {
            run(1);
        }
        int steps = (int) world.stepCount();
        String hash = world.stateHash();

        world.restore(start);
        run(steps);

        assertThat(watched.join().at("/player"))
                .as("the program steps, not the page")
                .isEmpty();
        assertThat(world.stateHash()).isEqualTo(hash);
    }

    @Test
    void anUnwatchedViewerAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // A kernel allocates while the JIT compiles it anew, which can outlast thousands of such small steps.
        for (int attempt = 0; attempt < 100_000 && least > 0; attempt++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            run(1);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void bodiesThatComeAndGoReachThePage() {
        String knowing = "{'structure': " + whilePaused(client::frame).at("/structure") + "}";
        world.remove(jelly);
        world.add(RigidBodySpec.dynamic().at(at(2, 3)).collider(Shape.ball(1)));

        Picture picture = whilePaused(() -> client.await(knowing, any -> true));

        assertThat(picture.at("/panes/0/bodies/soft")).isEmpty();
        assertThat(picture.at("/panes/0/bodies/rigid/1/parts/0/shape/type").asText())
                .isEqualTo("ball");
        assertThat(picture.number("/panes/0/poses", 8)).isEqualTo(3);
    }

    @Test
    void aSoftBodyIsLiftedStopsAtTheGroundAndIsLetGo() {
        tell("{'type': 'grab', 'body': 0, 'particle': 0}");
        tell("{'type': 'pull', 'to': [1, 2, 0]}");
        hold(60);
        assertThat(jelly.position(0).distanceTo(at(1, 2))).isLessThan(0.001);
        assertThat(jelly.centerOfMass().distanceTo(at(1, 2))).isLessThan(0.4);

        tell("{'type': 'pull', 'to': [3, -0.2, 0]}");
        hold(60);
        assertThat(jelly.position(0).x()).isCloseTo(3, within(0.001));
        assertThat(jelly.position(0).y()).isBetween(0.0, 0.05);

        tell("{'type': 'release'}");
        assertThat(jelly.particles().isPinned(0)).isFalse();
    }

    @Test
    void aDragGoesOnWithThePieceThatIsCutOff() {
        SoftBody rope = world.add(SoftBodySpec.rope(at(2, 1), at(3, 1), 21).pinned(0));
        tell("{'type': 'grab', 'body': 2, 'particle': 20}");
        hold(5);

        tell("{'type': 'cut', 'from': [2.71, -9, -9], 'to': [2.71, 9, -9], 'eye': [2.71, 1, 9]}");
        tell("{'type': 'pull', 'to': [5, 2, 0]}");
        hold(60);

        assertThat(world.softBodies()).hasSize(3);
        SoftBody piece = world.softBodies().get(2);
        int held = piece.particles().nearest(at(5, 2));
        assertThat(piece.position(held).distanceTo(at(5, 2))).isLessThan(0.001);
        assertThat(rope.bounds().max().x()).isLessThan(3);
        tell("{'type': 'release'}");
        assertThat(piece.particles().isPinned(held)).isFalse();
    }

    @Test
    void linksAreDrawnAtTheirThicknessUnlessHidden() {
        double[] corners = Stream.of(at(2, 1), at(3, 1), at(3, 2))
                .flatMapToDouble(each -> Arrays.stream(each.toArray()))
                .toArray();
        world.add(SoftBodySpec.structure(
                Lattice.of(world.dimension(), corners),
                List.of(
                        Link.rod(0, 1).hidden(true),
                        Link.rod(1, 2).thickness(0.5),
                        Link.cable(2, 0).collides(false).thickness(0.25))));

        Picture picture = whilePaused(client::frame);

        String radii = "/panes/0/bodies/soft/1/wireRadii";
        assertThat(picture.at(radii + "/length").asInt()).isEqualTo(2);
        assertThat(List.of(picture.number(radii, 0), picture.number(radii, 1))).containsExactly(0.25f, 0.125f);
    }

    @Test
    void aPinStaysWhereItIsLeft() {
        jelly.particles().pin(0);
        tell("{'type': 'grab', 'body': 0, 'particle': 0}");
        tell("{'type': 'pull', 'to': [0, 1, 0]}");
        hold(5);
        tell("{'type': 'release'}");
        Vec left = jelly.position(0);

        run(30);

        assertThat(left.y()).isGreaterThan(0.5);
        assertThat(jelly.position(0).distanceTo(left)).isLessThan(1e-5);
    }

    @ParameterizedTest
    @EnumSource(names = {"DYNAMIC", "KINEMATIC", "FIXED"})
    void aRigidBodyFollowsByThePointThatWasTaken(RigidBodyType type) {
        RigidBody ball = world.add(RigidBodySpec.of(type).at(at(3, 0.5)).collider(Shape.ball(0.5)));
        tell("{'type': 'grab', 'body': 2, 'point': [0.5, 0, 0]}");
        tell("{'type': 'pull', 'to': [5, 3, 0]}");

        hold(180);

        assertThat(ball.pose().apply(at(0.5, 0)).distanceTo(at(5, 3))).isLessThan(0.02);
    }

    @Test
    void aDragEndsWithItsPageItsViewerOrItsBody() throws InterruptedException {
        tell("{'type': 'grab', 'body': 0, 'particle': 0}");
        do {
            Thread.sleep(50);
            run(1);
        } while (jelly.particles().isPinned(0));

        SoftBody rope = world.add(SoftBodySpec.rope(at(5, 1), at(6, 1), 3));
        tell("{'type': 'grab', 'body': 2, 'particle': 0}");
        run(1);
        world.remove(rope);
        run(1);

        tell("{'type': 'grab', 'body': 0, 'particle': 0}");
        run(1);
        assertThat(jelly.particles().isPinned(0)).isTrue();
        viewer.close();
        run(1);
        assertThat(jelly.particles().isPinned(0)).isFalse();
    }

    private Vec at(double x, double y) {
        return Vec.in(world.dimension(), x, y, 0);
    }

    private void run(int steps) {
        for (int step = 0; step < steps; step++) {
            world.step(1.0 / 60);
        }
    }

    /** Steps as a page with the button down would see it. */
    private void hold(int steps) {
        for (int done = 0; done < steps; done += 5) {
            whilePaused(client::frame);
            run(5);
        }
    }

    private void tell(String command) {
        assertThat(whilePaused(() -> client.ask(command))).isEmpty();
    }

    private <T> T whilePaused(Supplier<T> page) {
        CompletableFuture<T> answer = CompletableFuture.supplyAsync(page);
        while (!answer.isDone()) {
            viewer.refresh();
            LockSupport.parkNanos(1_000_000);
        }
        return answer.join();
    }
}
