package dev.supple.engine.skeleton;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Pose;
import dev.supple.api.SkeletonSpec;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.stream.IntStream;

/** Linear blend skinning of one lattice: of its particles, and of the centres of their back-stops. */
final class Skinning {
    /** A bone's pose is a position and a quaternion. */
    static final int POSE_LENGTH = 7;

    private static final int MATRIX_LENGTH = 12;

    final float[] maxDistances;
    /** Empty if there are no back-stops. */
    final float[] backStopRadii;

    private final SkeletonSpec spec;
    private final double[] rest;
    private final double[] restNormals;
    private final Frame[] inverseBindPoses;
    /** The influences with a weight: where each particle's start, the matrix of each, and its weight. */
    private final int[] start;

    private final int[] matrixOf;
    private final double[] weights;
    /** For each bone, the images of the three axes and of the origin. */
    private final double[] matrices;

    private final Frame bone = new Frame();
    private final Frame motion = new Frame();
    private final Vector3 point = new Vector3();

    Skinning(SkeletonSpec spec, Lattice lattice) {
        this.spec = spec;
        int count = lattice.particleCount();
        boolean backStops = IntStream.range(0, count).anyMatch(particle -> spec.backStopRadius(particle) > 0);
        rest = new double[3 * count];
        maxDistances = new float[count];
        backStopRadii = new float[backStops ? count : 0];
        start = new int[count + 1];
        matrixOf = new int[SkeletonSpec.INFLUENCES * count];
        weights = new double[matrixOf.length];
        for (int particle = 0; particle < count; particle++) {
            point.set(lattice.position(particle)).store(rest, particle);
            maxDistances[particle] = (float) spec.maxDistance(particle);
            listInfluences(particle);
        }
        inverseBindPoses = spec.bindPoses().stream()
                .map(Pose::inverse)
                .map(pose -> new Frame().set(pose))
                .toArray(Frame[]::new);
        matrices = new double[MATRIX_LENGTH * inverseBindPoses.length];
        restNormals = backStops ? normals(lattice, rest) : new double[0];
        for (int particle = 0; particle < backStopRadii.length; particle++) {
            boolean onSurface = point.load(restNormals, particle).lengthSquared() > 0;
            backStopRadii[particle] = onSurface ? (float) spec.backStopRadius(particle) : 0;
        }
    }

    /** Throws if a back-stop had to be left out. */
    void requireNormals() {
        for (int particle = 0; particle < backStopRadii.length; particle++) {
            if (backStopRadii[particle] != (float) spec.backStopRadius(particle)) {
                throw new IllegalArgumentException("particle " + particle
                        + " has a back-stop, but lies on no surface that could give it a normal");
            }
        }
    }

    private void listInfluences(int particle) {
        int end = start[particle];
        for (int influence = 0; influence < SkeletonSpec.INFLUENCES; influence++) {
            if (spec.weight(particle, influence) > 0) {
                matrixOf[end] = MATRIX_LENGTH * spec.bone(particle, influence);
                weights[end++] = spec.weight(particle, influence);
            }
        }
        start[particle + 1] = end;
    }

    /** Sums the faces' normals by area. */
    private static double[] normals(Lattice lattice, double[] positions) {
        double[] normals = new double[positions.length];
        int[] faces = lattice.elements(ElementKind.SURFACE);
        int arity = lattice.dimension();
        Vector3[] corners = Vector3.array(3);
        Vector3 normal = new Vector3();
        for (int first = 0; first < faces.length; first += arity) {
            for (int corner = 0; corner < arity; corner++) {
                corners[corner].load(positions, faces[first + corner]);
            }
            if (arity == 2) {
                normal.set(corners[1].y - corners[0].y, corners[0].x - corners[1].x, 0);
            } else {
                normal.areaNormal(corners[0], corners[1], corners[2]);
            }
            for (int corner = first; corner < first + arity; corner++) {
                corners[0].load(normals, faces[corner]).add(normal).store(normals, faces[corner]);
            }
        }
        return normals;
    }

    /** Writes the skinned positions and the back-stops' centres for some poses of the bones. */
    void skin(double[] poses, double[] positions, double[] centers) {
        for (int index = 0; index < inverseBindPoses.length; index++) {
            int at = POSE_LENGTH * index;
            bone.set(
                    poses[at],
                    poses[at + 1],
                    poses[at + 2],
                    poses[at + 3],
                    poses[at + 4],
                    poses[at + 5],
                    poses[at + 6]);
            motion.compose(bone, inverseBindPoses[index]);
            motion.axisX.store(matrices, 4 * index);
            motion.axisY.store(matrices, 4 * index + 1);
            motion.axisZ.store(matrices, 4 * index + 2);
            motion.origin.store(matrices, 4 * index + 3);
        }
        for (int particle = 0; particle < maxDistances.length; particle++) {
            blend(rest, particle, 1, positions);
        }
        for (int particle = 0; particle < backStopRadii.length; particle++) {
            blend(restNormals, particle, 0, centers);
            point.load(centers, particle).normalize().scale(-spec.backStopDistance(particle) - backStopRadii[particle]);
            point.set(
                            point.x + positions[3 * particle],
                            point.y + positions[3 * particle + 1],
                            point.z + positions[3 * particle + 2])
                    .store(centers, particle);
        }
    }

    /** The fourth coordinate is 1 for a point and 0 for a direction. */
    private void blend(double[] source, int particle, double fourth, double[] target) {
        double x = source[3 * particle];
        double y = source[3 * particle + 1];
        double z = source[3 * particle + 2];
        double[] m = matrices;
        double sumX = 0;
        double sumY = 0;
        double sumZ = 0;
        for (int influence = start[particle]; influence < start[particle + 1]; influence++) {
            int at = matrixOf[influence];
            double weight = weights[influence];
            sumX += weight * (m[at] * x + m[at + 3] * y + m[at + 6] * z + m[at + 9] * fourth);
            sumY += weight * (m[at + 1] * x + m[at + 4] * y + m[at + 7] * z + m[at + 10] * fourth);
            sumZ += weight * (m[at + 2] * x + m[at + 5] * y + m[at + 8] * z + m[at + 11] * fourth);
        }
        target[3 * particle] = sumX;
        target[3 * particle + 1] = sumY;
        target[3 * particle + 2] = sumZ;
    }
}
