package dev.supple.engine.skeleton;

import static dev.supple.api.SkeletonSpec.INFLUENCES;
import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.SkeletonSpec;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Skins the centres of all of a lattice's leashes and back-stops at once. They are floats, measured from the first
 * particle so that they keep their digits, in three rows of coordinates for every 16 particles. Such neighbours share
 * most of their bones, so each of those bones takes all 16 together, with a row of weights.
 */
final class SphereSkinning {
    final float[] maxDistances;
    /** Empty if there are no back-stops. */
    final float[] backStopRadii;

    private final SkeletonSpec spec;
    private final float[] rest;
    private final float[] restNormals;
    /** How far the centre of each back-stop is behind the skin. */
    private final float[] depths;

    /** For each row of weights, where its particles' vectors and its bone's matrix start. */
    private final int[] vectorsOf;

    private final int[] matrixOf;
    private final float[] weights;
    private final float[] matrices;

    /** The centres in one pose. */
    final class Centers {
        /** Where the first particle is skinned to. */
        final double[] anchor = new double[3];

        final float[] leashes = new float[rest.length];
        final float[] backStops = new float[restNormals.length];
    }

    SphereSkinning(SkeletonSpec spec, Lattice lattice) {
        this.spec = spec;
        int count = lattice.particleCount();
        int blocks = (count + LANES - 1) / LANES;
        boolean backStops = IntStream.range(0, count).anyMatch(particle -> spec.backStopRadius(particle) > 0);
        double[] positions = new double[3 * count];
        rest = new float[3 * LANES * blocks];
        maxDistances = new float[count];
        for (int particle = 0; particle < count; particle++) {
            for (int axis = 0; axis < lattice.dimension(); axis++) {
                positions[3 * particle + axis] = lattice.coordinate(particle, axis) - lattice.coordinate(0, axis);
                rest[at(particle) + axis * LANES] = (float) positions[3 * particle + axis];
            }
            maxDistances[particle] = (float) spec.maxDistance(particle);
        }
        backStopRadii = new float[backStops ? count : 0];
        restNormals = new float[backStops ? rest.length : 0];
        depths = new float[restNormals.length / 3];
        if (backStops) {
            placeBackStops(normals(lattice, positions));
        }
        int[][] bones = IntStream.range(0, blocks).mapToObj(this::bonesOf).toArray(int[][]::new);
        matrixOf = Arrays.stream(bones)
                .flatMapToInt(Arrays::stream)
                .map(bone -> Skinning.MATRIX_LENGTH * bone)
                .toArray();
        vectorsOf = new int[matrixOf.length];
        weights = new float[LANES * matrixOf.length];
        for (int block = 0, row = 0; block < blocks; row += bones[block++].length) {
            Arrays.fill(vectorsOf, row, row + bones[block].length, at(LANES * block));
            enterWeights(block, bones[block], row);
        }
        matrices = new float[Skinning.MATRIX_LENGTH * spec.bindPoses().size()];
    }

    /** Returns where a particle's first coordinate is; the others follow a row apart. */
    static int at(int particle) {
        return particle + 2 * (particle & -LANES);
    }

    private void placeBackStops(double[] normals) {
        Vector3 normal = new Vector3();
        for (int particle = 0; particle < backStopRadii.length; particle++) {
            if (normal.load(normals, particle).lengthSquared() > 0) {
                normal.normalize();
                restNormals[at(particle)] = (float) normal.x;
                restNormals[at(particle) + LANES] = (float) normal.y;
                restNormals[at(particle) + 2 * LANES] = (float) normal.z;
                backStopRadii[particle] = (float) spec.backStopRadius(particle);
                depths[particle] = backStopRadii[particle] > 0
                        ? (float) spec.backStopDistance(particle) + backStopRadii[particle]
                        : 0;
            }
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

    /** The influences with a weight on the particles of a block, numbered through. */
    private IntStream influences(int block) {
        int end = Math.min(LANES * (block + 1), spec.particleCount());
        return IntStream.range(INFLUENCES * LANES * block, INFLUENCES * end)
                .filter(i -> spec.weight(i / INFLUENCES, i % INFLUENCES) > 0);
    }

    private int[] bonesOf(int block) {
        return influences(block)
                .map(i -> spec.bone(i / INFLUENCES, i % INFLUENCES))
                .distinct()
                .sorted()
                .toArray();
    }

    private void enterWeights(int block, int[] bones, int firstRow) {
        influences(block).forEach(i -> {
            int particle = i / INFLUENCES;
            int row = firstRow + Arrays.binarySearch(bones, spec.bone(particle, i % INFLUENCES));
            weights[LANES * row + particle % LANES] += (float) spec.weight(particle, i % INFLUENCES);
        });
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

    /** Writes the centres for the pose that the bones are in. */
    void skin(Skinning bones, Centers centers) {
        bones.copyAnchored(centers.anchor, matrices);
        blend(rest, 1, centers.leashes);
        if (backStopRadii.length > 0) {
            blend(restNormals, 0, centers.backStops);
            BlendKernels.stepBack(0, depths.length / LANES, centers.leashes, depths, centers.backStops);
        }
    }

    private void blend(float[] vectors, float originWeight, float[] sums) {
        Arrays.fill(sums, 0);
        BlendKernels.addBones(0, matrixOf.length, vectorsOf, matrixOf, weights, matrices, originWeight, vectors, sums);
    }
}
