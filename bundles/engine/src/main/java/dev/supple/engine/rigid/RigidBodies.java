package dev.supple.engine.rigid;

import dev.supple.api.ColliderSpec;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.api.Vec;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.engine.soft.PackMotion;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rigid bodies and colliders of a world, and their free motion. It is the first of the constraint sets. */
public final class RigidBodies implements ConstraintSet {
    /** The substeps of a group with a rigid body in it, which contacts and joints are tuned for. */
    private static final int USUAL_SUBSTEPS = 4;

    private static final int MOST_SUBSTEPS = 64;

    /** All colliders, by rising id. */
    public final ArrayList<ColliderState> colliders = new ArrayList<>();

    /**
     * Grows whenever a collider comes, goes or changes, a body is put elsewhere or changes its type, or a snapshot is
     * restored. It is no part of the state.
     */
    public long revision;

    final WorldState world;

    private final ArrayList<RigidState> kinematic = new ArrayList<>();
    private final Tumbler[] tumblers;
    private int nextColliderId;

    public RigidBodies(WorldState world) {
        this.world = world;
        tumblers = Stream.generate(Tumbler::new).limit(world.parallel.workers()).toArray(Tumbler[]::new);
    }

    /** Adds a body, or throws and changes nothing. */
    public RigidState add(RigidBodySpec spec) {
        world.requireIdle();
        check(spec);
        RigidState body = new RigidState(world, spec, spec.type());
        world.add(body);
        spec.colliders().forEach(collider -> list(body, collider));
        body.reweigh();
        spec.velocity().ifPresent(body.velocity::set);
        body.angularVelocity.set(spec.angularVelocity());
        setType(body, spec.type());
        return body;
    }

    private void check(RigidBodySpec spec) {
        spec.position().ifPresent(position -> world.requireDimension("the position", position.dimension()));
        spec.rotation().ifPresent(rotation -> world.requireDimension("the rotation", rotation.dimension()));
        spec.velocity().ifPresent(velocity -> world.requireDimension("the velocity", velocity.dimension()));
        spec.centerOfMass().ifPresent(center -> world.requireDimension("the centre of mass", center.dimension()));
        requireAngular("the angular velocity", spec.angularVelocity());
        spec.colliders().forEach(collider -> ColliderState.check(collider, this));
    }

    /** Throws unless a user's vector can stand for a rotation in this world. */
    void requireAngular(String what, Vec value) {
        if (value.dimension() != 3 || (world.dimension == 2 && (value.x() != 0 || value.y() != 0))) {
            throw new IllegalArgumentException(what + " must be a 3D vector"
                    + (world.dimension == 2 ? " along z, or a number," : "") + " but is " + value);
        }
    }

    void setType(RigidState body, RigidBodyType type) {
        if (body.type() == RigidBodyType.KINEMATIC) {
            kinematic.remove(body);
        }
        if (type == RigidBodyType.KINEMATIC) {
            kinematic.add(body);
        }
        body.setType(type);
    }

    ColliderState addCollider(RigidState body, ColliderSpec spec) {
        ColliderState.check(spec, this);
        body.beginReshaping();
        ColliderState collider = list(body, spec);
        body.reweigh();
        return collider;
    }

    private ColliderState list(RigidState body, ColliderSpec spec) {
        ColliderState collider = new ColliderState(nextColliderId++, body, spec);
        collider.listed = true;
        colliders.add(collider);
        body.colliders.add(collider);
        revision++;
        return collider;
    }

    void removeCollider(ColliderState collider) {
        collider.owner.beginReshaping();
        unlist(collider);
        collider.owner.colliders.remove(collider);
        collider.owner.reweigh();
    }

    private void unlist(ColliderState collider) {
        collider.listed = false;
        colliders.remove(collider);
        revision++;
    }

    @Override
    public void bodyRemoved(BodyState body) {
        if (body instanceof RigidState rigid) {
            rigid.colliders.forEach(this::unlist);
            kinematic.remove(rigid);
        }
    }

    @Override
    public void beginStep(double stepSeconds) {
        for (int i = 0; i < kinematic.size(); i++) {
            RigidState body = kinematic.get(i);
            if (body.drive == RigidState.Drive.TO_TARGET) {
                body.velocity
                        .difference(body.target.center, body.placement.center)
                        .scale(1 / stepSeconds);
                body.placement
                        .rotation
                        .turnTo(body.target.rotation, body.angularVelocity)
                        .scale(1 / stepSeconds);
            } else if (body.drive == RigidState.Drive.ARRIVED) {
                body.stop();
                body.drive = RigidState.Drive.BY_VELOCITY;
            }
        }
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        return !group.otherBodies.isEmpty();
    }

    @Override
    public int requiredSubsteps(SolveGroup group) {
        // Substeps are dear under an implicit solver; contacts and joints that it does not solve ask for their own.
        for (int i = 0; i < group.packs.size(); i++) {
            if (group.packs.get(i).wantedRows() == CohesionSolver.Rows.ALL) {
                return 1;
            }
        }
        for (int i = 0; i < group.otherBodies.size(); i++) {
            if (isFree(group.otherBodies.get(i))) {
                return USUAL_SUBSTEPS;
            }
        }
        return 1;
    }

    /** Returns the substeps that follow a {@linkplain RigidState#swaySquared sway} by at most a radian each. */
    public static int substepsFor(double swaySquared, SolveGroup group) {
        return (int) Math.max(
                USUAL_SUBSTEPS, Math.min(MOST_SUBSTEPS, Math.ceil(Math.sqrt(swaySquared) * group.stepSeconds)));
    }

    private static boolean isFree(BodyState body) {
        return body instanceof RigidState rigid && rigid.type() == RigidBodyType.DYNAMIC;
    }

    @Override
    public void prepare(SolveGroup group) {
        for (int i = 0; i < group.otherBodies.size(); i++) {
            if (group.otherBodies.get(i) instanceof RigidState body) {
                body.lastGood.set(body.placement);
            }
        }
    }

    @Override
    public void warmStart(SolveGroup group) {
        for (int i = 0; i < group.otherBodies.size(); i++) {
            if (isFree(group.otherBodies.get(i))) {
                accelerate((RigidState) group.otherBodies.get(i), group.substepSeconds);
            }
        }
    }

    private void accelerate(RigidState body, double seconds) {
        body.velocity.scale(PackMotion.decay(body.spec.linearDamping() * seconds));
        body.angularVelocity.scale(PackMotion.decay(body.spec.angularDamping() * seconds));
        body.applyLastingForces(body.mass * body.spec.gravityScale(), seconds);
        contain(body);
    }

    /** Puts a body back if a fault concerns it, or if its motion is not finite as a float, which soft bodies could not take. */
    private void contain(RigidState body) {
        double size = body.velocity.lengthSquared() + body.angularVelocity.lengthSquared();
        if (!body.stricken
                && !(size < Float.MAX_VALUE && Double.isFinite(body.placement.frame.origin.lengthSquared()))) {
            world.faults.report("the rigid solve", this, null, List.of(body));
        }
        if (body.stricken) {
            body.placement.set(body.lastGood);
            body.stop();
            body.refreshInverseInertia();
        }
    }

    @Override
    public void move(SolveGroup group) {
        for (int i = 0; i < group.otherBodies.size(); i++) {
            if (isFree(group.otherBodies.get(i))) {
                move((RigidState) group.otherBodies.get(i), group);
            }
        }
    }

    private void move(RigidState body, SolveGroup group) {
        if (body.tumbles()) {
            body.placement.center.addScaled(body.velocity, group.substepSeconds);
            tumblers[group.worker].turn(body, group.substepSeconds);
        } else {
            body.placement.advance(body.velocity, body.angularVelocity, group.substepSeconds);
            body.refreshInverseInertia();
        }
    }

    @Override
    public void finish(SolveGroup group) {
        for (int i = 0; i < group.otherBodies.size(); i++) {
            if (group.otherBodies.get(i) instanceof RigidState body) {
                if (isFree(body)) {
                    contain(body);
                }
                body.moveColliders();
            }
        }
    }

    @Override
    public void endStep(double stepSeconds) {
        for (int i = 0; i < kinematic.size(); i++) {
            RigidState body = kinematic.get(i);
            if (!body.isEnabled()) {
                continue;
            }
            if (body.drive == RigidState.Drive.TO_TARGET) {
                body.placement.set(body.target);
                body.drive = RigidState.Drive.ARRIVED;
            } else if (!body.isStill(0)) {
                body.placement.advance(body.velocity, body.angularVelocity, stepSeconds);
            }
            body.moveColliders();
        }
    }

    @Override
    public void transfer(StateArchive archive) {
        if (archive.isRestoring()) {
            revision++;
            for (int i = 0; i < colliders.size(); i++) {
                colliders.get(i).listed = false;
            }
        }
        nextColliderId = archive.value(nextColliderId);
        archive.list(kinematic);
        archive.list(colliders);
        for (int i = 0; i < colliders.size(); i++) {
            colliders.get(i).transfer(archive);
        }
    }
}
