package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A skin tied to the particles of one lattice. Immutable. Each vertex keeps its coordinates in a <i>patch</i>: a particle
 * and three axes, which are edges of a cell or a face, made up to three by unit normals.
 */
public final class BoundSkin {
    /** The most particles that a vertex follows. */
    public static final int TERMS = 4;

    /** The lattice that it is tied to. */
    final Lattice body;

    final Drawable drawable;
    /** How many particles each patch has: 2, 3 or 4. */
    final int arity;

    final int[] patches;
    final int[] patchOfVertex;
    /** For each vertex, its place along the three axes, and then its normal's products with them. */
    final float[] coordinates;

    /**
     * Ties each vertex to the patch of {@code arity} particles given for it. For a direct binding,
     * {@code onFirst} puts the vertex on its patch's first particle.
     */
    BoundSkin(Lattice body, Drawable drawable, int[] particlesOfVertex, int arity, boolean onFirst) {
        this.body = body;
        this.drawable = drawable;
        this.arity = arity;
        int dimension = body.dimension();
        Points particles = Points.of(body);
        Points vertices = Points.of(drawable.mesh);
        float[] normals = drawable.mesh.normals().orElseThrow().values();
        patchOfVertex = new int[vertices.count()];
        coordinates = new float[6 * vertices.count()];
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        IntList distinct = new IntList();
        Patch patch = new Patch();
        Vector3 offset = new Vector3();
        for (int vertex = 0; vertex < patchOfVertex.length; vertex++) {
            int[] corners = Arrays.copyOfRange(particlesOfVertex, vertex * arity, (vertex + 1) * arity);
            patchOfVertex[vertex] =
                    numbers.computeIfAbsent(Arrays.stream(corners).boxed().toList(), unused -> {
                        distinct.add(corners);
                        return distinct.size() / arity - 1;
                    });
            for (int corner = 0; corner < arity; corner++) {
                patch.corners[corner].set(particles.get(corners[corner]));
            }
            patch.complete(arity, dimension);
            double volume = patch.axes[0].dot(patch.duals[0]);
            int at = vertex * dimension;
            Vector3 normal = Vector3.of(normals[at], normals[at + 1], dimension == 3 ? normals[at + 2] : 0)
                    .normalize();
            offset.difference(vertices.get(vertex), patch.corners[0]);
            for (int axis = 0; volume != 0 && axis < 3; axis++) {
                coordinates[6 * vertex + axis] = onFirst ? 0 : (float) (patch.duals[axis].dot(offset) / volume);
                coordinates[6 * vertex + 3 + axis] = (float) (patch.axes[axis].dot(normal) / volume);
            }
        }
        patches = distinct.toArray();
    }

    /** Returns it at rest, with normals and any texture coordinates for each vertex. */
    public Mesh mesh() {
        return drawable.mesh;
    }

    /** Returns the user's number of a vertex. */
    public int sourceVertex(int vertex) {
        return drawable.sources[vertex];
    }

    /** Returns one of the {@link #TERMS} particles that a vertex follows. */
    public int particle(int vertex, int term) {
        return patches[arity * patchOfVertex[vertex] + Math.min(term, arity - 1)];
    }

    /**
     * Returns the weight of that particle. A vertex's weights add up to 1, and outside its cell some are negative. They
     * leave out how far a vertex stands off a face that carries it.
     */
    public float weight(int vertex, int term) {
        if (term > 0) {
            return term < arity ? coordinates[6 * vertex + term - 1] : 0;
        }
        return 1 - weight(vertex, 1) - weight(vertex, 2) - weight(vertex, 3);
    }

    /** Returns it welded, to collide: anew at each call. */
    public Welded welded() {
        Repair repair = Repair.ofFaces(drawable.mesh);
        int[] vertexOfParticle = new int[repair.lattice.particleCount()];
        for (int vertex = repair.particleOfVertex.length - 1; vertex >= 0; vertex--) {
            if (repair.particleOfVertex[vertex] >= 0) {
                vertexOfParticle[repair.particleOfVertex[vertex]] = vertex;
            }
        }
        return new Welded(repair.lattice, vertexOfParticle);
    }

    /**
     * A skin with its seams closed.
     *
     * @param lattice its distinct points at rest, with {@link ElementKind#SURFACE} elements that face outward
     * @param vertices the vertex of the skin that each of those points is
     */
    @SuppressWarnings("ArrayRecordComponent") // Each caller gets its own.
    public record Welded(Lattice lattice, int[] vertices) {}
}
