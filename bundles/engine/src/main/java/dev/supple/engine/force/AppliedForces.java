package dev.supple.engine.force;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Vec;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.StateArchive;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The outside forces on the particles of one soft body. Arrays go by particle, and are empty until they are needed. */
public final class AppliedForces {
    private static final int TENSOR = 6;

    private final SoftState body;

    /** What the user added, and what the fields gave at the start of the last step. */
    private double[] added = {};

    private double[] fromFields = {};
    private boolean hasAdded;
    private boolean hasFields;

    /** How the fields' force falls with velocity, as xx, yy, zz, xy, yz, zx, and the velocity that it was found at. */
    private double[] resistance = {};

    private double[] startVelocity = {};
    private boolean resists;

    /** Copies of the lattice's surface and wires, made when a field first asks. */
    private final Map<ElementKind, int[]> elements = new EnumMap<>(ElementKind.class);

    private @Nullable Lattice copied;

    public AppliedForces(SoftState body) {
        this.body = body;
    }

    /** Returns the force on a particle in N. */
    public Vec on(int particle) {
        return Vec.in(
                body.world.dimension,
                component(3 * particle),
                component(3 * particle + 1),
                component(3 * particle + 2));
    }

    private double component(int at) {
        return added(at) + (hasFields ? fromFields[at] : 0);
    }

    /** Returns one component, of three a particle, of the forces that the user added. */
    public double added(int at) {
        return hasAdded ? added[at] : 0;
    }

    private double[] zeroed(double[] array, int perParticle) {
        int length = perParticle * body.slots().length;
        if (array.length != length) {
            return new double[length];
        }
        Arrays.fill(array, 0);
        return array;
    }

    void add(int particle, Vector3 force) {
        if (!hasAdded) {
            added = zeroed(added, 3);
            hasAdded = true;
        }
        accumulate(added, particle, force.x, force.y, force.z);
    }

    static void accumulate(double[] vectors, int index, double x, double y, double z) {
        vectors[3 * index] += x;
        vectors[3 * index + 1] += y;
        vectors[3 * index + 2] += z;
    }

    void reset() {
        if (hasAdded) {
            body.beginChange();
            hasAdded = false;
        }
    }

    /** Forgets all forces, for a body whose particles have been renumbered, and returns those that the user had added. */
    double[] takeAdded() {
        double[] taken = hasAdded ? added.clone() : new double[0];
        hasAdded = false;
        clearFields();
        return taken;
    }

    @SuppressWarnings("ReferenceEquality") // A lattice is immutable, so a new one is a change.
    int[] elements(ElementKind kind) {
        if (copied != body.lattice()) {
            copied = body.lattice();
            elements.clear();
        }
        if (!elements.containsKey(kind)) {
            elements.put(kind, body.lattice().elements(kind));
        }
        return Objects.requireNonNull(elements.get(kind));
    }

    public void clearFields() {
        hasFields = false;
        resists = false;
    }

    void addFromField(int particle, double x, double y, double z) {
        if (!hasFields) {
            fromFields = zeroed(fromFields, 3);
            hasFields = true;
        }
        accumulate(fromFields, particle, x, y, z);
    }

    void addResistance(int particle, double x, double y, double z, double amount, double[] velocities) {
        if (!resists) {
            resistance = zeroed(resistance, TENSOR);
            startVelocity = zeroed(startVelocity, 3);
            System.arraycopy(velocities, 0, startVelocity, 0, startVelocity.length);
            resists = true;
        }
        accumulate(resistance, 2 * particle, amount * x * x, amount * y * y, amount * z * z);
        accumulate(resistance, 2 * particle + 1, amount * x * y, amount * y * z, amount * z * x);
    }

    /** Returns a bound on the rate, in 1/s, at which the resistance brings a particle to the field's velocity. */
    private double rate(int particle) {
        int at = TENSOR * particle;
        return (resistance[at] + resistance[at + 1] + resistance[at + 2])
                * body.world.particles.inverseMass[body.slots()[particle]];
    }

    boolean any() {
        return hasAdded || hasFields || resists;
    }

    double fastestRate() {
        double fastest = 0;
        for (int particle = 0; resists && particle < body.slots().length; particle++) {
            fastest = Math.max(fastest, rate(particle));
        }
        return fastest;
    }

    /** Applies the forces for a substep, to velocities that have just been given its gravity. */
    void apply(double seconds, Vector3 force) {
        ParticleStore store = body.world.particles;
        int[] slots = body.slots();
        for (int particle = 0; hasFields && particle < slots.length; particle++) {
            force.load(fromFields, particle);
            store.applyImpulse(slots[particle], force, resists ? resist(particle, force, seconds) : seconds);
        }
        for (int particle = 0; hasAdded && particle < slots.length; particle++) {
            store.applyImpulse(slots[particle], force.load(added, particle), seconds);
        }
    }

    /** Corrects a force for the velocity gained since the step began. Returns how long it can act without overshooting. */
    private double resist(int particle, Vector3 force, double seconds) {
        ParticleStore store = body.world.particles;
        Vec gravity = body.world.gravity;
        double fall = seconds * body.spec().gravityScale();
        int slot = body.slots()[particle];
        double x = store.vx[slot] - fall * gravity.x() - startVelocity[3 * particle];
        double y = store.vy[slot] - fall * gravity.y() - startVelocity[3 * particle + 1];
        double z = store.vz[slot] - fall * gravity.z() - startVelocity[3 * particle + 2];
        double[] r = resistance;
        int at = TENSOR * particle;
        force.x -= r[at] * x + r[at + 3] * y + r[at + 5] * z;
        force.y -= r[at + 3] * x + r[at + 1] * y + r[at + 4] * z;
        force.z -= r[at + 5] * x + r[at + 4] * y + r[at + 2] * z;
        double rate = rate(particle);
        return rate * seconds > 1 ? 1 / rate : seconds;
    }

    public void transfer(StateArchive archive) {
        resists &= !archive.isRestoring();
        hasAdded = archive.value(hasAdded);
        hasFields = archive.value(hasFields);
        added = archive.array(added, hasAdded ? 3 * body.slots().length : 0);
        fromFields = archive.array(fromFields, hasFields ? 3 * body.slots().length : 0);
    }
}
