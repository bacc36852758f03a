package dev.supple.constraints;

import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import java.util.Arrays;
import java.util.List;

/**
 * Tells whether a step begins just where the last one ended: with the same positions, masses, materials and substep. Warm
 * sweeps then go on with what they expected, and save the pass that would rebuild it.
 */
final class Continuity {
    /** No hash has this value, and history starts with it. */
    private static final double BROKEN = 0;

    private final BatchBody[] bodies;
    /** The local slots of all particles, rising; none if nothing is kept. */
    private final int[] slots;

    private final int materialHash;
    /** By lane, a hash of the state in which the last step ended. */
    private final double[] ended;

    Continuity(BodyBatch batch, List<Expectations> expectations) {
        bodies = batch.bodies().toArray(BatchBody[]::new);
        int each = expectations.stream().anyMatch(Expectations::areKept)
                ? bodies[0].lattice().particleCount()
                : 0;
        slots = new int[each * bodies.length];
        Arrays.setAll(slots, i -> bodies[i % bodies.length].localSlot(i / bodies.length));
        Arrays.sort(slots);
        materialHash =
                expectations.stream().mapToInt(Expectations::materialHash).sum();
        ended = batch.bodyHistory("constraints.ended", 1);
    }

    static int mix(int hash, float value) {
        return (Integer.rotateLeft(hash, 13) + Float.floatToRawIntBits(value)) * 0x9E3779B1;
    }

    boolean holds(Field field, float h) {
        double now = hash(field, h);
        for (BatchBody body : bodies) {
            if (!body.isAsleep() && ended[body.lane()] != now) {
                return false;
            }
        }
        return true;
    }

    void endStep(Field field, float h, boolean canGoOn) {
        double now = canGoOn ? hash(field, h) : BROKEN;
        for (BatchBody body : bodies) {
            if (!body.isAsleep()) {
                ended[body.lane()] = now;
            }
        }
    }

    /** Four hashes run side by side, so that none waits for another. */
    private double hash(Field field, float h) {
        int x = materialHash;
        int y = Float.floatToRawIntBits(h);
        int z = 0;
        int mass = 0;
        for (int slot : slots) {
            x = mix(x, field.x[field.base + slot]);
            y = mix(y, field.y[field.base + slot]);
            z = mix(z, field.z[field.base + slot]);
            mass = mix(mass, field.inverseMass[field.base + slot]);
        }
        return 0.5 + (x + 3 * y + 5 * z + 7 * mass);
    }
}
