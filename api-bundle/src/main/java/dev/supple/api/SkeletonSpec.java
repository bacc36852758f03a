package dev.supple.api;

import java.util.Arrays;
import java.util.List;

/**
 * A skeleton, and how the particles of a soft body follow it by linear blend skinning. Immutable: every method that takes
 * a value returns a changed copy, and one spec can serve many bodies.
 */
public final class SkeletonSpec {
    /** How many bones each particle names. */
    public static final int INFLUENCES = 4;

    private final int[] parents;
    private final List<Pose> bindPoses;
    private final int[] bones;
    private final double[] weights;
    private final double[] maxDistances;
    private final double[] backStopDistances;
    private final double[] backStopRadii;

    private SkeletonSpec(
            int[] parents,
            List<Pose> bindPoses,
            int[] bones,
            double[] weights,
            double[] maxDistances,
            double[] backStopDistances,
            double[] backStopRadii) {
        this.parents = parents;
        this.bindPoses = bindPoses;
        this.bones = bones;
        this.weights = weights;
        this.maxDistances = maxDistances;
        this.backStopDistances = backStopDistances;
        this.backStopRadii = backStopRadii;
    }

    /**
     * Returns a skeleton without back-stops.
     *
     * @param parents the parent of each bone, which comes before it; −1 for a root
     * @param bindPoses where each bone is, in the coordinates of the body's lattice, while the body has its rest shape
     * @param bones four bones for each particle
     * @param weights the weight of each, at least 0; those of a particle are scaled to add up to 1
     * @param maxDistances how far each particle may stray from its skinned position, in metres: 0 makes it kinematic, and
     *     infinity leaves it free
     */
    public static SkeletonSpec of(
            int[] parents, List<Pose> bindPoses, int[] bones, double[] weights, double[] maxDistances) {
        Checks.atLeast("the number of bones", parents.length, 1);
        requireLength("bindPoses", bindPoses.size(), parents.length, "one for each bone");
        requireLength("bones", bones.length, INFLUENCES * maxDistances.length, "four for each particle");
        requireLength("weights", weights.length, bones.length, "four for each particle");
        for (int bone = 0; bone < parents.length; bone++) {
            Checks.between("the parent of bone " + bone, parents[bone], -1, bone - 1);
            Checks.sameDimension(
                    "the bind pose of bone " + bone,
                    bindPoses.get(bone).dimension(),
                    bindPoses.get(0).dimension());
        }
        double[] shares = new double[weights.length];
        for (int particle = 0; particle < maxDistances.length; particle++) {
            String of = " of particle " + particle;
            Checks.between("the maximum distance" + of, maxDistances[particle], 0, Double.POSITIVE_INFINITY);
            int first = INFLUENCES * particle;
            double sum = Checks.positive(
                    "the sum of the weights" + of,
                    Arrays.stream(weights, first, first + INFLUENCES).sum());
            for (int i = first; i < first + INFLUENCES; i++) {
                shares[i] = Checks.notNegative("a weight" + of, weights[i]) / sum;
                if (shares[i] > 0) {
                    Checks.between("a bone" + of, bones[i], 0, parents.length - 1);
                }
            }
        }
        double[] none = new double[maxDistances.length];
        return new SkeletonSpec(
                parents.clone(), List.copyOf(bindPoses), bones.clone(), shares, maxDistances.clone(), none, none);
    }

    private static void requireLength(String name, int actual, int expected, String rule) {
        if (actual != expected) {
            throw new IllegalArgumentException(
                    name + " must have " + expected + " entries, " + rule + ", but has " + actual);
        }
    }

    /**
     * Gives each particle a sphere that it cannot enter, on the side away from the skinned surface's normal. That keeps
     * cloth out of the figure that it covers without any contact.
     *
     * @param distances how far behind the skinned position the sphere begins, in metres
     * @param radii its radius in metres; 0 for a particle that has none
     */
    public SkeletonSpec backStops(double[] distances, double[] radii) {
        requireLength("distances", distances.length, particleCount(), "one for each particle");
        requireLength("radii", radii.length, particleCount(), "one for each particle");
        for (int particle = 0; particle < distances.length; particle++) {
            Checks.notNegative("the back-stop distance of particle " + particle, distances[particle]);
            Checks.notNegative("the back-stop radius of particle " + particle, radii[particle]);
        }
        return new SkeletonSpec(parents, bindPoses, bones, weights, maxDistances, distances.clone(), radii.clone());
    }

    /** Moves the bind poses rigidly, to match a body whose spec was moved the same way. */
    public SkeletonSpec placed(Pose motion) {
        return new SkeletonSpec(
                parents,
                bindPoses.stream().map(motion::times).toList(),
                bones,
                weights,
                maxDistances,
                backStopDistances,
                backStopRadii);
    }

    /** Returns the bind pose of each bone. */
    public List<Pose> bindPoses() {
        return bindPoses;
    }

    /** Returns the parent of a bone, or −1. */
    public int parent(int bone) {
        return parents[bone];
    }

    /** Returns the number of particles. */
    public int particleCount() {
        return maxDistances.length;
    }

    /** Returns one of the four bones of a particle; at weight 0 it may be any number. */
    public int bone(int particle, int influence) {
        return bones[INFLUENCES * particle + influence];
    }

    /** Returns the weight of that bone. */
    public double weight(int particle, int influence) {
        return weights[INFLUENCES * particle + influence];
    }

    /** Returns how far a particle may stray, in metres. */
    public double maxDistance(int particle) {
        return maxDistances[particle];
    }

    /** Returns how far behind its skinned position a particle's back-stop begins, in metres. */
    public double backStopDistance(int particle) {
        return backStopDistances[particle];
    }

    /** Returns the radius of a particle's back-stop in metres, or 0. */
    public double backStopRadius(int particle) {
        return backStopRadii[particle];
    }
}
