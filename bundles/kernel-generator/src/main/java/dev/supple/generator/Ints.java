package dev.supple.generator;

import java.util.Set;

/** An {@code int[]} parameter: a table of positions, read once a block. */
public final class Ints {
    private final Kernel kernel;
    private final String name;

    Ints(Kernel kernel, String name) {
        this.kernel = kernel;
        this.name = name;
    }

    /** The entry at {@code index}. */
    public Index at(Index index) {
        kernel.reach(index);
        return new Index(name + "[" + index.code + "]", Kernel.REHEARSAL_ENTRY, index.union(Set.of(name)));
    }
}
