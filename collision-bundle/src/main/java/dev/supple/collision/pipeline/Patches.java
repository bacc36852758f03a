package dev.supple.collision.pipeline;

import dev.supple.numerics.shape.BoxTree;
import java.util.Arrays;

/**
 * A {@link SkinMesh} in runs of facets, and then of the particles on no facet, with a box round each run. It is much
 * cheaper to keep up than an index of the facets, and spares a small collider the rest of a large body.
 */
final class Patches {
    static final int SIZE = 64;

    final BoxTree tree = new BoxTree();

    /** The particles of patch p stand in {@link #particles} from this entry p to the next. */
    final int[] starts;

    final int[] particles;

    private final double[] boxes;
    private boolean built;

    Patches(SkinMesh mesh) {
        int particleCount = mesh.aroundStart.length - 1;
        int[] firsts = new int[(mesh.facetCount + particleCount) / SIZE + 3];
        int[] listed = new int[mesh.corners.length + particleCount];
        int[] listedUpTo = new int[particleCount];
        int count = 0;
        int end = 0;
        for (int at = 0; at < mesh.corners.length; at++) {
            if (at % (3 * SIZE) == 0) {
                firsts[count++] = end;
            }
            if (listedUpTo[mesh.corners[at]] != count) {
                listedUpTo[mesh.corners[at]] = count;
                listed[end++] = mesh.corners[at];
            }
        }
        for (int particle = 0, inner = 0; particle < particleCount; particle++) {
            if (listedUpTo[particle] == 0) {
                if (inner++ % SIZE == 0) {
                    firsts[count++] = end;
                }
                listed[end++] = particle;
            }
        }
        firsts[count] = end;
        starts = Arrays.copyOf(firsts, count + 1);
        particles = Arrays.copyOf(listed, end);
        boxes = new double[6 * count];
    }

    void follow(float[] positions) {
        for (int patch = 0; patch < starts.length - 1; patch++) {
            enclose(patch, positions);
        }
        if (built) {
            tree.refit(boxes);
        } else {
            tree.build(boxes, starts.length - 1);
            built = true;
        }
    }

    private void enclose(int patch, float[] positions) {
        float lowX = Float.POSITIVE_INFINITY;
        float lowY = lowX;
        float lowZ = lowX;
        float highX = Float.NEGATIVE_INFINITY;
        float highY = highX;
        float highZ = highX;
        for (int i = starts[patch]; i < starts[patch + 1]; i++) {
            int at = 3 * particles[i];
            lowX = Math.min(lowX, positions[at]);
            lowY = Math.min(lowY, positions[at + 1]);
            lowZ = Math.min(lowZ, positions[at + 2]);
            highX = Math.max(highX, positions[at]);
            highY = Math.max(highY, positions[at + 1]);
            highZ = Math.max(highZ, positions[at + 2]);
        }
        boxes[6 * patch] = lowX;
        boxes[6 * patch + 1] = lowY;
        boxes[6 * patch + 2] = lowZ;
        boxes[6 * patch + 3] = highX;
        boxes[6 * patch + 4] = highY;
        boxes[6 * patch + 5] = highZ;
    }
}
