package dev.supple.engine.step;

import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.state.Capacity;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * The degrees of freedom that a pack's rows reach outside it. Each measures a change from the present velocity, so all
 * start at 0. A rigid body's are the columns of a Cholesky factor of its inverse mass matrix: in those coordinates its
 * mass is diagonal, and a locked axis is simply absent.
 */
final class OutsideFreedoms {
    /** A pivot under this share of its diagonal entry is rounding left by a locked axis. */
    private static final double PIVOT_FLOOR = 1e-12;

    private static final int MOTION = 6;

    int count;
    double[] inverseMass = {};
    double[] velocity = {};

    private final ParticleStore particles;
    private final int dimension;
    private final double[] massMatrix = new double[9];
    private final ArrayList<RigidMotion> rigids = new ArrayList<>();

    /** The first freedom of each rigid body, and the one after its last. */
    private int[] rigidRange = {};

    /** For each freedom of a rigid body, the linear and angular velocity of one unit of it. */
    private double[] direction = {};

    /** An open-addressed table from slot + 1 to first freedom, in pairs; its size is a power of two. */
    private int[] particleTable = new int[32];

    private int particleCount;

    OutsideFreedoms(ParticleStore particles, int dimension) {
        this.particles = particles;
        this.dimension = dimension;
    }

    void clear() {
        count = 0;
        rigids.clear();
        if (particleCount > 0) {
            Arrays.fill(particleTable, 0);
            particleCount = 0;
        }
    }

    /** Returns the first of a particle's freedoms. */
    int ofParticle(int slot) {
        if (4 * particleCount >= particleTable.length) {
            growParticleTable();
        }
        int entry = entryOf(slot + 1);
        if (particleTable[entry] == 0) {
            particleTable[entry] = slot + 1;
            particleTable[entry + 1] = count;
            particleCount++;
            for (int axis = 0; axis < dimension; axis++) {
                add(particles.inverseMass[slot]);
            }
        }
        return particleTable[entry + 1];
    }

    private int entryOf(int key) {
        int mask = particleTable.length - 2;
        int entry = ((key * 0x9E3779B1) >>> 8) & mask;
        while (particleTable[entry] != 0 && particleTable[entry] != key) {
            entry = (entry + 2) & mask;
        }
        return entry;
    }

    private void growParticleTable() {
        int[] old = particleTable;
        particleTable = new int[2 * old.length];
        for (int i = 0; i < old.length; i += 2) {
            if (old[i] != 0) {
                System.arraycopy(old, i, particleTable, entryOf(old[i]), 2);
            }
        }
    }

    /** Returns the number of a rigid body among those met so far. */
    int ofRigid(RigidMotion body) {
        int known = rigids.lastIndexOf(body);
        if (known >= 0) {
            return known;
        }
        int rigid = rigids.size();
        rigids.add(body);
        rigidRange = Capacity.atLeast(rigidRange, 2 * rigid + 2);
        rigidRange[2 * rigid] = count;
        body.readInverseMass(massMatrix);
        for (int axis = 0; axis < dimension; axis++) {
            if (massMatrix[axis] > 0) {
                int at = addRigidFreedom(massMatrix[axis]);
                direction[at + axis] = 1;
            }
        }
        addTurning();
        rigidRange[2 * rigid + 1] = count;
        return rigid;
    }

    /** Splits the inverse inertia into L D Lᵀ, with one freedom for each pivot that is not zero. */
    private void addTurning() {
        double xx = massMatrix[3];
        double yy = massMatrix[4];
        double zz = massMatrix[5];
        double yz = massMatrix[7];
        if (xx > 0) {
            double y = massMatrix[6] / xx;
            double z = massMatrix[8] / xx;
            addTurn(xx, 1, y, z);
            yy -= y * y * xx;
            yz -= y * z * xx;
            zz -= z * z * xx;
        }
        if (yy > PIVOT_FLOOR * massMatrix[4]) {
            addTurn(yy, 0, 1, yz / yy);
            zz -= yz * yz / yy;
        }
        if (zz > PIVOT_FLOOR * massMatrix[5]) {
            addTurn(zz, 0, 0, 1);
        }
    }

    private void addTurn(double inverseInertia, double x, double y, double z) {
        int at = addRigidFreedom(inverseInertia);
        direction[at + 3] = x;
        direction[at + 4] = y;
        direction[at + 5] = z;
    }

    private int addRigidFreedom(double inverse) {
        int at = MOTION * count;
        add(inverse);
        direction = Capacity.atLeast(direction, at + MOTION);
        Arrays.fill(direction, at, at + MOTION, 0);
        return at;
    }

    private void add(double inverse) {
        inverseMass = Capacity.atLeast(inverseMass, count + 1);
        velocity = Capacity.atLeast(velocity, count + 1);
        inverseMass[count] = inverse;
        velocity[count++] = 0;
    }

    int firstFreedom(int rigid) {
        return rigidRange[2 * rigid];
    }

    int endFreedom(int rigid) {
        return rigidRange[2 * rigid + 1];
    }

    /** Returns the entry of J for one freedom of a rigid body, from its entries in world axes. */
    double project(int freedom, double x, double y, double z, double turnX, double turnY, double turnZ) {
        double[] d = direction;
        int at = MOTION * freedom;
        return x * d[at] + y * d[at + 1] + z * d[at + 2] + turnX * d[at + 3] + turnY * d[at + 4] + turnZ * d[at + 5];
    }

    void apply() {
        for (int entry = 0; particleCount > 0 && entry < particleTable.length; entry += 2) {
            for (int axis = 0; particleTable[entry] != 0 && axis < dimension; axis++) {
                particles.velocity(axis)[particleTable[entry] - 1] += (float) velocity[particleTable[entry + 1] + axis];
            }
        }
        double[] d = direction;
        for (int rigid = 0; rigid < rigids.size(); rigid++) {
            for (int freedom = firstFreedom(rigid); freedom < endFreedom(rigid); freedom++) {
                double u = velocity[freedom];
                int at = MOTION * freedom;
                rigids.get(rigid)
                        .addVelocity(
                                u * d[at], u * d[at + 1], u * d[at + 2], u * d[at + 3], u * d[at + 4], u * d[at + 5]);
            }
        }
    }
}
