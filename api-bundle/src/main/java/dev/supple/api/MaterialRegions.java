package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/** The regions of one soft body, which {@link SoftBodySpec#materialRegions()} lists. An unknown name is refused. */
@ProviderType
public interface MaterialRegions {
    /** Returns a region, with its particles listed. */
    MaterialRegion get(String name);

    /** Replaces the region of this name from the next step on, or adds it last. The body keeps its motion and dents. */
    void set(MaterialRegion region);

    /** Gives a region's elements back to the body's material. */
    void remove(String name);

    /** Returns the elements of a kind that take a region's material, in rising order. */
    int[] elements(String name, ElementKind kind);

    /** Returns the greatest {@link Dents#permanentStrain} of its elements, unsigned: 0 where it has stayed elastic. */
    double permanentStrain(String name);
}
