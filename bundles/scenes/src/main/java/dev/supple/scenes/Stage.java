package dev.supple.scenes;

import dev.supple.api.Body;
import dev.supple.api.Cluster;
import dev.supple.api.Field;
import dev.supple.api.Joint;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodyType;
import dev.supple.api.SoftBody;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;

/** A world that a scene is being built into, with the names given so far. */
final class Stage {
    /** The particles so far. Reading the scene counted all but those of meshes, which only building tells. */
    final Census built = new Census();

    private final World world;
    private final Map<String, Body> bodies = new HashMap<>();
    private final Map<String, Cluster> clusters = new HashMap<>();
    private final Map<String, Joint> joints = new HashMap<>();
    private final Map<String, Field> fields = new HashMap<>();
    private final Map<RigidBody, DoubleFunction<Pose>> paths = new HashMap<>();
    private final List<Runnable> connections = new ArrayList<>();

    Stage(World world) {
        this.world = world;
    }

    World world() {
        return world;
    }

    /** Notes the name of a new body, if its entry gives one. */
    <B extends Body> B register(Node entry, B body) {
        if (entry.has("name")) {
            name(entry.get("name"), body.name(), body);
        }
        return body;
    }

    void register(Node entry, Cluster cluster) {
        RigidBody frame = register(entry, cluster.frame());
        if (entry.has("name")) {
            clusters.put(frame.name(), cluster);
        }
    }

    private void name(Node place, String name, Body body) {
        if (bodies.put(name, body) != null) {
            throw place.mistake("expected a name of its own, but another body is called " + Node.quoted(name));
        }
    }

    void name(Node name, Joint joint) {
        name.require(joints.put(name.text(), joint) == null, "a name that no other joint has");
    }

    void name(Node name, Field field) {
        name.require(fields.put(name.text(), field) == null, "a name that no other field has");
    }

    /** Has a body follow a path, a pose for each time, for as long as it is kinematic. */
    void drive(RigidBody body, DoubleFunction<Pose> path) {
        paths.put(body, path);
        world.addHook(Motion.driving(
                path, () -> body.exists() && body.type() == RigidBodyType.KINEMATIC, body::setKinematicTarget));
    }

    /** Returns the path of a body that has been given one. */
    DoubleFunction<Pose> path(Node name) {
        DoubleFunction<Pose> path = paths.get(rigid(name));
        if (path == null) {
            throw name.expected("the name of an earlier body with a motion");
        }
        return path;
    }

    /** Returns where a body will be after the next step: on its path, or else where its velocities carry it. */
    Pose poseAfter(RigidBody body, double seconds) {
        DoubleFunction<Pose> path = paths.get(body);
        if (path != null && body.type() == RigidBodyType.KINEMATIC) {
            return path.apply(world.time() + seconds);
        }
        return new Pose(
                body.position().plus(body.velocityAt(body.position()).times(seconds)),
                Motion.turn(body.angularVelocity().times(seconds), world.dimension())
                        .times(body.rotation()));
    }

    /** Puts off what refers to other bodies until all have been added. */
    void later(Runnable connection) {
        connections.add(connection);
    }

    void connect() {
        connections.forEach(Runnable::run);
    }

    Body body(Node name) {
        return name.choice(bodies);
    }

    SoftBody soft(Node name) {
        if (body(name) instanceof SoftBody soft) {
            return soft;
        }
        throw name.expected("the name of a soft body");
    }

    Field field(Node name) {
        return name.choice(fields);
    }

    Joint joint(Node name) {
        return name.choice(joints);
    }

    /** Returns a cluster, or the root cluster of a soft body. */
    Cluster cluster(Node name) {
        return bodies.get(name.text()) instanceof SoftBody soft
                ? soft.clusters().root()
                : name.choice(clusters);
    }

    /** Returns a rigid body, or the frame of a cluster or a soft body. */
    RigidBody frame(Node name) {
        return body(name) instanceof SoftBody soft ? soft.frame() : rigid(name);
    }

    RigidBody rigid(Node name) {
        if (body(name) instanceof RigidBody rigid) {
            return rigid;
        }
        throw name.expected("the name of a rigid body");
    }
}
