package dev.supple.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The clusters of one soft body. They may overlap. */
@ProviderType
public interface Clusters {
    /** Returns the cluster of all particles. The first call makes it, which gives the world one more body: its frame. */
    Cluster root();

    /** Makes a cluster of a region, which must not be empty. */
    Cluster add(Region region);

    /** Makes a cluster whose frame has this name. */
    Cluster add(String name, Region region);

    /** Returns those that {@link #add} made, in order. */
    List<Cluster> all();
}
