package dev.supple.engine.contact;

import dev.supple.api.Collider;
import dev.supple.api.Lattice;
import dev.supple.api.MaterialPoint;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Surface;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The skin of a soft body as a side of pairs, with a copy of its particles in the user's numbering, made on demand. */
@SuppressWarnings("ReferenceEquality") // Specs and lattices are immutable and large: a new one is a change.
class SoftSide extends Side implements SoftCollidable {
    /** The moment of a look between steps, when a body need not have a pack. */
    static final long BETWEEN_STEPS = -1;

    final SoftState state;

    /** Whether it has a surface at all, and whether that meets itself. */
    boolean collides;

    boolean meetsItself;
    boolean edgeContacts = true;
    boolean oriented;

    /** The lattice whose numbering the contacts of its pairs have. */
    Lattice numbering;

    /** The substep, counted through all steps, for which {@link #gather} and {@link #findVelocityRange} last ran. */
    long gatheredAt = -1;

    long rangedAt = -1;

    private final float[] positionRange = new float[6];
    private final float[] velocityRange = new float[6];
    private float[] positions = {};
    private float[] velocities = {};
    private final Strain strain = new Strain();
    private boolean copied;
    private @Nullable Lattice cachedLattice;
    private @Nullable SoftBodySpec cachedSpec;
    private @Nullable Surface ownSurface;

    /** Whether the particles may have moved since they were copied. */
    private boolean stale = true;

    SoftSide(SoftState state) {
        this(state, orderOf(state, -1));
    }

    SoftSide(SoftState state, long order) {
        super(state, order);
        this.state = state;
        numbering = state.lattice();
    }

    @Override
    void update() {
        describe();
        moving = disturbed || state.isSimulated() || numbering != state.lattice();
        if (collides && cachedLattice != lattice()) {
            adopt(lattice());
        }
        stale |= moving;
    }

    /** Takes up whether and how it collides. */
    void describe() {
        if (cachedSpec != state.spec()) {
            cachedSpec = state.spec();
            ownSurface = cachedSpec.surface().orElse(null);
        }
        boolean replaced = !state.skins.isEmpty()
                && SkinSide.replacesBoundary(state, state.skins.get(0))
                && state.skins.get(0).bound() != null;
        collides = ownSurface != null && !replaced;
        surface = ownSurface != null ? ownSurface : Surface.DEFAULT;
        meetsItself = state.spec().selfContacts();
        dominance = state.spec().dominance();
        oriented = state.isClosed() && state.spec().oriented();
    }

    private void adopt(Lattice lattice) {
        cachedLattice = lattice;
        dropCache();
        stale = true;
        positions = new float[3 * lattice.particleCount()];
        velocities = new float[positions.length];
    }

    /** Looks at the particles at the start of a step, unless they have lain still since the last look. */
    void gatherIfStale(long moment) {
        if (stale) {
            gather(moment);
            stale = moving;
        }
    }

    /** Finds the ranges, and outdates the copy. No particle may move between two calls with one {@code moment}. */
    void gather(long moment) {
        copied = false;
        if (moment == BETWEEN_STEPS && skin() == null) {
            bound(positions(), positionRange);
            bound(velocities(), velocityRange);
        } else {
            findPositionRange(moment);
            findVelocityRange(moment);
        }
        revision++;
    }

    void findPositionRange(long moment) {
        ParticleStore store = state.world.particles;
        state.pack().positionRange.read(state, moment, store.x, store.y, store.z, positionRange);
    }

    void findVelocityRange(long moment) {
        ParticleStore store = state.world.particles;
        state.pack().velocityRange.read(state, moment, store.vx, store.vy, store.vz, velocityRange);
    }

    /** Finds the range of x, y and z. */
    static void bound(float[] triples, float[] range) {
        for (int axis = 0; axis < 3; axis++) {
            float low = triples[axis];
            float high = low;
            for (int at = axis; at < triples.length; at += 3) {
                low = triples[at] < low ? triples[at] : low;
                high = triples[at] > high ? triples[at] : high;
            }
            range[axis] = low;
            range[3 + axis] = high;
        }
    }

    /** Brings the copy up to date. A thread that shares the side with others must call this before it reads the copy. */
    final synchronized void copyIfStale() {
        if (!copied) {
            copy(positions, velocities);
            copied = true;
        }
    }

    void copy(float[] positionsOut, float[] velocitiesOut) {
        ParticleStore store = state.world.particles;
        int[] slots = state.slots();
        boolean flat = state.world.dimension == 2;
        for (int particle = 0; particle < slots.length; particle++) {
            int slot = slots[particle];
            positionsOut[3 * particle] = store.x[slot];
            positionsOut[3 * particle + 1] = store.y[slot];
            velocitiesOut[3 * particle] = store.vx[slot];
            velocitiesOut[3 * particle + 1] = store.vy[slot];
            if (!flat) {
                positionsOut[3 * particle + 2] = store.z[slot];
                velocitiesOut[3 * particle + 2] = store.vz[slot];
            }
        }
    }

    /** Adds so many times the position of a particle to a sum. */
    void addPosition(int particle, double weight, Vector3 sum) {
        ParticleStore store = state.world.particles;
        int slot = state.slots()[particle];
        sum.set(sum.x + weight * store.x[slot], sum.y + weight * store.y[slot], sum.z + weight * store.z[slot]);
    }

    /** Returns whether a particle is one of the body's that are listed, in rising order. */
    boolean isAmong(int particle, int[] particles) {
        return Arrays.binarySearch(particles, particle) >= 0;
    }

    @Override
    public MaterialPoint materialPoint(int[] particles, double[] weights) {
        return MaterialPoint.of(particles, weights);
    }

    /** Returns the most that a particle of this body can be moving against one whose velocity is in a range, in m/s. */
    double speedAgainst(float[] other) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double most = Math.max(velocityRange[3 + axis] - other[axis], other[3 + axis] - velocityRange[axis]);
            squared += most * most;
        }
        return Math.sqrt(squared);
    }

    /** Returns whether an edge is longer or shorter than at rest by more than this share. */
    boolean isStrainedBeyond(double share) {
        return strain.exceeds(this, share);
    }

    /** Returns the mean length of its edges at rest, in metres. */
    double meanEdge() {
        return strain.meanEdge(lattice());
    }

    @Override
    void transfer(StateArchive archive) {
        super.transfer(archive);
        numbering = archive.reference(numbering);
        if (archive.isRestoring()) {
            stale = true;
            gatheredAt = -1;
            rangedAt = -1;
        }
    }

    @Override
    @Nullable
    RigidState motion() {
        return null;
    }

    @Override
    @Nullable
    Collider colliderOrNull() {
        return null;
    }

    @Override
    boolean isPresent() {
        return state.exists() && state.isEnabled();
    }

    @Override
    public double origin(int axis) {
        return state.origin[axis];
    }

    @Override
    public Lattice lattice() {
        return state.lattice();
    }

    @Override
    public float radius() {
        return (float) state.radius();
    }

    @Override
    public boolean isOriented() {
        return oriented;
    }

    @Override
    public boolean hasEdgeContacts() {
        return edgeContacts;
    }

    @Override
    public float[] positions() {
        if (!copied) {
            copyIfStale();
        }
        return positions;
    }

    @Override
    public float[] velocities() {
        if (!copied) {
            copyIfStale();
        }
        return velocities;
    }

    @Override
    public float[] positionRange() {
        return positionRange;
    }

    @Override
    public float[] velocityRange() {
        return velocityRange;
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(state);
    }

    private record Saved(SoftState body) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new SoftSide(body);
        }
    }
}
