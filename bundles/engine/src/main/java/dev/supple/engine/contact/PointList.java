package dev.supple.engine.contact;

import dev.supple.api.spi.ContactList;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.state.StateArchive;
import java.util.Arrays;

/** The contacts of one pair, with the forces that they carried. Each is a record of {@link #STRIDE} floats. */
final class PointList implements ContactList {
    static final int NORMAL = 0;
    static final int GAP = 3;
    static final int SKIN = 4;

    /** The force along the normal in the last substep, in N, to start the next from. */
    static final int PUSH = 5;

    /** The friction in the last substep, in N. */
    static final int GRIP = 6;

    /** The mean force on the first side since the contact was found, in N. */
    static final int FORCE = 9;

    /** The weights of the terms; 0 after the last. */
    static final int WEIGHTS = 12;

    /** How far the first side has shifted across the normal while friction held it, in metres. */
    static final int SHIFT = 16;

    static final int STRIDE = 19;

    int count;
    long[] keys = {};
    float[] data = {};

    /** The particles of the terms; 0 after the last. */
    int[] particles = {};

    /** Between two rigid sides, x, y and z of each contact in the world. */
    double[] points = {};

    /** The relative travel, in metres, after which the list is stale, and the relative speed when it was made. */
    double range;

    double speed;

    /** The relative travel, in metres, that is left before the list may no longer be kept for another step. */
    double leeway;

    private boolean hasPoints;
    private int lastTermCount;

    void clear() {
        count = 0;
        hasPoints = false;
        range = Double.POSITIVE_INFINITY;
        speed = 0;
        leeway = 0;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public void add(long key, float normalX, float normalY, float normalZ, float gap, float skin) {
        int at = STRIDE * reserve();
        keys[count] = key;
        float[] record = data;
        record[at + NORMAL] = normalX;
        record[at + NORMAL + 1] = normalY;
        record[at + NORMAL + 2] = normalZ;
        record[at + GAP] = gap;
        record[at + SKIN] = skin;
        for (int i = PUSH; i < STRIDE; i++) {
            record[at + i] = 0;
        }
        for (int term = 0; term < MAX_TERMS; term++) {
            particles[MAX_TERMS * count + term] = 0;
        }
        lastTermCount = 0;
        count++;
    }

    /** Makes room for one more contact, and returns its number. */
    private int reserve() {
        if (count == keys.length) {
            grow(2 * count + 4);
        }
        return count;
    }

    private void grow(int capacity) {
        keys = Arrays.copyOf(keys, capacity);
        data = Arrays.copyOf(data, STRIDE * capacity);
        particles = Arrays.copyOf(particles, MAX_TERMS * capacity);
    }

    @Override
    public void addTerm(int particle, float weight) {
        if (weight == 0) {
            return;
        }
        if (lastTermCount == MAX_TERMS) {
            throw new IllegalStateException("a contact has at most " + MAX_TERMS + " terms");
        }
        particles[MAX_TERMS * (count - 1) + lastTermCount] = particle;
        data[STRIDE * (count - 1) + WEIGHTS + lastTermCount++] = weight;
    }

    @Override
    public void setPoint(double x, double y, double z) {
        hasPoints = true;
        points = Capacity.atLeast(points, 3 * count);
        points[3 * count - 3] = x;
        points[3 * count - 2] = y;
        points[3 * count - 1] = z;
    }

    @Override
    public long key(int contact) {
        return keys[contact];
    }

    @Override
    public float normal(int contact, int axis) {
        return data[STRIDE * contact + NORMAL + axis];
    }

    @Override
    public float gap(int contact) {
        return data[STRIDE * contact + GAP];
    }

    @Override
    public float skin(int contact) {
        return data[STRIDE * contact + SKIN];
    }

    @Override
    public int termCount(int contact) {
        int terms = 0;
        while (terms < MAX_TERMS && weight(contact, terms) != 0) {
            terms++;
        }
        return terms;
    }

    @Override
    public int particle(int contact, int term) {
        return particles[MAX_TERMS * contact + term];
    }

    @Override
    public float weight(int contact, int term) {
        return data[STRIDE * contact + WEIGHTS + term];
    }

    /** Returns whether a contact of a soft body with a collider is that of a single particle. */
    boolean isOfOneParticle(int contact) {
        return weight(contact, 1) == 0;
    }

    boolean isLoaded(int contact) {
        int at = STRIDE * contact + FORCE;
        return data[at] != 0 || data[at + 1] != 0 || data[at + 2] != 0;
    }

    @Override
    public void redirect(int contact, float normalX, float normalY, float normalZ, float gap) {
        int at = STRIDE * contact;
        data[at + NORMAL] = normalX;
        data[at + NORMAL + 1] = normalY;
        data[at + NORMAL + 2] = normalZ;
        data[at + GAP] = gap;
    }

    @Override
    public void remove(int contact) {
        count--;
        copy(this, count, contact);
        if (hasPoints) {
            System.arraycopy(points, 3 * count, points, 3 * contact, 3);
        }
    }

    /** Adds a copy of another list's contact, without its point. */
    void addCopy(PointList source, int contact) {
        copy(source, contact, reserve());
        count++;
    }

    /** Overwrites a contact, but for its point, with one of any list. */
    void copy(PointList source, int from, int to) {
        keys[to] = source.keys[from];
        System.arraycopy(source.data, STRIDE * from, data, STRIDE * to, STRIDE);
        System.arraycopy(source.particles, MAX_TERMS * from, particles, MAX_TERMS * to, MAX_TERMS);
    }

    @Override
    public void expireAfter(double metres, double speed) {
        range = metres;
        this.speed = speed;
    }

    @Override
    public void keepWithin(double metres) {
        leeway = metres;
    }

    void transfer(StateArchive archive) {
        count = archive.value(count);
        if (count > keys.length) {
            grow(count);
        }
        archive.array(keys, count);
        archive.array(data, STRIDE * count);
        archive.array(particles, MAX_TERMS * count);
        hasPoints = archive.value(hasPoints);
        points = archive.array(points, hasPoints ? 3 * count : 0);
        range = archive.value(range);
        speed = archive.value(speed);
        leeway = archive.value(leeway);
    }
}
