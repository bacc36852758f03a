package dev.supple.engine.rigid;

import dev.supple.api.Collider;
import dev.supple.api.ColliderSpec;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.StaleHandleException;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.MassProperties;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A shape on a rigid body, and the user's handle to it. */
public final class ColliderState implements Collider, Entity {
    public final int id;
    public final RigidState owner;

    /** Where the shape is in its body's frame. */
    public final Frame localFrame = new Frame();

    /** Where it is in the world, between steps and until the substeps begin. */
    public final Frame frame = new Frame();

    /** Whether it is in the world's list; a body's removal clears it too. */
    boolean listed;

    private ColliderSpec spec;
    private MassProperties unitMass;
    private @Nullable Object userData;

    ColliderState(int id, RigidState owner, ColliderSpec spec) {
        this.id = id;
        this.owner = owner;
        this.spec = spec;
        unitMass = place();
    }

    /** Throws unless a spec fits a world's dimension. */
    static void check(ColliderSpec spec, RigidBodies bodies) {
        spec.shape().requireDimension(bodies.world.dimension);
        Pose pose = spec.localPose();
        if (pose != null) {
            bodies.world.requireDimension("the collider's pose", pose.dimension());
        }
    }

    private MassProperties place() {
        localFrame.set(localPose());
        follow();
        return MassProperties.of(spec.shape(), owner.world.dimension).at(localPose());
    }

    private Pose localPose() {
        return Objects.requireNonNullElseGet(spec.localPose(), () -> Pose.identity(owner.world.dimension));
    }

    void follow() {
        frame.compose(owner.placement.frame, localFrame);
    }

    /** Returns its spec, even once it is removed. */
    public ColliderSpec lastSpec() {
        return spec;
    }

    /** Returns its mass at unit density, in the body's frame. */
    MassProperties unitMass() {
        return unitMass;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the specs' contents would walk a whole mesh.
    void transfer(StateArchive archive) {
        listed = true;
        ColliderSpec before = spec;
        spec = archive.reference(spec);
        unitMass = archive.reference(unitMass);
        if (spec != before) {
            localFrame.set(localPose());
        }
        if (archive.isRestoring()) {
            follow();
        }
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public boolean exists() {
        return listed && owner.exists();
    }

    @Override
    public RigidBody body() {
        return owner.handle();
    }

    @Override
    public ColliderSpec spec() {
        requireLive();
        return spec;
    }

    @Override
    public void setSpec(ColliderSpec changed) {
        requireLive();
        check(changed, owner.world.rigidBodies);
        owner.beginReshaping();
        spec = changed;
        unitMass = place();
        owner.reweigh();
    }

    @Override
    public Pose pose() {
        requireLive();
        return owner.handle().pose().times(localPose());
    }

    @Override
    public void remove() {
        requireLive();
        owner.world.rigidBodies.removeCollider(this);
    }

    @Override
    public @Nullable Object userData() {
        return userData;
    }

    @Override
    public void setUserData(@Nullable Object userData) {
        this.userData = userData;
    }

    private void requireLive() {
        if (!exists()) {
            throw new StaleHandleException(this + " is no longer in its world");
        }
    }

    @Override
    public String toString() {
        return "collider " + id + " of body '" + owner.name + "'";
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(id, owner, spec);
    }

    private record Saved(int id, RigidState owner, ColliderSpec spec) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new ColliderState(id, owner, spec);
        }

        @Override
        public Object identity() {
            return List.of(id, owner);
        }
    }
}
