package dev.supple.api;

import java.util.Arrays;

/** A point of a soft body that moves with it: a weighted mean of some of its particles. Immutable. */
public final class MaterialPoint {
    /** Weights that came through floats add up to 1 within this. */
    private static final double SUM_TOLERANCE = 1e-4;

    private final int[] particles;
    private final double[] weights;

    private MaterialPoint(int[] particles, double[] weights) {
        this.particles = particles;
        this.weights = weights;
    }

    /** Returns the point at one particle. */
    public static MaterialPoint particle(int particle) {
        return of(new int[] {particle}, 1);
    }

    /** Returns the mean of some particles, by weights that add up to 1. */
    public static MaterialPoint of(int[] particles, double... weights) {
        if (particles.length != weights.length) {
            throw new IllegalArgumentException("a point needs a weight for each of its " + particles.length
                    + " particles, but has " + weights.length);
        }
        double sum = Checks.between(
                "the sum of the weights", Arrays.stream(weights).sum(), 1 - SUM_TOLERANCE, 1 + SUM_TOLERANCE);
        return new MaterialPoint(
                particles.clone(),
                Arrays.stream(weights).map(weight -> weight / sum).toArray());
    }

    /** Returns the point of an element, such as a triangle of the surface, with one barycentric weight for each corner. */
    public static MaterialPoint on(Lattice lattice, ElementKind kind, int element, double... weights) {
        Checks.between("the number of the " + kind, element, 0, lattice.count(kind) - 1);
        int[] corners = new int[kind.arity(lattice.dimension())];
        Arrays.setAll(corners, corner -> lattice.corner(kind, element, corner));
        return of(corners, weights);
    }

    /** Returns the particles. */
    public int[] particles() {
        return particles.clone();
    }

    /** Returns the weight of each. */
    public double[] weights() {
        return weights.clone();
    }

    /** Returns where the point now is in a body, in metres. */
    public Vec positionIn(SoftBody body) {
        Vec sum = body.position(particles[0]).times(weights[0]);
        for (int i = 1; i < particles.length; i++) {
            sum = sum.plus(body.position(particles[i]).times(weights[i]));
        }
        return sum;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MaterialPoint point
                && Arrays.equals(particles, point.particles)
                && Arrays.equals(weights, point.weights);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(particles) + Arrays.hashCode(weights);
    }

    @Override
    public String toString() {
        return "particles " + Arrays.toString(particles) + " by weights " + Arrays.toString(weights);
    }
}
