package dev.supple.collision.shape;

import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Indices;
import java.util.Arrays;

/**
 * Finds the overlapping pairs among {@link Boxes}, in time that grows with the awake boxes and their overlaps. The pairs
 * come sorted, so they do not depend on the tree, which is a cache.
 */
public final class BroadPhase {
    /** Refitting is several times cheaper than building, and bodies change neighbours slowly. */
    private static final int CALLS_PER_BUILD = 16;

    private final BoxTree tree = new BoxTree();
    private final Indices found = new Indices();
    private final Indices partners = new Indices();
    private final Indices firsts = new Indices();
    private final Indices seconds = new Indices();
    private int[] bySecond = {};
    private int[] sorted = {};
    private int[] starts = {};
    private int builtCount = -1;
    private int callsSinceBuild;

    /** Finds the pairs of the first {@code count} boxes that overlap and are not both asleep, and returns how many. */
    public int find(double[] boxes, boolean[] awake, int count) {
        if (count != builtCount || ++callsSinceBuild == CALLS_PER_BUILD) {
            tree.build(boxes, count);
            builtCount = count;
            callsSinceBuild = 0;
        } else {
            tree.refit(boxes);
        }
        firsts.clear();
        seconds.clear();
        int awakeCount = 0;
        for (int box = 0; box < count; box++) {
            awakeCount += awake[box] ? 1 : 0;
        }
        if (2 * awakeCount > count) {
            addAllPairs(awake);
        } else {
            for (int box = 0; box < count; box++) {
                if (awake[box]) {
                    addPairsOf(box, boxes, awake);
                }
            }
        }
        sort(count);
        return firsts.count();
    }

    /** Returns the lower number of a pair. */
    public int first(int pair) {
        return firsts.get(sorted[pair]);
    }

    /** Returns the higher number of a pair. */
    public int second(int pair) {
        return seconds.get(sorted[pair]);
    }

    private void addAllPairs(boolean[] awake) {
        tree.pairs(found, partners);
        for (int i = 0; i < found.count(); i++) {
            if (awake[found.get(i)] || awake[partners.get(i)]) {
                add(found.get(i), partners.get(i));
            }
        }
    }

    private void add(int box, int other) {
        firsts.add(Math.min(box, other));
        seconds.add(Math.max(box, other));
    }

    private void addPairsOf(int box, double[] boxes, boolean[] awake) {
        tree.query(boxes, 6 * box, found);
        for (int i = 0; i < found.count(); i++) {
            int other = found.get(i);
            if (other > box || !awake[other]) {
                add(box, other);
            }
        }
    }

    /** Two stable counting sorts: the library's sort allocates for input with long runs. */
    private void sort(int boxCount) {
        int count = firsts.count();
        if (sorted.length < count) {
            sorted = new int[2 * count];
            bySecond = new int[2 * count];
        }
        if (starts.length <= boxCount) {
            starts = new int[2 * boxCount + 1];
        }
        for (int pair = 0; pair < count; pair++) {
            sorted[pair] = pair;
        }
        sortBy(seconds, boxCount, sorted, bySecond);
        sortBy(firsts, boxCount, bySecond, sorted);
    }

    private void sortBy(Indices keys, int boxCount, int[] from, int[] to) {
        Arrays.fill(starts, 0, boxCount + 1, 0);
        for (int pair = 0; pair < keys.count(); pair++) {
            starts[keys.get(pair) + 1]++;
        }
        for (int box = 0; box < boxCount; box++) {
            starts[box + 1] += starts[box];
        }
        for (int i = 0; i < keys.count(); i++) {
            to[starts[keys.get(from[i])]++] = from[i];
        }
    }
}
