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
    void push(int row, float x, float y, float z) {
        pushParticles(row, x, y, z);
    }

    @Override
    void sweep(Pass pass) {
        float[] record = rows;
        for (int row = 0; row < count; row++) {
            int at = COMMON_LENGTH * row;
            measure(row);
            float opening = opening(at);
            float push = nextPush(pass, at, opening);
            if (push == 0 && record[at + PUSH] == 0) {
                continue;
            }
            float mass = record[at + MASS];
            float x = record[at + GRIP] - mass * ((float) relative.x - opening * record[at + NORMAL]);
            float y = record[at + GRIP + 1] - mass * ((float) relative.y - opening * record[at + NORMAL + 1]);
            float z = record[at + GRIP + 2] - mass * ((float) relative.z - opening * record[at + NORMAL + 2]);
            float share = gripShare(push, x, y, z);
            float change = push - record[at + PUSH];
            push(
                    row,
                    change * record[at + NORMAL] + share * x - record[at + GRIP],
                    change * record[at + NORMAL + 1] + share * y - record[at + GRIP + 1],
                    change * record[at + NORMAL + 2] + share * z - record[at + GRIP + 2]);
            record[at + PUSH] = push;
            record[at + GRIP] = share * x;
            record[at + GRIP + 1] = share * y;
            record[at + GRIP + 2] = share * z;
        }
    }
}
