package dev.supple.engine.contact;

import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.api.spi.SuspectPair;
import dev.supple.engine.state.Capacity;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thread's workers of the recovery mechanisms, and the pair that it is showing them. */
final class Suspect implements SuspectPair {
    List<RecoveryMechanism.Worker> workers = List.of();

    /** The worker under way, or −1; it stays if that throws. */
    int running = -1;

    private @Nullable SoftCollidable first;
    private @Nullable Collidable second;
    private @Nullable ContactList contacts;
    private boolean wasTangled;
    private boolean tangled;

    /** The marks of the first side, and from {@link #secondMarks} on those of the second. */
    private boolean[] marks = {};

    private int secondMarks;
    private int markCount;
    private int[] crossings = {};
    private int crossingCount;

    /** Runs the workers, and replaces the record by what they find. */
    void examine(SoftCollidable first, Collidable second, ContactList contacts, TangleRecord record) {
        this.first = first;
        this.second = second;
        this.contacts = contacts;
        wasTangled = record.isTangled;
        tangled = false;
        crossingCount = 0;
        secondMarks = first == second ? 0 : first.lattice().particleCount();
        markCount = secondMarks
                + (second instanceof SoftCollidable soft ? soft.lattice().particleCount() : 0);
        marks = marks.length < markCount ? new boolean[markCount] : marks;
        Arrays.fill(marks, 0, markCount, false);
        for (int i = 0; i < workers.size(); i++) {
            running = i;
            workers.get(i).examine(this);
        }
        running = -1;
        // Holding on would keep a removed body alive.
        this.first = null;
        this.second = null;
        this.contacts = null;
        record.clear();
        record.isTangled = tangled;
        for (int at = 0; tangled && at < markCount; at++) {
            if (marks[at]) {
                int side = first == second || at < secondMarks ? 0 : 1;
                record.add(side, at - side * secondMarks);
            }
        }
    }

    @Override
    public SoftCollidable first() {
        return Objects.requireNonNull(first);
    }

    @Override
    public Collidable second() {
        return Objects.requireNonNull(second);
    }

    @Override
    public ContactList contacts() {
        return Objects.requireNonNull(contacts);
    }

    @Override
    public boolean wasTangled() {
        return wasTangled;
    }

    @Override
    public void reportTangle() {
        tangled = true;
    }

    @Override
    public void mark(int side, int particle) {
        marks[Objects.checkIndex(side * secondMarks + particle, markCount)] = true;
        tangled = true;
    }

    @Override
    public boolean isMarked(int side, int particle) {
        return marks[Objects.checkIndex(side * secondMarks + particle, markCount)];
    }

    @Override
    public void addCrossing(int side, int from, int to, int element) {
        int at = 4 * crossingCount++;
        crossings = Capacity.atLeast(crossings, at + 4);
        crossings[at] = side;
        crossings[at + 1] = from;
        crossings[at + 2] = to;
        crossings[at + 3] = element;
        tangled = true;
    }

    @Override
    public int crossingCount() {
        return crossingCount;
    }

    @Override
    public int crossingSide(int crossing) {
        return crossings[4 * crossing];
    }

    @Override
    public int crossingEnd(int crossing, int end) {
        return crossings[4 * crossing + 1 + end];
    }

    @Override
    public int crossingElement(int crossing) {
        return crossings[4 * crossing + 3];
    }
}
