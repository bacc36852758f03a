package dev.supple.api;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Tears and cuts one soft body. A crack runs between cells, triangles or segments, by duplicating the particles on it,
 * so no material is lost; a link or a seam is taken out whole. What comes loose becomes a body, and the largest piece stays
 * this one. Particles and elements may be renumbered, as the event says.
 */
@ProviderType
public interface Tears {
    /** Returns the smoothed load on an edge or a cell as a share of what tears it; 0 if nothing does. */
    double load(ElementKind kind, int element);

    /** Tears edges or cells at the end of the next step. */
    void tearLater(ElementKind kind, int... elements);

    /** Tears edges or cells at once. It returns nothing if none could tear, as when the piece would be too small. */
    Optional<TearEvent> tear(ElementKind kind, int... elements);

    /** Tears a region free at once, along the elements that have all their particles in it; a lone particle is split. */
    Optional<TearEvent> tear(Region region);

    /**
     * Cuts at once, between the elements whose centres the blade parts. Particles beside the blade first slide on to it
     * where they can, which changes their rest positions and masses. It returns nothing if the blade opened no crack.
     */
    Optional<TearEvent> cut(Blade blade);
}
