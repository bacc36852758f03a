package dev.supple.generator;

import java.util.HashSet;
import java.util.Set;

/** A whole number that is the same for the 16 lanes of a block: a position in an array, or a part of one. */
public final class Index {
    final String code;
    /** The greatest value on rehearsal data, which sizes the rehearsal's arrays. */
    final int bound;

    final Set<String> parameters;

    Index(String code, int bound, Set<String> parameters) {
        this.code = code;
        this.bound = bound;
        this.parameters = parameters;
    }

    /** A fixed position, which is not negative. */
    public static Index of(int value) {
        if (value < 0) {
            throw new IllegalArgumentException("an index cannot be negative: " + value);
        }
        return new Index(Integer.toString(value), value, Set.of());
    }

    public Index plus(int offset) {
        return offset == 0 ? this : plus(of(offset));
    }

    public Index plus(Index other) {
        return new Index("(" + code + " + " + other.code + ")", bound + other.bound, union(other.parameters));
    }

    public Index times(int factor) {
        return factor == 1 ? this : times(of(factor));
    }

    public Index times(Index other) {
        return new Index("(" + code + " * " + other.code + ")", bound * other.bound, union(other.parameters));
    }

    /** The position {@code rows} runs of 16 further on. */
    public Index row(int rows) {
        return plus(rows * Kernel.LANES);
    }

    Set<String> union(Set<String> names) {
        Set<String> all = new HashSet<>(parameters);
        all.addAll(names);
        return all;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Index index && code.equals(index.code);
    }

    @Override
    public int hashCode() {
        return code.hashCode();
    }
}
