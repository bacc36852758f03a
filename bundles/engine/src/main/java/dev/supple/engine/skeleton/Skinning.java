package dev.supple.engine.skeleton;

import static dev.supple.api.SkeletonSpec.INFLUENCES;

import dev.supple.api.Lattice;
import dev.supple.api.Pose;
import dev.supple.api.SkeletonSpec;
import dev.supple.numerics.shape.Frame;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The motions of a skeleton's bones in one pose, and where they take single particles, in full precision. */
final class Skinning {
    /** A bone's pose is a position and a quaternion. */
    static final int POSE_LENGTH = 7;

    /** A bone's matrix is the images of the three axes and of the lattice's first particle. */
    static final int MATRIX_LENGTH = 12;

    private static final int ORIGIN = 9;

    /** Every particle. */
    final Points all;

    /** Where the first particle is, and how the lattice is turned, as each bone sees it in the bind pose. */
    private final Frame[] bindings;

    private final double[] poses;
    private final double[] matrices;
    private final Frame bone = new Frame();
    private final Frame motion = new Frame();

    /** Some particles, with what skins them kept close together. */
    final class Points {
        /** Three coordinates for each, from the lattice's first particle. */
        private final double[] rest;

        private final int[] matrixOf;
        private final double[] weights;

        Points(SkeletonSpec spec, Lattice lattice, int[] particles) {
            rest = new double[3 * particles.length];
            matrixOf = new int[INFLUENCES * particles.length];
            weights = new double[matrixOf.length];
            for (int point = 0; point < particles.length; point++) {
                for (int axis = 0; axis < lattice.dimension(); axis++) {
                    rest[3 * point + axis] = lattice.coordinate(particles[point], axis) - lattice.coordinate(0, axis);
                }
                for (int influence = 0, at = INFLUENCES * point; influence < INFLUENCES; influence++) {
                    if (spec.weight(particles[point], influence) > 0) {
                        matrixOf[at] = MATRIX_LENGTH * spec.bone(particles[point], influence);
                        weights[at++] = spec.weight(particles[point], influence);
                    }
                }
            }
        }

        /** Returns one world coordinate of a point in the present pose. */
        double coordinate(int point, int axis) {
            double sum = 0;
            for (int i = INFLUENCES * point; i < INFLUENCES * (point + 1) && weights[i] > 0; i++) {
                int at = matrixOf[i] + axis;
                sum += weights[i]
                        * (matrices[at] * rest[3 * point]
                                + matrices[at + 3] * rest[3 * point + 1]
                                + matrices[at + 6] * rest[3 * point + 2]
                                + matrices[at + ORIGIN]);
            }
            return sum;
        }
    }

    Skinning(SkeletonSpec spec, Lattice lattice) {
        all = new Points(
                spec, lattice, IntStream.range(0, lattice.particleCount()).toArray());
        bindings = spec.bindPoses().stream()
                .map(pose -> new Frame().set(pose.inverse().times(Pose.at(lattice.position(0)))))
                .toArray(Frame[]::new);
        poses = new double[POSE_LENGTH * bindings.length];
        matrices = new double[MATRIX_LENGTH * bindings.length];
    }

    /** Puts the bones in some poses, unless they are there already. */
    Skinning in(double[] wanted) {
        if (Arrays.equals(poses, wanted)) {
            return this;
        }
        System.arraycopy(wanted, 0, poses, 0, poses.length);
        for (int index = 0; index < bindings.length; index++) {
            int at = POSE_LENGTH * index;
            bone.set(
                    poses[at],
                    poses[at + 1],
                    poses[at + 2],
                    poses[at + 3],
                    poses[at + 4],
                    poses[at + 5],
                    poses[at + 6]);
            motion.compose(bone, bindings[index]);
            motion.axisX.store(matrices, 4 * index);
            motion.axisY.store(matrices, 4 * index + 1);
            motion.axisZ.store(matrices, 4 * index + 2);
            motion.origin.store(matrices, 4 * index + 3);
        }
        return this;
    }

    /** Copies the first particle's skinned position, and the matrices with that position as the origin. */
    void copyAnchored(double[] anchor, float[] anchored) {
        for (int axis = 0; axis < 3; axis++) {
            anchor[axis] = all.coordinate(0, axis);
        }
        for (int i = 0; i < matrices.length; i++) {
            anchored[i] = (float) (i % MATRIX_LENGTH < ORIGIN ? matrices[i] : matrices[i] - anchor[i % 3]);
        }
    }
}
