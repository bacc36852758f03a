package dev.supple.api;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/**
 * How a soft body's particles relate to the meshes that it was made from, and the skins that it carries.
 *
 * <p>A mesh is welded or filled to make particles, so its <i>vertices</i> and the particles can differ in number. Indices
 * in a {@link SoftBodySpec} count vertices, as the user knows no others then; those in calls on a body count particles.
 * For a shape that is no mesh, and for a piece torn off a body, the two are the same.
 */
@ProviderType
public interface SoftMeshes {
    /** Returns the number of vertices. */
    int vertexCount();

    /** Returns where a vertex started, in metres. */
    Vec restPosition(int vertex);

    /** Returns the particle at a vertex, or in a filled mesh the nearest; none for a vertex that no face or cell uses. */
    OptionalInt particleOf(int vertex);

    /** Returns for each particle of the body as it was added the vertex that started nearest to it. */
    int[] nearestVertices();

    /** Returns the particles of some vertices, each of which must have one. */
    Region vertices(int... vertices);

    /** Returns the names of the meshes' groups, in alphabetical order. */
    Set<String> groupNames();

    /** Returns the particles of a named group of vertices. */
    Region group(String name);

    /** Returns what was done to each mesh, in the order of their particles. */
    List<MeshReport> reports();

    /** Returns the skins: first those of its spec, where a triangle mesh, polyline or filled mesh is its own, in order. */
    List<Skin> skins();

    /** Adds a skin, given in the coordinates of the body's {@linkplain SoftBody#lattice lattice}. */
    Skin addSkin(SkinSpec spec);
}
