package dev.supple.engine.joint;

import dev.supple.api.JointAxis;
import dev.supple.api.JointSpec;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.RowBuffer;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;

/** One joint: its frames, and a row for each lock, limit and motor. */
final class JointState implements Entity {
    private static final JointAxis[] AXES = JointAxis.values();
    private static final JointRow.Role[] ROLES = JointRow.Role.values();

    /** The most that an arm should turn in a substep, in radians. */
    private static final double WIDEST_TURN = 0.15;

    /** The share of its hurry that a joint keeps from step to step, since one jerk of a chain is followed by more. */
    private static final double CALMING = 0.95;

    final int id;
    final RigidState first;
    final RigidState second;
    final Frame inFirst = new Frame();
    final Frame inSecond = new Frame();
    final JointHandle handle = new JointHandle(this);
    final ArrayList<JointRow> rows = new ArrayList<>();

    /** What it put on the second body in the last substep, the torque about its frame. */
    final Vector3 force = new Vector3();

    final Vector3 torque = new Vector3();

    /** The arms and the offset of {@link JointGeometry}, as last measured. */
    final Vector3 firstArm = new Vector3();

    final Vector3 secondArm = new Vector3();
    final Vector3 offset = new Vector3();

    JointSpec spec;
    boolean listed;

    /** The twist with its whole turns, as last measured. */
    double twist;

    /** The square of the angular frequency at which its last force rocks its bodies. */
    private double swaySquared;

    /** The stiffness in N/m that a taut distance has sideways. */
    private double sideStiffness;

    /** The square of the substeps a second that it wants. */
    double hurrySquared;

    /** In the first joint of an articulation, the energy in J that its {@linkplain Articulation#steer steering} may spend. */
    double credit;

    /** Takes a spec that has its local frames. */
    JointState(int id, RigidState first, RigidState second, JointSpec spec) {
        this.id = id;
        this.first = first;
        this.second = second;
        this.spec = spec;
        inFirst.set(spec.firstLocalFrame().orElseThrow());
        inSecond.set(spec.secondLocalFrame().orElseThrow());
        configure(spec);
    }

    /** Makes the rows match a spec. Those that stay keep their forces. */
    void configure(JointSpec changed) {
        spec = changed;
        List<JointRow> before = List.copyOf(rows);
        rows.clear();
        for (JointAxis axis : AXES) {
            for (JointRow.Role role : ROLES) {
                if (axis.existsIn(first.world.dimension) && JointRow.isNeeded(spec, axis, role)) {
                    JointRow row = before.stream()
                            .filter(old -> old.axis == axis && old.role == role)
                            .findFirst()
                            .orElseGet(() -> new JointRow(axis, role));
                    row.configure(spec);
                    rows.add(row);
                }
            }
        }
    }

    /** Returns whether it has anything to solve. */
    boolean acts() {
        return first.isEnabled() && second.isEnabled() && (first.isDynamic() || second.isDynamic());
    }

    void linearize(JointGeometry geometry, double seconds) {
        geometry.measure(this, seconds);
        twist = geometry.value(JointAxis.ROTATION_Z);
        firstArm.set(geometry.firstArm);
        secondArm.set(geometry.secondArm);
        offset.set(geometry.offset);
        for (int i = 0; i < rows.size(); i++) {
            geometry.linearize(rows.get(i));
        }
    }

    /** Hands its rows to the implicit solver of a pack that it has a frame on, or takes back their impulses. */
    void exchangeRows(Pack pack, RowBuffer buffer, double seconds, boolean export) {
        if (!isOn(first, pack) && !isOn(second, pack)) {
            return;
        }
        for (int i = 0; i < rows.size(); i++) {
            JointRow row = rows.get(i);
            if (row.inverseMass == 0 || (row.isBounded() && pack.wantedRows() != CohesionSolver.Rows.ALL)) {
                continue;
            }
            if (export) {
                row.export(buffer, this, seconds);
            } else {
                row.accept(buffer.nextImpulse(), seconds);
            }
        }
    }

    private static boolean isOn(RigidState body, Pack pack) {
        return body.substance() instanceof SoftState soft && soft.pack() == pack && body.inverseMass.x > 0;
    }

    /** Sums the rows' forces, and finds how fast they rock the bodies. */
    private void sumForces() {
        force.set(0, 0, 0);
        torque.set(0, 0, 0);
        double tautness = 0;
        double swing = 0;
        for (int i = 0; i < rows.size(); i++) {
            JointRow row = rows.get(i);
            if (row.force != 0) {
                (row.isAngular() ? torque : force)
                        .addScaled(row.isAngular() ? row.secondAngular : row.linear, row.force);
            }
            if (row.axis == JointAxis.DISTANCE && !row.isSpring() && row.force != 0 && row.value > 0) {
                tautness += Math.abs(row.force) / row.value;
                swing += Math.abs(row.force) / row.value * row.inverseMass;
            }
        }
        double pull = force.length();
        sideStiffness = tautness;
        swaySquared = swing + Math.max(first.swaySquared(firstArm, pull), second.swaySquared(secondArm, pull));
    }

    /**
     * A joint under load resists being bent, as a taut string does. The solve takes that stiffness explicitly, which is
     * unstable once a substep is longer than the sway's period allows. The excess is then taken implicitly, as a damper
     * of the substep times the stiffness. Returns whether any damper has more than doubled.
     */
    boolean steady(double seconds) {
        sumForces();
        double excess = swaySquared * seconds * seconds > 1 ? seconds - 1 / (swaySquared * seconds) : 0;
        double bendStiffness =
                excess == 0 ? 0 : force.length() * Math.max(lever(first, firstArm), lever(second, secondArm));
        boolean grown = false;
        for (int i = 0; i < rows.size(); i++) {
            JointRow row = rows.get(i);
            if (row.role == JointRow.Role.STEADYING) {
                double damping = excess * (row.isAngular() ? bendStiffness : sideStiffness);
                grown |= damping > 2 * row.damping;
                row.damping = damping;
            }
        }
        return grown;
    }

    private static double lever(RigidState body, Vector3 arm) {
        return body.isDynamic() ? arm.length() : 0;
    }

    void forgetForces() {
        rows.forEach(row -> row.force = 0);
        force.set(0, 0, 0);
        torque.set(0, 0, 0);
        hurrySquared = 0;
        credit = 0;
        twist = Double.isFinite(twist) ? twist : 0;
    }

    /** Ends a step. */
    void noteReaction() {
        sumForces();
        double whirl = Math.max(whirlSquared(first, firstArm), whirlSquared(second, secondArm));
        hurrySquared = Math.max(CALMING * hurrySquared, Math.max(swaySquared, whirl / (WIDEST_TURN * WIDEST_TURN)));
    }

    /** Returns the square of the rate at which a body swings its arm round; an arm of a few millimetres hardly counts. */
    private static double whirlSquared(RigidState body, Vector3 arm) {
        double along = arm.dot(body.angularVelocity);
        return (arm.lengthSquared() * body.angularVelocity.lengthSquared() - along * along)
                / (arm.lengthSquared() + 1e-4);
    }

    @SuppressWarnings("ReferenceEquality") // A spec has no other equality.
    void transfer(StateArchive archive) {
        listed = true;
        JointSpec saved = archive.reference(spec);
        if (saved != spec) {
            configure(saved);
        }
        twist = archive.value(twist);
        hurrySquared = archive.value(hurrySquared);
        credit = archive.value(credit);
        archive.vector(force);
        archive.vector(torque);
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).force = archive.value(rows.get(i).force);
        }
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(id, first, second, spec);
    }

    private record Saved(int id, RigidState first, RigidState second, JointSpec spec) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new JointState(id, first, second, spec);
        }

        @Override
        public Object identity() {
            return List.of(id, first, second, spec.firstLocalFrame(), spec.secondLocalFrame());
        }
    }
}
