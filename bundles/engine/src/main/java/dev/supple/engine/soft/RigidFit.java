package dev.supple.engine.soft;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.dense.Spin;
import java.util.Arrays;

/** A soft body's mass, centre, momenta and inertia: all that its best-fitting rigid motion follows from. */
public final class RigidFit {
    /** For {@link Spin}, above the rounding of sums in doubles. */
    private static final double INERTIA_FLOOR = 1e-9;

    public double mass;
    public double kineticEnergy;

    /** The centre of mass, from the body's origin. */
    public final double[] centre = new double[3];

    public final double[] momentum = new double[3];

    /** The angular momentum about the centre. */
    public final double[] angularMomentum = new double[3];

    private final SoftState body;
    private final double[] moments = new double[9];
    private final Spin spinSolver = new Spin(INERTIA_FLOOR);
    private final double[] spin = new double[3];
    private final double[] arm = new double[3];

    RigidFit(SoftState body) {
        this.body = body;
    }

    RigidFit measure() {
        ParticleStore particles = body.world.particles;
        int[] slots = body.slots;
        mass = 0;
        kineticEnergy = 0;
        Arrays.fill(centre, 0);
        Arrays.fill(momentum, 0);
        Arrays.fill(angularMomentum, 0);
        for (int particle = 0; particle < slots.length; particle++) {
            double m = body.mass(particle);
            int slot = slots[particle];
            double x = body.local(particle, 0);
            double y = body.local(particle, 1);
            double z = body.local(particle, 2);
            double px = m * particles.vx[slot];
            double py = m * particles.vy[slot];
            double pz = m * particles.vz[slot];
            mass += m;
            kineticEnergy += (px * particles.vx[slot] + py * particles.vy[slot] + pz * particles.vz[slot]) / 2;
            add(centre, m * x, m * y, m * z);
            add(momentum, px, py, pz);
            add(angularMomentum, y * pz - z * py, z * px - x * pz, x * py - y * px);
        }
        for (int axis = 0; axis < 3; axis++) {
            centre[axis] /= mass;
        }
        for (int axis = 0; axis < 3; axis++) {
            angularMomentum[axis] -= cross(centre, momentum, axis);
        }
        return this;
    }

    /** Scales what the free particles' velocities have beyond the rigid motion, which keeps both momenta. */
    public void dampDeformation(double kept) {
        findSpin();
        ParticleStore particles = body.world.particles;
        for (int particle = 0; particle < body.slots.length; particle++) {
            int slot = body.slots[particle];
            setArm(particle);
            for (int axis = 0; particles.inverseMass[slot] > 0 && axis < body.world.dimension; axis++) {
                double rigid = momentum[axis] / mass + cross(spin, arm, axis);
                float[] velocity = particles.velocity(axis);
                velocity[slot] = (float) (rigid + kept * (velocity[slot] - rigid));
            }
        }
    }

    private void findSpin() {
        Arrays.fill(moments, 0);
        for (int particle = 0; particle < body.slots.length; particle++) {
            setArm(particle);
            Matrices.addOuter(moments, 0, body.mass(particle), arm, 0, arm, 0);
        }
        System.arraycopy(angularMomentum, 0, spin, 0, 3);
        spinSolver.solve(moments, spin);
    }

    private void setArm(int particle) {
        for (int axis = 0; axis < 3; axis++) {
            arm[axis] = body.local(particle, axis) - centre[axis];
        }
    }

    private static double cross(double[] a, double[] b, int axis) {
        return a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3];
    }

    private static void add(double[] sum, double x, double y, double z) {
        sum[0] += x;
        sum[1] += y;
        sum[2] += z;
    }
}
