package dev.supple.engine.contact;

import dev.supple.api.ContactFilter;
import dev.supple.api.spi.CollisionDetector;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.state.StateArchive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The pairs of a world, sorted by their sides. A pair lasts while its sides are near each other, or both at rest. */
final class Pairs implements CollisionDetector.PairSink {
    final ArrayList<Pair> all = new ArrayList<>();

    /** Those that ended in this step, kept until the next for its events. */
    final ArrayList<Pair> ended = new ArrayList<>();

    @Nullable
    ContactFilter filter;

    private final Sides sides;
    private final ArrayList<Pair> earlier = new ArrayList<>();

    /** Pairs to reuse, apart by the number of their soft sides, so that each finds buffers of about the size it needs. */
    private final ArrayList<ArrayList<Pair>> spare = new ArrayList<>();

    private long[] keys = {};
    private int keyCount;
    private boolean sorted;

    /** Chains the pairs of each side: link 2p is pair p among those of its first side, and 2p + 1 of its second. */
    private int[] nextLinks = {};

    private boolean chained;

    Pairs(Sides sides) {
        this.sides = sides;
        for (int softSides = 0; softSides <= 2; softSides++) {
            spare.add(new ArrayList<>());
        }
    }

    /** Has a detector find the pairs with a moving side. */
    void update(CollisionDetector detector, double stepSeconds) {
        keyCount = 0;
        sorted = true;
        if (sides.anyMoving()) {
            detector.findPairs(sides.colliding(), stepSeconds, this);
        }
        if (!sorted) {
            Arrays.sort(keys, 0, keyCount);
        }
        addSelfPairs();
        merge();
    }

    @Override
    public void add(int first, int second) {
        long key = Pair.keyOf(first, second);
        if (isWanted(sides.get(Math.min(first, second)), sides.get(Math.max(first, second)))) {
            sorted &= keyCount == 0 || keys[keyCount - 1] < key;
            keys = Capacity.atLeast(keys, keyCount + 1);
            keys[keyCount++] = key;
        }
    }

    private boolean isWanted(Side a, Side b) {
        boolean acts = (a.sensor || b.sensor) ? a.sensor != b.sensor : a.body.isDynamic() || b.body.isDynamic();
        RigidState rigid = a.motion() != null ? a.motion() : b.motion();
        return acts
                && a.body != b.body
                && a.surface.meets(b.surface)
                && (rigid == null || rigid.mayCollide(rigid == a.body ? b.body : a.body))
                && (filter == null || isAllowed(filter, a, b));
    }

    private static boolean isAllowed(ContactFilter judge, Side a, Side b) {
        try {
            return judge.allows(a.body(), b.body());
        } catch (RuntimeException | Error thrown) {
            // A body that is held already would only repeat its fault with each neighbour that it meets.
            if (a.body.substance().fault() == null && b.body.substance().fault() == null) {
                a.body.world.faults.report("the contact filter", judge, thrown, List.of(a.body, b.body));
            }
            return true;
        }
    }

    /** Puts the keys of bodies with themselves among the others, from the back. */
    private void addSelfPairs() {
        int sideCount = sides.colliding().size();
        int added = 0;
        for (int index = 0; index < sideCount; index++) {
            added += meetsItself(index) ? 1 : 0;
        }
        keys = Capacity.atLeast(keys, keyCount + added);
        int from = keyCount - 1;
        keyCount += added;
        for (int index = sideCount - 1; added > 0; index--) {
            if (meetsItself(index)) {
                long key = Pair.keyOf(index, index);
                for (; from >= 0 && keys[from] > key; from--) {
                    keys[from + added] = keys[from];
                }
                keys[from + added--] = key;
            }
        }
    }

    private boolean meetsItself(int index) {
        return sides.get(index) instanceof SoftSide soft && soft.meetsItself && soft.moving;
    }

    /** Visits the pairs of a side, in time that grows with their number. */
    void forEachAround(Side side, Consumer<Pair> action) {
        if (!chained) {
            chain();
        }
        for (int link = side.firstLink; link >= 0; link = nextLinks[link]) {
            action.accept(all.get(link / 2));
        }
    }

    private void chain() {
        sides.unchain();
        nextLinks = Capacity.atLeast(nextLinks, 2 * all.size());
        for (int link = 0; link < 2 * all.size(); link++) {
            Side side = link % 2 == 0 ? all.get(link / 2).first : all.get(link / 2).second;
            nextLinks[link] = side.firstLink;
            side.firstLink = link;
        }
        chained = true;
    }

    private void merge() {
        chained = false;
        earlier.clear();
        for (int i = 0; i < all.size(); i++) {
            earlier.add(all.get(i));
        }
        all.clear();
        int next = 0;
        for (int i = 0; i < earlier.size(); i++) {
            Pair pair = earlier.get(i);
            if (pair.first.index == Side.GONE || pair.second.index == Side.GONE) {
                ended.add(pair);
                continue;
            }
            while (next < keyCount && keys[next] < pair.key()) {
                start(keys[next++]);
            }
            boolean found = next < keyCount && keys[next] == pair.key();
            next += found ? 1 : 0;
            (found || !(pair.first.moving || pair.second.moving) ? all : ended).add(pair);
        }
        while (next < keyCount) {
            start(keys[next++]);
        }
        earlier.clear();
    }

    private void start(long key) {
        Side low = sides.get((int) (key >>> 32));
        Side high = sides.get((int) key);
        all.add(low instanceof RigidSide && high instanceof SoftSide ? obtain(high, low) : obtain(low, high));
    }

    private Pair obtain(Side first, Side second) {
        ArrayList<Pair> pool = poolOf(first, second);
        return (pool.isEmpty() ? new Pair(first, second) : pool.remove(pool.size() - 1)).reset(first, second);
    }

    @SuppressWarnings("NonApiType")
    private ArrayList<Pair> poolOf(Side first, Side second) {
        return spare.get((first instanceof SoftSide ? 1 : 0) + (second instanceof SoftSide ? 1 : 0));
    }

    /** Lets the pairs that ended be reused. Those of removed bodies go altogether, so as not to keep the bodies alive. */
    void recycleEnded() {
        for (int i = ended.size() - 1; i >= 0; i--) {
            Pair pair = ended.get(i);
            if (pair.first.isPresent() && pair.second.isPresent()) {
                poolOf(pair.first, pair.second).add(pair);
            }
        }
        ended.clear();
    }

    void forgetSpares() {
        for (int i = 0; i < spare.size(); i++) {
            spare.get(i).clear();
        }
    }

    void transfer(StateArchive archive) {
        int count = archive.value(all.size());
        if (!archive.isRestoring()) {
            for (int i = 0; i < count; i++) {
                archive.reference(all.get(i).first);
                archive.reference(all.get(i).second);
                all.get(i).transfer(archive);
            }
            return;
        }
        chained = false;
        for (int i = 0; i < all.size(); i++) {
            ended.add(all.get(i));
        }
        recycleEnded();
        all.clear();
        for (int i = 0; i < count; i++) {
            all.add(obtain(restoredSide(archive), restoredSide(archive)));
            all.get(i).transfer(archive);
        }
    }

    private static Side restoredSide(StateArchive archive) {
        return Objects.requireNonNull(archive.<Side>optional(null));
    }
}
