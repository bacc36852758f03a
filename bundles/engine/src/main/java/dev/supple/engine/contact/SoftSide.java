package dev.supple.engine.contact;

import dev.supple.api.Collider;
import dev.supple.api.ElementKind;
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

/** The skin of a soft body as a side of pairs, with a copy of its particles in the user's numbering. */
@SuppressWarnings("ReferenceEquality") // Specs and lattices are immutable and large: a new one is a change.
class SoftSide extends Side implements SoftCollidable {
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

    /** The mean length of its edges at rest, in metres. */
    double meanEdge;

    /** Scratch space for {@link Crowding}, by particle; zero between its uses. */
    float[] burdens = {};

    private final float[] positionRange = new float[6];
    private final float[] velocityRange = new float[6];
    private float[] positions = {};
    private float[] velocities = {};
    private int[] edges = {};
    private float[] restLengths = {};
    private long strainRevision = -1;
    private boolean overstrained;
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
        edges = lattice.elements(ElementKind.EDGE);
        burdens = new float[lattice.particleCount()];
        restLengths = new float[edges.length / 2];
        double[] rest = lattice.positions();
        double sum = 0;
        for (int edge = 0; edge < restLengths.length; edge++) {
            restLengths[edge] = distance(rest, lattice.dimension(), edges[2 * edge], edges[2 * edge + 1]);
            sum += restLengths[edge];
        }
        meanEdge = sum / Math.max(1, restLengths.length);
    }

    private static float distance(double[] points, int dimension, int from, int to) {
        double squared = 0;
        for (int axis = 0; axis < dimension; axis++) {
            double apart = points[dimension * from + axis] - points[dimension * to + axis];
            squared += apart * apart;
        }
        return (float) Math.sqrt(squared);
    }

    /** Copies the particles at the start of a step, unless they have lain still since the last copy. */
    void gatherIfStale() {
        if (stale) {
            gather();
            stale = moving;
        }
    }

    void gather() {
        findPositionRange();
        findVelocityRange();
        revision++;
    }

    void findPositionRange() {
        ParticleStore store = state.world.particles;
        gather(store.x, store.y, store.z, state.slots(), positions, positionRange);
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

    /** Copies particles, and finds their range among {@link #ordered} bits, where that takes no branch. */
    static void gather(float[] x, float[] y, float[] z, int[] slots, float[] target, float[] range) {
        gather(x, slots, target, range, 0);
        gather(y, slots, target, range, 1);
        gather(z, slots, target, range, 2);
    }

    private static void gather(float[] source, int[] slots, float[] target, float[] range, int axis) {
        int low = Integer.MAX_VALUE;
        int high = Integer.MIN_VALUE;
        for (int particle = 0; particle < slots.length; particle++) {
            float value = source[slots[particle]];
            target[3 * particle + axis] = value;
            int rank = ordered(Float.floatToRawIntBits(value));
            low = Math.min(low, rank);
            high = Math.max(high, rank);
        }
        range[axis] = Float.intBitsToFloat(ordered(low));
        range[3 + axis] = Float.intBitsToFloat(ordered(high));
    }

    /** Turns the bits of floats into ints of the same order, and back. */
    private static int ordered(int bits) {
        return bits ^ ((bits >> 31) >>> 1);
    }

    /** Brings just the velocities up to date. */
    void findVelocityRange() {
        ParticleStore store = state.world.particles;
        gather(store.vx, store.vy, store.vz, state.slots(), velocities, velocityRange);
    }

    /** Returns the most that a particle of this body can be moving against one of another, in m/s. */
    double speedAgainst(SoftSide other) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double most = Math.max(
                    velocityRange[3 + axis] - other.velocityRange[axis],
                    other.velocityRange[3 + axis] - velocityRange[axis]);
            squared += most * most;
        }
        return Math.sqrt(squared);
    }

    /** Returns whether an edge is longer or shorter than at rest by more than this share. */
    boolean isStrainedBeyond(double strain) {
        if (strainRevision != revision) {
            strainRevision = revision;
            overstrained = findStrainBeyond(strain);
        }
        return overstrained;
    }

    private boolean findStrainBeyond(double strain) {
        double longest = (1 + strain) * (1 + strain);
        double shortest = strain < 1 ? (1 - strain) * (1 - strain) : 0;
        for (int edge = 0; edge < restLengths.length; edge++) {
            int a = 3 * edges[2 * edge];
            int b = 3 * edges[2 * edge + 1];
            float x = positions[a] - positions[b];
            float y = positions[a + 1] - positions[b + 1];
            float z = positions[a + 2] - positions[b + 2];
            float squared = x * x + y * y + z * z;
            float rest = restLengths[edge] * restLengths[edge];
            if (rest > 0 && (squared > longest * rest || squared < shortest * rest)) {
                return true;
            }
        }
        return false;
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
        return positions;
    }

    @Override
    public float[] velocities() {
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
