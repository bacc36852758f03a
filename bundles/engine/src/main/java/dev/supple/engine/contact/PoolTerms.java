package dev.supple.engine.contact;

import static dev.supple.api.spi.BodyBatch.LANES;
import static dev.supple.api.spi.ContactList.MAX_TERMS;
import static dev.supple.engine.contact.SoftPool.EXCHANGE;

import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.state.Capacity;
import java.util.Arrays;

/** The particles of a {@link SoftPool}'s contacts, and the traffic between them and its rows. */
final class PoolTerms {
    private final ParticleStore particles;
    private final boolean flat;
    private int[] slots = {};
    private float[] weights = {};
    private float[] responses = {};
    private boolean hasFourTerms;

    PoolTerms(int dimension, ParticleStore particles) {
        this.particles = particles;
        flat = dimension == 2;
    }

    void reset(int places) {
        slots = Capacity.atLeast(slots, MAX_TERMS * places);
        weights = Capacity.atLeast(weights, slots.length);
        responses = Capacity.atLeast(responses, slots.length);
        hasFourTerms = false;
    }

    void set(int place, PairSolver source, int row) {
        int at = source.stride * row;
        for (int term = 0; term < MAX_TERMS; term++) {
            slots[MAX_TERMS * place + term] = source.slots[MAX_TERMS * row + term];
            weights[MAX_TERMS * place + term] = source.rows[at + PairSolver.WEIGHT + term];
            responses[MAX_TERMS * place + term] = source.rows[at + PairSolver.RESPONSE + term];
        }
        hasFourTerms |= source.hasFourTerms;
    }

    /** Keeps a contact from pushing its particles any more. */
    void cutOff(int place) {
        Arrays.fill(responses, MAX_TERMS * place, MAX_TERMS * (place + 1), 0);
    }

    /** Writes the relative velocities of a range of contacts. */
    void measure(int from, int to, float[] rows) {
        float[] vx = particles.vx;
        float[] vy = particles.vy;
        float[] vz = particles.vz;
        for (int place = from; place < to; place++) {
            int first = MAX_TERMS * place;
            int a = slots[first];
            int b = slots[first + 1];
            int c = slots[first + 2];
            float ofA = weights[first];
            float ofB = weights[first + 1];
            float ofC = weights[first + 2];
            float x = ofA * vx[a] + ofB * vx[b] + ofC * vx[c];
            float y = ofA * vy[a] + ofB * vy[b] + ofC * vy[c];
            float z = flat ? 0 : ofA * vz[a] + ofB * vz[b] + ofC * vz[c];
            if (hasFourTerms) {
                int d = slots[first + 3];
                x += weights[first + 3] * vx[d];
                y += weights[first + 3] * vy[d];
                z += weights[first + 3] * vz[d];
            }
            int at = SoftPool.startOf(place) + EXCHANGE;
            rows[at] = x;
            rows[at + LANES] = y;
            if (!flat) {
                rows[at + 2 * LANES] = z;
            }
        }
    }

    /** Applies the impulses of a range of contacts. */
    void push(int from, int to, float[] rows) {
        for (int place = from; place < to; place++) {
            int at = SoftPool.startOf(place) + EXCHANGE;
            float x = rows[at];
            float y = rows[at + LANES];
            float z = flat ? 0 : rows[at + 2 * LANES];
            int first = MAX_TERMS * place;
            push(first, x, y, z);
            push(first + 1, x, y, z);
            push(first + 2, x, y, z);
            if (hasFourTerms) {
                push(first + 3, x, y, z);
            }
        }
    }

    private void push(int term, float x, float y, float z) {
        int slot = slots[term];
        float response = responses[term];
        particles.vx[slot] += response * x;
        particles.vy[slot] += response * y;
        if (!flat) {
            particles.vz[slot] += response * z;
        }
    }
}
