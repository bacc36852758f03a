package dev.supple.numerics.sparse;

import java.util.stream.IntStream;

/** Union and find over the numbers below a count. The least member of a set stands for it. */
public final class DisjointSets {
    private int[] parents = {};
    private int count;

    /** Starts with each number in a set of its own. */
    public DisjointSets(int count) {
        reset(count);
    }

    /** Starts again, and allocates only for a count above all before. */
    public void reset(int newCount) {
        count = newCount;
        if (parents.length < count) {
            parents = new int[Math.max(count, 2 * parents.length)];
        }
        for (int member = 0; member < count; member++) {
            parents[member] = member;
        }
    }

    /** Returns the least member of a number's set. */
    public int find(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Makes one set of two, and returns whether they were apart. */
    public boolean join(int a, int b) {
        int first = find(a);
        int second = find(b);
        parents[Math.max(first, second)] = Math.min(first, second);
        return first != second;
    }

    /** Joins the members of each run of {@code arity} numbers, and returns by how many the sets have become fewer. */
    public int joinEach(int[] members, int arity) {
        int joined = 0;
        for (int first = 0; first < members.length; first += arity) {
            for (int other = first + 1; other < first + arity; other++) {
                joined += parents[members[first]] != parents[members[other]] && join(members[first], members[other])
                        ? 1
                        : 0;
            }
        }
        return joined;
    }

    /** Returns the members of each set, in the order of their least. */
    public int[][] sets() {
        int[] sizes = new int[count];
        IntStream.range(0, count).forEach(member -> sizes[find(member)]++);
        int[][] byRoot = new int[count][];
        for (int member = count - 1; member >= 0; member--) {
            int root = find(member);
            byRoot[root] = byRoot[root] == null ? new int[sizes[root]] : byRoot[root];
            byRoot[root][--sizes[root]] = member;
        }
        return IntStream.range(0, count)
                .filter(member -> parents[member] == member)
                .mapToObj(root -> byRoot[root])
                .toArray(int[][]::new);
    }
}
