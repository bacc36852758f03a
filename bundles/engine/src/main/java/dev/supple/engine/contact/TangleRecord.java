package dev.supple.engine.contact;

import dev.supple.engine.state.Capacity;
import dev.supple.engine.state.StateArchive;
import java.util.Arrays;
import java.util.List;

/** What the recovery mechanisms found when they last examined a pair. */
final class TangleRecord {
    boolean isTangled;

    /** Twice the number of each marked particle, plus its side. */
    private int[] marked = {};

    private int count;

    void clear() {
        isTangled = false;
        count = 0;
    }

    void add(int side, int particle) {
        marked = Capacity.atLeast(marked, count + 1);
        marked[count++] = 2 * particle + side;
    }

    List<Integer> particles(int side) {
        return Arrays.stream(marked, 0, count)
                .filter(entry -> entry % 2 == side)
                .map(entry -> entry / 2)
                .boxed()
                .toList();
    }

    void transfer(StateArchive archive) {
        isTangled = archive.value(isTangled);
        count = archive.value(count);
        marked = archive.array(marked, count);
    }
}
