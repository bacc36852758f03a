package dev.supple.scenes;

import dev.supple.api.ElementKind;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftMeshes;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The order in which a result lists a body: that of its user's vertices, or of its particles if it was filled. Vertices
 * that were welded have the same values, and one that nothing uses stays where it started.
 */
final class Numbering {
    private final SoftBody body;
    private final int dimension;

    /** The particle of each entry, or -1. */
    private final int[] particles;

    Numbering(SoftBody body) {
        this.body = body;
        dimension = body.lattice().dimension();
        SoftMeshes meshes = body.meshes();
        boolean byVertex =
                meshes.reports().stream().allMatch(report -> report.filling().isEmpty());
        particles = byVertex
                ? IntStream.range(0, meshes.vertexCount())
                        .map(vertex -> meshes.particleOf(vertex).orElse(-1))
                        .toArray()
                : IntStream.range(0, body.particleCount()).toArray();
    }

    double[] positions(double[] ofParticles) {
        double[] listed = vectors(ofParticles);
        for (int entry = 0; entry < particles.length; entry++) {
            if (particles[entry] < 0) {
                System.arraycopy(body.meshes().restPosition(entry).toArray(), 0, listed, entry * dimension, dimension);
            }
        }
        return listed;
    }

    double[] vectors(double[] ofParticles) {
        double[] listed = new double[particles.length * dimension];
        Arrays.setAll(
                listed,
                i -> particles[i / dimension] < 0
                        ? 0
                        : ofParticles[particles[i / dimension] * dimension + i % dimension]);
        return listed;
    }

    /** Returns the elements of a kind, with each particle named by its first entry. */
    int[] elements(ElementKind kind) {
        int[] entries = new int[body.particleCount()];
        for (int entry = particles.length - 1; entry >= 0; entry--) {
            if (particles[entry] >= 0) {
                entries[particles[entry]] = entry;
            }
        }
        return Arrays.stream(body.lattice().elements(kind))
                .map(particle -> entries[particle])
                .toArray();
    }
}
