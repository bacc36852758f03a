package dev.supple.engine.step;

import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Capacity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sorts the items of a constraint set by solve group, keeping their order within each. */
public final class GroupBuckets {
    private int[] start = {};
    private int[] groupOfItem = {};
    private int[] items = {};
    private int itemCount;

    /** Forgets all items; the next one added is number 0. */
    public void clear() {
        itemCount = 0;
    }

    /** Adds the next item, which is left out if it has no group. */
    public void add(@Nullable SolveGroup group) {
        groupOfItem = Capacity.atLeast(groupOfItem, itemCount + 1);
        groupOfItem[itemCount++] = group == null ? -1 : group.index;
    }

    /** Adds the next item, in the group of whichever of two linked bodies is simulated. */
    public void add(BodyState first, BodyState second) {
        add(first.group != null ? first.group : second.group);
    }

    public void sort(int groupCount) {
        start = Capacity.atLeast(start, groupCount + 2);
        items = Capacity.atLeast(items, itemCount);
        Arrays.fill(start, 0, groupCount + 2, 0);
        for (int item = 0; item < itemCount; item++) {
            if (groupOfItem[item] >= 0) {
                start[groupOfItem[item] + 2]++;
            }
        }
        for (int group = 2; group < groupCount + 2; group++) {
            start[group] += start[group - 1];
        }
        for (int item = 0; item < itemCount; item++) {
            if (groupOfItem[item] >= 0) {
                items[start[groupOfItem[item] + 1]++] = item;
            }
        }
    }

    public boolean hasAny(SolveGroup group) {
        return start(group) < end(group);
    }

    /** Returns the first position of a group's items. */
    public int start(SolveGroup group) {
        return start[group.index];
    }

    /** Returns the position after a group's last item. */
    public int end(SolveGroup group) {
        return start[group.index + 1];
    }

    /** Returns the number of the item at a position. */
    public int item(int position) {
        return items[position];
    }
}
