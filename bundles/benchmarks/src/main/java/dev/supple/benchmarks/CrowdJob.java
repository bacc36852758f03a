package dev.supple.benchmarks;

import static dev.supple.benchmarks.Workload.STEP_SECONDS;

import dev.supple.api.Attachment;
import dev.supple.api.Cluster;
import dev.supple.api.Joint;
import dev.supple.api.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Jobs on a {@link Crowd}, whose size is the number of things. Those named for steps take ten, with a change in each. */
public enum CrowdJob implements Job {
    ADD_JELLIES,
    REMOVE_JELLIES,
    ADD_BALLS,
    REMOVE_BALLS,
    FIND_BY_NAME,
    CAST_RAYS,
    JOIN,
    UNJOIN,
    REMOVE_JOINED_BALLS,
    ATTACH,
    DETACH,
    REMOVE_ATTACHED_BALLS,
    PIN,
    ADD_CLUSTERS,
    /** Turns on shape matching in each cluster. */
    MATCH_CLUSTERS,
    REMOVE_CLUSTERS,
    SAVE_AND_LOAD_JELLIES,
    STEP_JELLIES,
    STEP_ADDING_A_JELLY,
    STEP_REMOVING_A_JELLY,
    STEP_JOINTS,
    STEP_ADDING_A_JOINT,
    STEP_ATTACHMENTS,
    STEP_ADDING_AN_ATTACHMENT,
    STEP_SHEET,
    STEP_ADDING_A_PIN,
    /** Each cluster has a force on it. */
    STEP_CLUSTERS,
    STEP_ADDING_A_CLUSTER;

    private static final int STEPS = 10;

    @Override
    public Work prepare(World world, int count, Path folder) throws IOException {
        Crowd crowd = new Crowd(world, count);
        Work work = switch (this) {
            case ADD_JELLIES ->
                () -> {
                    crowd.all(crowd::jelly);
                    world.prepare();
                };
            case REMOVE_JELLIES -> each(crowd.all(crowd::jelly), world::remove);
            case ADD_BALLS -> () -> crowd.all(crowd::ball);
            case REMOVE_BALLS -> each(crowd.balls(), world::remove);
            case FIND_BY_NAME -> each(crowd.balls(), ball -> Job.found(world.rigidBody(ball.name())));
            case CAST_RAYS -> each(crowd.balls(), crowd::castRayAt);
            case JOIN -> each(crowd.withBalls().numbers(), crowd::joint);
            case UNJOIN -> each(crowd.all(crowd::joint), Joint::remove);
            case REMOVE_JOINED_BALLS -> each(crowd.with(crowd::joint).balls(), world::remove);
            case ATTACH -> each(crowd.withBalls().withSheet().numbers(), crowd::attachment);
            case DETACH -> each(crowd.all(crowd::attachment), Attachment::detach);
            case REMOVE_ATTACHED_BALLS -> each(crowd.with(crowd::attachment).balls(), world::remove);
            case PIN -> each(crowd.withSheet().numbers(), crowd::pin);
            case ADD_CLUSTERS -> each(crowd.withSheet().numbers(), crowd::cluster);
            case MATCH_CLUSTERS -> each(crowd.all(crowd::cluster), cluster -> cluster.setShapeMatching(true));
            case REMOVE_CLUSTERS -> each(crowd.all(crowd::cluster), Cluster::remove);
            case SAVE_AND_LOAD_JELLIES -> {
                crowd.all(crowd::jelly);
                yield () -> {
                    world.save(folder.resolve("crowd.supple"));
                    world.load(folder.resolve("crowd.supple"));
                };
            }
            case STEP_JELLIES -> steps(crowd.with(crowd::jelly), step -> {});
            case STEP_ADDING_A_JELLY -> steps(crowd.with(crowd::jelly), step -> crowd.jelly(count + step));
            case STEP_REMOVING_A_JELLY -> {
                var jellies = crowd.all(crowd::jelly);
                yield steps(crowd, step -> world.remove(jellies.get(step)));
            }
            case STEP_JOINTS -> steps(crowd.with(crowd::joint), step -> {});
            case STEP_ADDING_A_JOINT -> steps(crowd.with(crowd::joint), crowd::joint);
            case STEP_ATTACHMENTS -> steps(crowd.with(crowd::attachment), step -> {});
            case STEP_ADDING_AN_ATTACHMENT -> steps(crowd.with(crowd::attachment), crowd::attachment);
            case STEP_SHEET -> steps(crowd.withSheet(), step -> {});
            case STEP_ADDING_A_PIN -> steps(crowd.withSheet(), step -> crowd.pin(1 + step));
            case STEP_CLUSTERS -> steps(crowd.with(crowd::pushedCluster), step -> {});
            case STEP_ADDING_A_CLUSTER -> steps(crowd.with(crowd::pushedCluster), crowd::pushedCluster);
        };
        world.step(STEP_SECONDS);
        return work;
    }

    private static <T> Work each(List<T> things, Consumer<T> action) {
        return () -> things.forEach(action);
    }

    private static Work steps(Crowd crowd, IntConsumer change) {
        return () -> IntStream.range(0, STEPS).forEach(step -> {
            change.accept(step);
            crowd.world.step(STEP_SECONDS);
        });
    }
}
