package dev.supple.engine.contact;

import dev.supple.engine.soft.ParticleStore;

/** Solves contacts between particles. Their mass is the same in all directions, so push and grip are found together. */
final class SoftPairSolver extends PairSolver {
    SoftPairSolver(ParticleStore particles) {
        super(particles, COMMON_LENGTH);
    }

    @Override
    void weigh(Pair pair, int row, int contact, float particleResponse) {
        rows[stride * row + MASS] = massOf(particleResponse);
    }

    @Override
    void measure(int row) {
        measureParticles(row);
    }

    @Override
    void sweep(Pass pass) {
        float[] record = rows;
        for (int row = 0; row < count; row++) {
            int at = COMMON_LENGTH * row;
            measure(row);
            float opening = opening(at);
            float push = nextPush(pass, at, opening);
            float before = record[at + PUSH];
            if (push > 0 || before > 0) {
                record[at + PUSH] = push;
                grip(row, opening, record[at + MASS], push - before);
            }
        }
    }
}
