package dev.supple.engine.attachment;

import dev.supple.api.Vec;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.engine.rigid.Placement;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.rigid.Symmetric3;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.Split;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.RowBuffer;
import dev.supple.numerics.shape.Vector3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds one point of a soft body to an anchor on a rigid body, or to another soft point. */
final class Tie implements Entity {
    /** The share of a gap that one substep closes. */
    private static final double CORRECTION = 0.3;

    /** The fastest that a gap is closed, in m/s, so that ends which start far apart are not flung. */
    private static final double FASTEST_CORRECTION = 3;

    /** The speed, in m/s, by which a substep may leave a tie off its target before it counts as overruled. */
    private static final double LARGEST_LAG = 1;

    /** How far a redundant tie yields to a wire's solve, against its own inverse mass. At a tenth of it, landings gain energy. */
    private static final double REDUNDANT_GIVE = 0.01;

    final TiedPoint own;
    final @Nullable TiedPoint other;

    /** The force on its own point. */
    final Vector3 force = new Vector3();

    /** A cache: whether an edge joins its particle to an earlier one that is tied to the same rigid body. */
    boolean redundant;

    private final @Nullable RigidState rigid;

    /** The anchor in the rigid body's frame. */
    private final Vector3 anchor = new Vector3();

    /** From the rigid body's centre of mass to the own point. At the anchor, forces across a gap would make a torque. */
    final Vector3 arm = new Vector3();

    /** What the velocities lacked of the target at the last {@link #measureError}. */
    final Vector3 error = new Vector3();

    /** The impulse that would undo the error if no joint resisted. */
    final Vector3 remedy = new Vector3();

    /** Scratch of the {@link JointedSolve}: the impulse that it searches along, and the sum of those that it has applied. */
    final Vector3 search = new Vector3();

    final Vector3 applied = new Vector3();

    /** The velocity that the own point should have beyond the other end's. */
    private final Vector3 target = new Vector3();

    private final Symmetric3 mass = new Symmetric3();
    private final Vector3 scratch = new Vector3();
    private final Vector3 lever = new Vector3();

    private Tie(TiedPoint own, @Nullable TiedPoint other, @Nullable RigidState rigid, Vector3 anchor) {
        this.own = own;
        this.other = other;
        this.rigid = rigid;
        this.anchor.set(anchor);
    }

    Tie(TiedPoint own, RigidState rigid) {
        this(own, null, rigid, rigid.placement.frame.toLocal(own.addPosition(new Vector3(), 1)));
    }

    Tie(TiedPoint own, TiedPoint other) {
        this(own, other, null, new Vector3());
    }

    /** Returns the same tie after a tear. */
    Tie after(Split split) {
        Tie moved = new Tie(own.after(split), other == null ? null : other.after(split), rigid, anchor);
        moved.force.set(force);
        return moved;
    }

    BodyState otherBody() {
        return other != null ? other.body : Objects.requireNonNull(rigid);
    }

    /** Returns the anchor in the world, in scratch space. */
    Vector3 anchorAt(Placement placement) {
        return placement.frame.toWorld(scratch.set(anchor));
    }

    /** Sets up a substep, given where the rigid body is and how it spins, if there is one. */
    void aim(@Nullable Placement placement, Vector3 spin, double seconds) {
        double soft = softInverseMass();
        mass.diagonal(soft, soft, soft);
        own.addPosition(target.set(0, 0, 0), -1);
        if (other != null) {
            other.addPosition(target, 1);
        }
        if (placement != null) {
            arm.set(target).add(placement.center).negate();
            target.add(anchorAt(placement));
        }
        double gap = target.length();
        target.scale(gap * CORRECTION > FASTEST_CORRECTION * seconds ? FASTEST_CORRECTION / gap : CORRECTION / seconds);
        if (rigid != null) {
            // The anchor moves on an arc, and the particle on its chord; the estimate fades where it would overshoot.
            double turnSquared = spin.lengthSquared() * seconds * seconds;
            target.addScaled(scratch.cross(spin, scratch.cross(spin, arm)), seconds / 2 / (1 + turnSquared));
            mass.diagonal(soft + rigid.inverseMass.x, soft + rigid.inverseMass.y, soft + rigid.inverseMass.z)
                    .addLever(rigid.inverseInertia, arm);
        }
        mass.keep(true, true, own.body.world.dimension == 3).invert();
    }

    double softInverseMass() {
        return own.inverseMass() + (other == null ? 0 : other.inverseMass());
    }

    /** Applies a multiple of a force or impulse to the own point, and its opposite to the other end. */
    void apply(Vector3 amount, double factor) {
        own.applyImpulse(amount, factor);
        if (other != null) {
            other.applyImpulse(amount, -factor);
        }
        if (rigid != null) {
            rigid.applyImpulseAt(arm, amount, -factor);
        }
    }

    Vector3 measureError() {
        error.set(target);
        if (rigid != null) {
            error.add(rigid.velocityAt(arm, scratch));
        }
        own.addVelocity(error, -1);
        if (other != null) {
            other.addVelocity(error, 1);
        }
        return error;
    }

    void solve(double seconds) {
        push(findRemedy(), 1, seconds);
    }

    /** Measures the error, and finds its remedy as if no other tie acted. */
    Vector3 findRemedy() {
        return mass.times(remedy.set(measureError()));
    }

    /**
     * Halves the force of a tie that contacts or other ties have overruled. Carried from substep to substep, the forces of
     * such rivals would swing ever wider.
     */
    void yieldIfOverruled() {
        if (measureError().lengthSquared() > LARGEST_LAG * LARGEST_LAG) {
            force.scale(0.5);
        }
    }

    void push(Vector3 impulse, double factor, double seconds) {
        apply(impulse, factor);
        force.addScaled(impulse, factor / seconds);
    }

    /** Returns whether it can move a particle of a pack. */
    boolean touches(Pack pack) {
        return moves(own, pack) || (other != null && moves(other, pack));
    }

    private static boolean moves(TiedPoint point, Pack pack) {
        return point.body.pack() == pack && point.inverseMass() > 0;
    }

    void exportRows(RowBuffer rows, Pack pack, double seconds) {
        double give = redundant && pack.wantedRows() == CohesionSolver.Rows.BILATERAL
                ? REDUNDANT_GIVE * softInverseMass()
                : 0;
        for (int axis = 0; axis < own.body.world.dimension; axis++) {
            rows.addRow(
                    target.get(axis),
                    give,
                    Double.NEGATIVE_INFINITY,
                    Double.POSITIVE_INFINITY,
                    force.get(axis) * seconds);
            Vector3 direction = scratch.set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
            own.addTo(rows, direction, 1);
            if (other != null) {
                other.addTo(rows, direction, -1);
            }
            if (rigid != null) {
                rigid.addTo(rows, direction.negate(), lever.cross(arm, direction));
            }
        }
    }

    void importRows(RowBuffer rows, double seconds) {
        force.set(rows.nextImpulse(), rows.nextImpulse(), own.body.world.dimension == 3 ? rows.nextImpulse() : 0)
                .scale(1 / seconds);
    }

    /** Returns how fast its force rocks the rigid body, as in {@link RigidState#swaySquared}. */
    double swaySquared() {
        return rigid == null
                ? 0
                : rigid.swaySquared(anchorAt(rigid.placement).sub(rigid.placement.center), force.length());
    }

    /** Returns how many times farther a push on the rigid body's surface can move the anchor by turning than by shifting it. */
    double leverage() {
        RigidState body = Objects.requireNonNull(rigid);
        Vector3 reach = anchorAt(body.placement).sub(body.placement.center);
        return Math.sqrt(body.swaySquared(reach, reach.length()) * body.mass());
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(own, other, rigid, anchor.toVec(3));
    }

    private record Saved(
            TiedPoint own,
            @Nullable TiedPoint other,
            @Nullable RigidState rigid,
            Vec anchor) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new Tie(own, other, rigid, Vector3.of(anchor));
        }
    }
}
