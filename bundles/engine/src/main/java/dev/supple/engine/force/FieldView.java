package dev.supple.engine.force;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.FieldBody;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.state.WorldState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows one body after another to force fields. One instance serves one thread. */
final class FieldView implements FieldBody {
    private static final int[] NONE = {};

    private final WorldState world;
    private @Nullable BodyState body;
    private double[] positions = new double[3];
    private double[] velocities = new double[3];
    /** Where the forces on a body that is only tried out go, in place of to the body. */
    private double @Nullable [] trialForces;

    FieldView(WorldState world) {
        this.world = world;
    }

    void show(SoftState soft) {
        body = soft;
        ParticleStore store = world.particles;
        int[] slots = soft.slots();
        positions = Capacity.atLeast(positions, 3 * slots.length);
        velocities = Capacity.atLeast(velocities, 3 * slots.length);
        for (int axis = 0; axis < 3; axis++) {
            float[] position = store.position(axis);
            float[] velocity = store.velocity(axis);
            for (int particle = 0; particle < slots.length; particle++) {
                positions[3 * particle + axis] = soft.origin[axis] + position[slots[particle]];
                velocities[3 * particle + axis] = velocity[slots[particle]];
            }
        }
    }

    /** Shows a body as if it were displaced and at rest, and from now on adds all forces to an array. */
    void tryOut(SoftState soft, double[] displacements, double[] forces) {
        show(soft);
        trialForces = forces;
        for (int i = 0; i < displacements.length; i++) {
            positions[i] += displacements[i];
            velocities[i] = 0;
        }
    }

    void show(RigidState rigid) {
        body = rigid;
        rigid.placement.center.store(positions, 0);
        rigid.velocity.store(velocities, 0);
    }

    /** Lets go of the last body, which may be removed. */
    void hide() {
        body = null;
    }

    private BodyState shown() {
        return Objects.requireNonNull(body, "a FieldBody is good only during the call that it is passed to");
    }

    @Override
    public String name() {
        return shown().name;
    }

    @Override
    public double time() {
        return world.time;
    }

    @Override
    public int particleCount() {
        return body instanceof SoftState soft ? soft.slots().length : 1;
    }

    @Override
    public double[] positions() {
        return positions;
    }

    @Override
    public double[] velocities() {
        return velocities;
    }

    @Override
    public double mass(int particle) {
        return body instanceof SoftState soft
                ? soft.mass(particle)
                : shown().handle().mass();
    }

    @Override
    public double radius() {
        return body instanceof SoftState soft ? soft.radius() : 0;
    }

    @Override
    public int[] surface() {
        return body instanceof SoftState soft ? soft.forces.elements(ElementKind.SURFACE) : NONE;
    }

    @Override
    public boolean isClosed() {
        return body instanceof SoftState soft && soft.isClosed();
    }

    @Override
    public int[] wires() {
        return body instanceof SoftState soft ? soft.forces.elements(ElementKind.WIRE) : NONE;
    }

    @Override
    public void addForce(int particle, double x, double y, double z) {
        requireFinite(x + y + z, particle);
        double out = world.dimension == 2 ? 0 : z;
        if (trialForces != null) {
            AppliedForces.accumulate(trialForces, particle, x, y, out);
        } else if (body instanceof SoftState soft) {
            soft.forces.addFromField(particle, x, y, out);
        } else if (body instanceof RigidState rigid) {
            rigid.fieldForce.set(rigid.fieldForce.x + x, rigid.fieldForce.y + y, rigid.fieldForce.z + out);
        }
    }

    @Override
    public void addResistance(int particle, double x, double y, double z, double resistance) {
        requireFinite(x + y + z + resistance, particle);
        if (trialForces == null && body instanceof SoftState soft) {
            soft.forces.addResistance(particle, x, y, world.dimension == 2 ? 0 : z, resistance, velocities);
        }
    }

    /** A body that is already lost is not the field's fault. */
    private void requireFinite(double value, int particle) {
        if (!Double.isFinite(value) && isBodyFinite()) {
            throw new IllegalArgumentException(
                    "a force field gave particle " + particle + " of body '" + name() + "' a force that is not finite");
        }
    }

    private boolean isBodyFinite() {
        for (int i = 0; i < 3 * particleCount(); i++) {
            if (!Double.isFinite(positions[i] + velocities[i])) {
                return false;
            }
        }
        return true;
    }
}
