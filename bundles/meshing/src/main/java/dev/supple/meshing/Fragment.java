package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import java.util.Map;
import java.util.Objects;

/** One piece of a fractured lattice, and where its parts came from. The arrays are read only. */
public final class Fragment {
    /** The piece, whose particles rest where those that they came from did. */
    public final Lattice lattice;

    /** For each particle, the one that it is, or is a copy of. */
    public final int[] particleSources;

    /** For each particle, the share of its source's material that it has: 1 off the crack. */
    public final double[] shares;

    private final Map<ElementKind, int[]> elementSources;

    Fragment(Lattice lattice, int[] particleSources, double[] shares, Map<ElementKind, int[]> elementSources) {
        this.lattice = lattice;
        this.particleSources = particleSources;
        this.shares = shares;
        this.elementSources = elementSources;
    }

    /** Returns, for each element of a kind, the one that it is or is a copy of; −1 for the face of a crack. */
    public int[] sources(ElementKind kind) {
        return Objects.requireNonNull(elementSources.get(kind));
    }
}
