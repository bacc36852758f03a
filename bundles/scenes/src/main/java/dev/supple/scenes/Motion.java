package dev.supple.scenes;

import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.StepHook;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** A pose that depends on time alone: keyframes, with a steady drift and spin on top of them. */
final class Motion {
    static final Vocabulary KEYS = Vocabulary.of("keyframes", "loop", "smooth", "velocity", "spin", "parent");
    static final Vocabulary KEYFRAME = Vocabulary.of("time", "position", "rotation");

    private final NavigableMap<Double, Pose> keyframes = new TreeMap<>();
    private final boolean loop;
    private final boolean smooth;
    private final Vec velocity;
    private final Vec spin;
    private final @Nullable Node parent;

    /** Reads a motion that begins at a pose, unless it has a keyframe at time 0. */
    Motion(Node node, Pose start) {
        KEYS.check(node);
        loop = node.get("loop", Node::bool, false);
        smooth = node.get("smooth", Node::bool, false);
        velocity = node.vecOrZero("velocity");
        spin = node.get("spin", Node::angular, Vec.zero(3));
        parent = node.find("parent").orElse(null);
        keyframes.put(0.0, start);
        Pose pose = start;
        double earlier = -1;
        for (Node keyframe : node.items("keyframes")) {
            Node time = KEYFRAME.check(keyframe).get("time");
            time.require(time.notNegative() > earlier, "a time after that of the keyframe before");
            earlier = Math.abs(time.number());
            pose = new Pose(
                    keyframe.get("position", Node::vec, pose.position()),
                    keyframe.get("rotation", Node::rotation, pose.rotation()));
            keyframes.put(earlier, pose);
        }
    }

    Pose at(double time) {
        double period = keyframes.lastKey();
        Pose keyed = keyedAt(loop && period > 0 ? time % period : time);
        return new Pose(
                keyed.position().plus(velocity.times(time)),
                turn(spin.times(time), keyed.dimension()).times(keyed.rotation()));
    }

    /** Returns this motion shifted by an offset, and carried along by its parent's if it names one. */
    DoubleFunction<Pose> path(Vec offset, Stage stage) {
        DoubleFunction<Pose> own = time -> Pose.at(offset).times(at(time));
        if (parent == null) {
            return own;
        }
        DoubleFunction<Pose> carrier = stage.path(parent);
        Pose undoStart = carrier.apply(0).inverse();
        return time -> carrier.apply(time).times(undoStart).times(own.apply(time));
    }

    /** Returns a hook that gives the pose at the end of each step to what can take it. */
    static StepHook driving(DoubleFunction<Pose> path, BooleanSupplier canMove, Consumer<Pose> target) {
        return new StepHook() {
            @Override
            public void beforeStep(World world, double seconds) {
                if (canMove.getAsBoolean()) {
                    target.accept(path.apply(world.time() + seconds));
                }
            }
        };
    }

    private Pose keyedAt(double time) {
        Map.Entry<Double, Pose> before = keyframes.floorEntry(time);
        Map.Entry<Double, Pose> after = keyframes.higherEntry(time);
        Pose from = before.getValue();
        if (after == null) {
            return from;
        }
        Pose to = after.getValue();
        double share = (time - before.getKey()) / (after.getKey() - before.getKey());
        double eased = smooth ? share * share * (3 - 2 * share) : share;
        Vec angle = shortestTurn(to.rotation().times(from.rotation().inverse()));
        return new Pose(
                from.position().plus(to.position().minus(from.position()).times(eased)),
                turn(angle.times(eased), from.dimension()).times(from.rotation()));
    }

    /** Returns a rotation as its axis times its angle. */
    private static Vec shortestTurn(Rotation rotation) {
        Vec axis = Vec.of(rotation.x(), rotation.y(), rotation.z());
        return axis.length() == 0 ? axis : axis.normalized().times(Math.copySign(rotation.angle(), rotation.w()));
    }

    /** Returns the rotation by an axis times an angle. */
    static Rotation turn(Vec angle, int dimension) {
        if (dimension == 2) {
            return Rotation.angle(angle.z());
        }
        return angle.length() == 0 ? Rotation.identity(3) : Rotation.axisAngle(angle, angle.length());
    }
}
