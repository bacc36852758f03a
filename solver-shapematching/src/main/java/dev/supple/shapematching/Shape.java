package dev.supple.shapematching;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.Lattice;
import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.ShapeGroup;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.dense.PolarRotation;
import dev.supple.numerics.dense.Spin;
import java.util.Arrays;

/** One matched shape: it turns the kernels' sums into the constants that they then need in its lanes. */
final class Shape {
    /** The rows of a fit: the centre, the rotation by rows, the rigid velocity and spin, the three gains, and a refund. */
    static final int FIT_ROWS = 22;

    static final int SUM_ROWS = 15;

    private static final int ROTATION = 3;
    private static final int VELOCITY = 12;
    private static final int SPIN = 15;
    private static final int FIRST_PULL = 18;
    private static final int SECOND_PULL = 19;
    private static final int DRAG = 20;
    private static final int REFUND = 21;

    /** The (ωh)² that is applied before all else, where other solvers see it. More could be unstable beside them. */
    static final double EXPLICIT = 0.5;

    /** The ω², in 1/s², that stands for the stiffest setting. */
    private static final double STIFFEST = 1e18;

    /** For {@link Spin}, above the rounding of sums in floats. */
    private static final double INERTIA_FLOOR = 1e-5;

    final int[] localSlots;
    final double[] masses;

    /** The offset of each particle from the centre at rest, three numbers each. */
    final double[] rest;

    final double frequencySquared;
    final int lane;

    private final BatchBody body;
    private final ShapeGroup group;
    private final int laneCount;
    private final double totalMass;
    private final PolarRotation polar;

    /** Σ m |q|² over the dimension, which scales the covariance to about a rotation. */
    private final double spread;

    private final Spin spin = new Spin(INERTIA_FLOOR);
    private final double[] matrix = new double[9];
    private final double[] result = new double[9];

    Shape(BodyBatch batch, BatchBody body, ShapeGroup group) {
        this.body = body;
        this.group = group;
        lane = body.lane();
        laneCount = batch.isShared() ? 1 : LANES;
        polar = new PolarRotation(batch.dimension());
        int[] particles = group.particles();
        localSlots = Arrays.stream(particles).map(body::localSlot).toArray();
        masses = Arrays.stream(localSlots)
                .mapToDouble(slot -> batch.particles().mass()[batch.firstSlot() + slot])
                .toArray();
        totalMass = Arrays.stream(masses).sum();
        rest = new double[3 * particles.length];
        Lattice restShape = body.restShape();
        Arrays.setAll(rest, i -> restShape.coordinate(particles[i / 3], i % 3));
        double[] centre = new double[3];
        for (int i = 0; i < rest.length; i++) {
            centre[i % 3] += masses[i / 3] * rest[i] / totalMass;
        }
        double moment = 0;
        for (int i = 0; i < rest.length; i++) {
            rest[i] -= centre[i % 3];
            moment += masses[i / 3] * rest[i] * rest[i];
        }
        spread = moment / batch.dimension() + Double.MIN_NORMAL;
        // One frequency for all, that of a particle of mean mass, is what keeps both momenta.
        double inverseMass = particles.length / totalMass;
        frequencySquared = Math.min(STIFFEST, group.softness().stiffnessOn(inverseMass, 1) * inverseMass);
    }

    /** Splits the spring into the part applied first, and the rest, which is solved implicitly with the damping. */
    void setGains(float[] fit, double seconds, int overlap) {
        double phaseSquared = frequencySquared * seconds * seconds;
        double explicit = Math.min(phaseSquared, EXPLICIT / overlap);
        double implicit = phaseSquared - explicit;
        double damping = 2 * group.softness().dampingRatio() * Math.sqrt(phaseSquared) + implicit;
        set(fit, FIRST_PULL, explicit / seconds);
        set(fit, SECOND_PULL, implicit / (seconds * (1 + damping)));
        set(fit, DRAG, damping / (1 + damping));
        // Rounding leaves the offsets a net force and torque, which a stiff spring would turn into a steady drift.
        // Counting the pulls back into the rigid motion has the damping undo that.
        set(fit, REFUND, damping > 1 ? (explicit * (1 + damping) + implicit) / (seconds * damping) : 0);
    }

    boolean isRigid() {
        return frequencySquared == STIFFEST;
    }

    /** Returns one coordinate of where a fit puts one of its particles. */
    double goal(float[] fit, int particle, int axis) {
        double goal = fit[LANES * axis + lane];
        for (int column = 0; column < 3; column++) {
            goal += fit[LANES * (ROTATION + 3 * axis + column) + lane] * rest[3 * particle + column];
        }
        return goal;
    }

    void fitPose(float[] sums, float[] fit) {
        Pose target = group.target();
        for (int axis = 0; axis < 3; axis++) {
            set(
                    fit,
                    axis,
                    target == null
                            ? sum(sums, axis) / totalMass
                            : target.position().get(axis) - body.origin(axis));
        }
        if (target == null) {
            for (int entry = 0; entry < 9; entry++) {
                matrix[entry] = sum(sums, 3 + entry) / spread;
            }
            polar.find(matrix, result, 0);
        } else {
            setMatrix(target.rotation());
        }
        for (int entry = 0; entry < 9; entry++) {
            set(fit, ROTATION + entry, result[entry]);
        }
    }

    /** The rotation of a unit quaternion (u, w) is (2w² − 1) I + 2 u uᵀ + 2w [u]×. */
    private void setMatrix(Rotation rotation) {
        double[] u = matrix;
        u[0] = rotation.x();
        u[1] = rotation.y();
        u[2] = rotation.z();
        Arrays.fill(result, 0);
        Matrices.addOuter(result, 0, 2, u, 0, u, 0);
        for (int i = 0; i < 3; i++) {
            result[4 * i] += 2 * rotation.w() * rotation.w() - 1;
            result[3 * ((i + 2) % 3) + (i + 1) % 3] += 2 * rotation.w() * u[i];
            result[3 * ((i + 1) % 3) + (i + 2) % 3] -= 2 * rotation.w() * u[i];
        }
    }

    /** Finds the motion that damping leaves alone: the rigid one of equal momenta, or rest if the shape has a target. */
    void fitMotion(float[] sums, float[] fit) {
        boolean free = group.target() == null;
        for (int entry = 0; entry < 9; entry++) {
            matrix[entry] = sum(sums, 6 + entry);
        }
        for (int axis = 0; axis < 3; axis++) {
            result[axis] = sum(sums, 3 + axis);
        }
        spin.solve(matrix, result);
        for (int axis = 0; axis < 3; axis++) {
            set(fit, VELOCITY + axis, free ? sum(sums, axis) / totalMass : 0);
            set(fit, SPIN + axis, free ? result[axis] : 0);
        }
    }

    private double sum(float[] sums, int row) {
        double total = 0;
        for (int i = LANES * row + lane; i < LANES * row + lane + laneCount; i++) {
            total += sums[i];
        }
        return total;
    }

    private void set(float[] fit, int row, double value) {
        for (int i = LANES * row + lane; i < LANES * row + lane + laneCount; i++) {
            fit[i] = (float) value;
        }
    }
}
