package dev.supple.meshing;

import java.util.stream.IntStream;

/** Union and find over the numbers below a count. The least member of a set stands for it. */
final class DisjointSets {
    private final int[] parents;

    DisjointSets(int count) {
        parents = IntStream.range(0, count).toArray();
    }

    int find(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    void join(int a, int b) {
        int first = find(a);
        int second = find(b);
        parents[Math.max(first, second)] = Math.min(first, second);
    }

    /** Returns the members of each set, in the order of their least. */
    int[][] sets() {
        int[] sizes = new int[parents.length];
        IntStream.range(0, parents.length).forEach(member -> sizes[find(member)]++);
        int[][] byRoot = new int[parents.length][];
        for (int member = parents.length - 1; member >= 0; member--) {
            int root = find(member);
            byRoot[root] = byRoot[root] == null ? new int[sizes[root]] : byRoot[root];
            byRoot[root][--sizes[root]] = member;
        }
        return IntStream.range(0, parents.length)
                .filter(member -> parents[member] == member)
                .mapToObj(root -> byRoot[root])
                .toArray(int[][]::new);
    }
}
