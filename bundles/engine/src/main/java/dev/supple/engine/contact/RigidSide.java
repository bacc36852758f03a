package dev.supple.engine.contact;

import dev.supple.api.Collider;
import dev.supple.api.ColliderSpec;
import dev.supple.api.Pose;
import dev.supple.api.Shape;
import dev.supple.api.spi.RigidCollidable;
import dev.supple.engine.rigid.ColliderState;
import dev.supple.engine.rigid.Placement;
import dev.supple.engine.rigid.Quaternion;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import dev.supple.numerics.shape.Vector3;
import org.jspecify.annotations.Nullable;

/** A collider as a side of pairs. */
final class RigidSide extends Side implements RigidCollidable {
    final RigidState owner;

    private final ColliderState collider;
    private final Vector3 origin = new Vector3();
    private final Vector3 velocity = new Vector3();
    private final Quaternion rotation = new Quaternion();
    private ColliderSpec spec;

    /** Copies for each worker to move on within a step, since a kinematic collider serves several at once. */
    private final RigidSide[] twins;

    RigidSide(ColliderState collider, int workers) {
        super(collider.owner, orderOf(collider.owner, collider.id));
        this.collider = collider;
        owner = collider.owner;
        spec = collider.lastSpec();
        twins = new RigidSide[workers];
        for (int worker = 0; worker < workers; worker++) {
            twins[worker] = new RigidSide(collider, 0);
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing the shapes' contents would walk a whole mesh.
    void update() {
        if (collider.spec().shape() != spec.shape()) {
            dropCache();
        }
        spec = collider.spec();
        surface = spec.surface();
        sensor = spec.sensor();
        dominance = owner.dominance();
        moving = disturbed || (owner.isDynamic() ? owner.isSimulated() : !owner.isStill(0));
        place(owner.placement);
    }

    @Override
    void dropCache() {
        cache = null;
        for (RigidSide twin : twins) {
            twin.cache = null;
        }
    }

    /** Returns the collider as it is some time into the step, for one worker alone. */
    RigidSide after(double elapsed, int worker, Placement scratch) {
        RigidSide twin = twins[worker];
        twin.spec = spec;
        twin.surface = surface;
        twin.sensor = sensor;
        twin.moving = moving;
        twin.slack = slack;
        twin.cache = cache;
        twin.place(owner.placementAfter(elapsed, scratch));
        return twin;
    }

    private void place(Placement placement) {
        placement.frame.toWorld(origin.set(collider.localFrame.origin));
        owner.velocityAt(velocity.difference(origin, placement.center), velocity);
        Pose local = spec.localPose();
        Quaternion turn = placement.rotation;
        if (local == null) {
            rotation.set(turn);
        } else {
            rotation.set(local.rotation()).then(turn.x, turn.y, turn.z, turn.w);
        }
        revision++;
    }

    /** Returns one coordinate of the body's centre of mass, some time into the step. */
    double center(int axis, double elapsed) {
        return owner.placement.center.get(axis) + (owner.isDynamic() ? 0 : elapsed * owner.velocity.get(axis));
    }

    /** Replaces a point by the velocity of the body's material there, some time into the step. */
    void velocityAt(Vector3 point, double elapsed) {
        owner.velocityAt(
                point.set(point.x - center(0, elapsed), point.y - center(1, elapsed), point.z - center(2, elapsed)),
                point);
    }

    @Override
    RigidState motion() {
        return owner;
    }

    @Override
    @Nullable
    Collider colliderOrNull() {
        return collider;
    }

    @Override
    boolean isPresent() {
        return collider.exists() && owner.isEnabled();
    }

    @Override
    public Collider collider() {
        return collider;
    }

    @Override
    public Shape shape() {
        return spec.shape();
    }

    @Override
    public double origin(int axis) {
        return origin.get(axis);
    }

    @Override
    public double rotation(int component) {
        return component == 0 ? rotation.x : component == 1 ? rotation.y : component == 2 ? rotation.z : rotation.w;
    }

    @Override
    public double velocity(int axis) {
        return velocity.get(axis);
    }

    @Override
    public double angularVelocity(int axis) {
        return owner.angularVelocity.get(axis);
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(collider);
    }

    private record Saved(ColliderState collider) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new RigidSide(collider, world.parallel.workers());
        }
    }
}
