package dev.supple.engine.attachment;

import dev.supple.api.Attachment;
import dev.supple.api.Body;
import dev.supple.api.MaterialPoint;
import dev.supple.api.SoftBody;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Vec;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.engine.rigid.Placement;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The ties between one soft body and one other body, and the user's handle to them. Whole particles on a body that cannot
 * be pushed are <i>driven</i>: they are fixed like pins and sent along with it, which is exact. Other ties are solved.
 */
final class AttachmentState implements Attachment, Entity {
    /** No point of a solid ball or box has as much {@linkplain Tie#leverage leverage}. */
    private static final double LONG_ARM = 5;

    final int id;
    final ArrayList<Tie> ties = new ArrayList<>();
    SoftState soft;
    BodyState other;
    boolean listed;

    /** The other body's angular velocity, as noted before joints' warm starts or contacts can whirl it. */
    final Vector3 spin = new Vector3();

    private final Placement extrapolated = new Placement();
    private boolean wholeParticles;
    private boolean driven;

    AttachmentState(int id, SoftState soft, BodyState other) {
        this.id = id;
        this.soft = soft;
        this.other = other;
    }

    /** Takes ties that are all between the same two bodies, and whose particles it does not hold yet. */
    void tie(List<Tie> all) {
        soft = all.get(0).own.body;
        other = all.get(0).otherBody();
        ties.clear();
        ties.addAll(all);
        wholeParticles = all.stream().allMatch(tie -> tie.own.particles.length == 1);
        driven = false;
        chooseMode();
    }

    boolean isActive() {
        return soft.isEnabled() && other.isEnabled();
    }

    boolean isDriven() {
        return driven;
    }

    /**
     * Returns whether its warm start must wait until contacts have opened the substep. A wire's edges give no warm start to
     * balance it, so the ground would answer the whole force, and the wire's solve would pass that push on.
     */
    boolean startsLate() {
        return solvesTiesAlone(soft) || solvesTiesAlone(other.substance());
    }

    private static boolean solvesTiesAlone(BodyState body) {
        return body instanceof SoftState solved
                && solved.isSimulated()
                && solved.pack().wantedRows() == CohesionSolver.Rows.BILATERAL;
    }

    /** Returns whether a joint acts on a body that it pushes, or on a frame of one. */
    boolean meetsJoints() {
        return isJointed(soft) || isJointed(other.substance());
    }

    private static boolean isJointed(BodyState body) {
        if (body instanceof SoftState framed) {
            for (int i = 0; i < framed.frames.size(); i++) {
                if (isJointed(framed.frames.get(i))) {
                    return true;
                }
            }
        }
        return body instanceof RigidState rigid && rigid.isDynamic() && !rigid.partners.isEmpty();
    }

    /** Returns whether its anchors lie far outside a free body that contacts can turn. */
    boolean hasLongArm() {
        if (other instanceof RigidState rigid && rigid.isDynamic() && !rigid.colliders.isEmpty()) {
            for (int i = 0; i < ties.size(); i++) {
                if (ties.get(i).leverage() > LONG_ARM) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Has the tied points take their part in what the other body's spin has gained since it was noted. */
    void shareSpin(SharedBodySolve solve, double seconds) {
        RigidState rigid = (RigidState) other;
        if (spin.difference(rigid.angularVelocity, spin).lengthSquared() > 0) {
            for (int i = 0; i < ties.size(); i++) {
                Tie tie = ties.get(i);
                tie.error.cross(spin, tie.arm);
                solve.add(tie);
            }
            solve.solve(rigid, seconds);
        }
    }

    void noteSpin() {
        if (other instanceof RigidState rigid) {
            spin.set(rigid.angularVelocity);
        }
    }

    /** Follows the other body's type, and whether it is enabled. */
    void chooseMode() {
        boolean drives = wholeParticles
                && other instanceof RigidState rigid
                && rigid.substance() == rigid
                && !rigid.isDynamic()
                && rigid.isEnabled();
        if (drives != driven) {
            driven = drives;
            for (int i = 0; i < ties.size(); i++) {
                setHeld(ties.get(i), drives);
            }
        }
    }

    private void setHeld(Tie tie, boolean held) {
        tie.force.set(0, 0, 0);
        if (held) {
            soft.pins().hold(tie.own.particles[0]);
        } else {
            soft.pins().letGo(tie.own.particles[0]);
        }
    }

    void untie(Predicate<Tie> which) {
        if (ties.stream().anyMatch(which)) {
            soft.wake();
            other.wake();
            ties.stream().filter(tie -> driven && which.test(tie)).forEach(tie -> setHeld(tie, false));
            ties.removeIf(which);
        }
    }

    /** Returns where the other body is at a time into the step, if it is rigid. */
    @Nullable
    Placement placementAfter(double seconds) {
        return other instanceof RigidState rigid ? rigid.placementAfter(seconds, extrapolated) : null;
    }

    /** Aims the driven particles at where their anchors end the step, or once it is over puts them exactly there. */
    void drive(double stepSeconds, boolean over) {
        Placement end = ((RigidState) other).placementAfter(stepSeconds, extrapolated);
        for (int i = 0; i < ties.size(); i++) {
            Tie tie = ties.get(i);
            Vector3 goal = tie.anchorAt(end);
            for (int axis = 0; axis < soft.world.dimension; axis++) {
                if (over) {
                    soft.setCoordinate(tie.own.particles[0], axis, goal.get(axis));
                } else {
                    soft.pins().aim(tie.own.particles[0], axis, goal.get(axis), stepSeconds);
                }
            }
        }
    }

    void transfer(StateArchive archive) {
        listed = true;
        soft = archive.reference(soft);
        other = archive.reference(other);
        wholeParticles = archive.value(wholeParticles);
        driven = archive.value(driven);
        archive.list(ties);
        for (int i = 0; i < ties.size(); i++) {
            archive.vector(ties.get(i).force);
        }
    }

    @Override
    public boolean exists() {
        return listed && soft.exists();
    }

    @Override
    public SoftBody body() {
        return soft.handle();
    }

    @Override
    public Body other() {
        return other.handle();
    }

    @Override
    public List<MaterialPoint> points() {
        requireLive();
        return ties.stream().map(tie -> tie.own.point).toList();
    }

    @Override
    public Vec force() {
        requireLive();
        Vector3 sum = new Vector3();
        for (Tie tie : ties) {
            sum.add(driven ? Vector3.of(body().loads().reaction(tie.own.particles[0])) : tie.force);
        }
        return sum.toVec(soft.world.dimension);
    }

    @Override
    public void detach() {
        requireLive();
        soft.world.requireIdle();
        soft.world.attachments.remove(this);
    }

    private void requireLive() {
        if (!exists()) {
            throw new StaleHandleException(this + " has been undone");
        }
    }

    @Override
    public String toString() {
        return "the attachment of '" + soft.name + "' to '" + other.name + "'";
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(id, soft, other);
    }

    private record Saved(int id, SoftState soft, BodyState other) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new AttachmentState(id, soft, other);
        }

        @Override
        public Object identity() {
            return id;
        }
    }
}
