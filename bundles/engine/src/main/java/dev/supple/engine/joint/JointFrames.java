package dev.supple.engine.joint;

import dev.supple.api.JointSpec;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.Rotation;
import dev.supple.api.Vec;
import dev.supple.engine.state.WorldState;

/** Turns the anchors and axis that a user gives in the world into a frame in each body. */
final class JointFrames {
    private JointFrames() {}

    /** Returns the spec with its local frames. */
    static JointSpec resolve(JointSpec spec, RigidBody first, RigidBody second, WorldState world) {
        if (spec.firstLocalFrame().isPresent()) {
            world.requireDimension(
                    "the joint's frame", spec.firstLocalFrame().get().dimension());
            return spec;
        }
        boolean spans = spec.kind() == JointSpec.Kind.SPRING || spec.kind() == JointSpec.Kind.ROPE;
        Vec onFirst = spec.firstAnchor().orElse(spans ? first.position() : second.position());
        Vec onSecond = spec.secondAnchor().orElse(second.position());
        world.requireDimension("the joint's anchor", onFirst.dimension());
        Rotation axes = spec.axis().map(axis -> aligning(axis, spec, world)).orElse(Rotation.identity(world.dimension));
        return spec.localFrames(
                first.pose().inverse().times(new Pose(onFirst, axes)),
                second.pose().inverse().times(new Pose(onSecond, axes)));
    }

    private static Rotation aligning(Vec axis, JointSpec spec, WorldState world) {
        world.requireDimension("the joint's axis", axis.dimension());
        if (world.dimension == 2) {
            return Rotation.angle(StrictMath.atan2(axis.y(), axis.x()));
        }
        Vec from = spec.kind() == JointSpec.Kind.PRISMATIC ? Vec.of(1, 0, 0) : Vec.of(0, 0, 1);
        Vec halfway = from.plus(axis);
        if (halfway.length() < 1e-9) {
            return Rotation.quaternion(0, 1, 0, 0);
        }
        Vec normal = from.cross(halfway);
        return Rotation.quaternion(normal.x(), normal.y(), normal.z(), from.dot(halfway));
    }
}
