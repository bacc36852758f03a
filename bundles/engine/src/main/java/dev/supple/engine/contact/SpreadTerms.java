package dev.supple.engine.contact;

import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.step.RowBuffer;
import dev.supple.meshing.BoundSkin;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/** The terms of a pair with a {@link SkinSide}, spread over the particles that carry the skin: any number a row. */
final class SpreadTerms {
    private final ParticleStore particles;
    private int[] starts = {0};
    private int[] slots = {};
    private float[] weights = {};

    /** Each term's weight times its inverse mass; 0 on a side that is not pushed. */
    private float[] responses = {};

    private boolean[] pushed = {};

    SpreadTerms(ParticleStore particles) {
        this.particles = particles;
    }

    /** Fills the row after the last one from a contact, and returns the inverse mass of its particles. */
    float load(Pair pair, int row, int contact) {
        starts = Capacity.atLeast(starts, row + 2);
        starts[row + 1] = starts[row];
        for (int term = 0; term < pair.points.termCount(contact); term++) {
            float weight = pair.points.weight(contact, term);
            int point = pair.points.particle(contact, term);
            SoftSide side = (SoftSide) (weight > 0 ? pair.first : pair.second);
            boolean responds = weight > 0 ? pair.firstResponds : pair.secondResponds;
            if (side instanceof SkinSide skin) {
                for (int k = 0; k < BoundSkin.TERMS; k++) {
                    add(row, side.state.slots()[skin.carrier(point, k)], weight * skin.share(point, k), responds);
                }
            } else {
                add(row, side.state.slots()[point], weight, responds);
            }
        }
        float response = 0;
        for (int term = start(row); term < start(row + 1); term++) {
            responses[term] = pushed[term] ? weights[term] * particles.inverseMass[slots[term]] : 0;
            response += weights[term] * responses[term];
        }
        return response;
    }

    private void add(int row, int slot, float weight, boolean responds) {
        int term = starts[row];
        while (term < starts[row + 1] && slots[term] != slot) {
            term++;
        }
        if (term < starts[row + 1]) {
            weights[term] += weight;
        } else if (weight != 0) {
            if (term == slots.length) {
                slots = Arrays.copyOf(slots, 2 * term + 16);
                weights = Arrays.copyOf(weights, slots.length);
                responses = Arrays.copyOf(responses, slots.length);
                pushed = Arrays.copyOf(pushed, slots.length);
            }
            slots[term] = slot;
            weights[term] = weight;
            pushed[term] = responds;
            starts[row + 1]++;
        }
    }

    /** Returns the first term of a row, which is where those of the row before end. */
    private int start(int row) {
        return starts[row];
    }

    void measure(int row, Vector3 velocity) {
        float x = 0;
        float y = 0;
        float z = 0;
        for (int term = start(row); term < start(row + 1); term++) {
            x += weights[term] * particles.vx[slots[term]];
            y += weights[term] * particles.vy[slots[term]];
            z += weights[term] * particles.vz[slots[term]];
        }
        velocity.set(x, y, z);
    }

    void push(int row, float x, float y, float z) {
        for (int term = start(row); term < start(row + 1); term++) {
            if (responses[term] != 0) {
                particles.vx[slots[term]] += responses[term] * x;
                particles.vy[slots[term]] += responses[term] * y;
                particles.vz[slots[term]] += responses[term] * z;
            }
        }
    }

    /** Adds the terms that can be pushed to an implicit solver's row along an axis. */
    void export(int row, Vector3 axis, RowBuffer buffer) {
        for (int term = start(row); term < start(row + 1); term++) {
            if (pushed[term]) {
                buffer.addParticle(slots[term], weights[term] * axis.x, weights[term] * axis.y, weights[term] * axis.z);
            }
        }
    }

    /** Returns the speed along an axis that a row gets from the terms that cannot. */
    double unmoved(int row, Vector3 axis) {
        double speed = 0;
        for (int term = start(row); term < start(row + 1); term++) {
            int slot = slots[term];
            double along = axis.x * particles.vx[slot] + axis.y * particles.vy[slot] + axis.z * particles.vz[slot];
            speed += pushed[term] ? 0 : weights[term] * along;
        }
        return speed;
    }
}
