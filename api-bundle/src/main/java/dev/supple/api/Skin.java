package dev.supple.api;

import java.nio.FloatBuffer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A mesh that follows a soft body. When the body tears, it splits along its own edges, and each piece has its share. Once
 * it is removed, every method but {@link #exists} and {@link #spec} throws {@link StaleHandleException}.
 */
@ProviderType
public interface Skin {
    /** Returns whether it is on a body in a world. */
    boolean exists();

    /** Returns what it was made from. */
    SkinSpec spec();

    /**
     * Returns it at rest and ready to draw, with normals, and with texture coordinates if it was given any, for each
     * vertex. Until the body tears, which gives a new object, vertices and faces have the user's numbers; a vertex with
     * several normals or texture coordinates has copies after the last.
     */
    Mesh mesh();

    /** Returns the user's number of a vertex of {@link #mesh}; for one that a crack added, that of a vertex near it. */
    int sourceVertex(int vertex);

    /** Returns where the vertices of {@link #mesh} are now, in a new array. */
    double[] positions();

    /**
     * Writes where the vertices are now and their unit normals, {@link World#dimension} numbers each, to the start of two
     * arrays. It allocates nothing.
     */
    void copyVertices(float[] positions, float[] normals);

    /** Does the same at the positions of two buffers, which stay where they are. */
    void copyVertices(FloatBuffer positions, FloatBuffer normals);

    /** Takes it off its body. */
    void remove();
}
