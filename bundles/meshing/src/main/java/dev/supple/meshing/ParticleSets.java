package dev.supple.meshing;

/** Numbers unordered sets of up to three particles in the order in which they are first seen. */
final class ParticleSets {
    /** Stands for the missing members of a set of one or two. */
    static final int ABSENT = -1;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final IntList members = new IntList();
    /** Open addressing, at most half full: a set's number plus 1, or 0 for a free place. */
    private final int[] table;

    /** Makes room for at most {@code capacity} distinct sets. */
    ParticleSets(int capacity) {
        table = new int[2 * capacity + 1];
    }

    int size() {
        return members.size() / 3;
    }

    /** Adds a pair, and returns whether it is new. */
    boolean add(int a, int b) {
        int before = size();
        return numberOf(a, b, ABSENT) == before;
    }

    /** Returns the number of a set, adding it if it is new. */
    int numberOf(int a, int b, int c) {
        int low = Math.min(a, Math.min(b, c));
        int high = Math.max(a, Math.max(b, c));
        int middle = a + b + c - low - high;
        long hash = ((low * GOLDEN_RATIO + middle) * GOLDEN_RATIO + high) * GOLDEN_RATIO;
        int place = (int) (((hash >>> 32) * table.length) >>> 32);
        while (table[place] != 0) {
            int at = 3 * (table[place] - 1);
            if (members.get(at) == low && members.get(at + 1) == middle && members.get(at + 2) == high) {
                return table[place] - 1;
            }
            place = (place + 1) % table.length;
        }
        members.add(low, middle, high);
        table[place] = size();
        return size() - 1;
    }
}
