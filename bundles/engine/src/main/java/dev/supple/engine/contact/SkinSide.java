package dev.supple.engine.contact;

import dev.supple.api.Lattice;
import dev.supple.api.MaterialPoint;
import dev.supple.api.Skin;
import dev.supple.engine.skin.SkinState;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.BoundSkin;
import dev.supple.meshing.Lattices;
import dev.supple.meshing.Skinner;
import dev.supple.numerics.shape.Vector3;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A skin that collides. The pipeline takes its welded vertices for particles; {@link SpreadTerms} hands each contact on
 * to the particles that carry those vertices.
 */
@SuppressWarnings("ReferenceEquality") // A bound skin is immutable and large: a new one is a change.
final class SkinSide extends SoftSide {
    private static final double[] NO_OFFSET = new double[3];

    /** A vertex counts as tied when a tied particle has this share in it. */
    private static final float TIED_SHARE = 0.25f;

    final SkinState skin;

    private @Nullable Binding binding;

    /** All that follows from one binding of the skin. */
    private static final class Binding {
        final BoundSkin bound;
        final Lattice lattice;
        final int[] vertices;
        final boolean closed;
        final Skinner skinner;
        final float[] positions;
        final float[] normals;

        /** Of the welded vertices, three coordinates each. */
        final float[] weldedPositions;

        final float[] weldedVelocities;

        Binding(BoundSkin bound) {
            this.bound = bound;
            BoundSkin.Welded welded = bound.welded();
            lattice = welded.lattice();
            vertices = welded.vertices();
            closed = Lattices.isClosed(lattice);
            skinner = new Skinner(bound);
            positions = new float[lattice.dimension() * bound.mesh().vertexCount()];
            normals = new float[positions.length];
            weldedPositions = new float[3 * vertices.length];
            weldedVelocities = new float[3 * vertices.length];
        }
    }

    SkinSide(SoftState state, SkinState skin) {
        super(state, orderOf(state, 0));
        this.skin = skin;
    }

    /** Returns whether a skin of a body is to have a side. */
    static boolean collides(SoftState body, SkinState skin) {
        return (skin.spec().surface() != null || replacesBoundary(body, skin)) && skin.bound() != null;
    }

    static boolean replacesBoundary(SoftState body, SkinState skin) {
        return body.spec().skinCollision()
                && body.skins.get(0) == skin
                && body.spec().surface().isPresent();
    }

    @Override
    void describe() {
        super.describe();
        boolean isBoundary = replacesBoundary(state, skin);
        surface = isBoundary ? surface : Objects.requireNonNull(skin.spec().surface());
        sensor = !isBoundary && skin.spec().sensor();
        meetsItself &= isBoundary;
        collides = true;
        BoundSkin bound = Objects.requireNonNull(skin.bound());
        if (binding == null || binding.bound != bound) {
            binding = new Binding(bound);
        }
    }

    @Override
    public float radius() {
        return (float) skin.spec().radius().orElse(state.radius());
    }

    private Binding binding() {
        return Objects.requireNonNull(binding);
    }

    /** Returns one of the {@link BoundSkin#TERMS} particles that carry a vertex. */
    int carrier(int vertex, int term) {
        return binding().bound.particle(binding().vertices[vertex], term);
    }

    float share(int vertex, int term) {
        return binding().bound.weight(binding().vertices[vertex], term);
    }

    @Override
    void findPositionRange(long moment) {
        Binding own = binding();
        ParticleStore store = state.world.particles;
        own.skinner.apply(store.x, store.y, store.z, state.slots(), NO_OFFSET, own.positions, own.normals);
        int dimension = state.world.dimension;
        for (int axis = 0; axis < dimension; axis++) {
            for (int vertex = 0; vertex < own.vertices.length; vertex++) {
                own.weldedPositions[3 * vertex + axis] = own.positions[dimension * own.vertices[vertex] + axis];
            }
        }
        bound(own.weldedPositions, positionRange());
    }

    @Override
    void findVelocityRange(long moment) {
        Binding own = binding();
        ParticleStore store = state.world.particles;
        int[] slots = state.slots();
        for (int vertex = 0; vertex < own.vertices.length; vertex++) {
            float x = 0;
            float y = 0;
            float z = 0;
            for (int term = 0; term < BoundSkin.TERMS; term++) {
                int slot = slots[carrier(vertex, term)];
                float share = share(vertex, term);
                x += share * store.vx[slot];
                y += share * store.vy[slot];
                z += share * store.vz[slot];
            }
            own.weldedVelocities[3 * vertex] = x;
            own.weldedVelocities[3 * vertex + 1] = y;
            own.weldedVelocities[3 * vertex + 2] = z;
        }
        bound(own.weldedVelocities, velocityRange());
    }

    @Override
    void copy(float[] positionsOut, float[] velocitiesOut) {
        System.arraycopy(binding().weldedPositions, 0, positionsOut, 0, positionsOut.length);
        System.arraycopy(binding().weldedVelocities, 0, velocitiesOut, 0, velocitiesOut.length);
    }

    @Override
    void addPosition(int vertex, double weight, Vector3 sum) {
        float[] p = binding().weldedPositions;
        sum.set(sum.x + weight * p[3 * vertex], sum.y + weight * p[3 * vertex + 1], sum.z + weight * p[3 * vertex + 2]);
    }

    @Override
    boolean isAmong(int vertex, int[] particles) {
        for (int term = 0; term < BoundSkin.TERMS; term++) {
            if (share(vertex, term) >= TIED_SHARE && super.isAmong(carrier(vertex, term), particles)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public MaterialPoint materialPoint(int[] vertices, double[] weights) {
        Map<Integer, Double> shares = new TreeMap<>();
        for (int i = 0; i < vertices.length; i++) {
            for (int term = 0; term < BoundSkin.TERMS; term++) {
                shares.merge(carrier(vertices[i], term), weights[i] * share(vertices[i], term), Double::sum);
            }
        }
        shares.values().removeIf(share -> share == 0);
        return MaterialPoint.of(
                shares.keySet().stream().mapToInt(Integer::intValue).toArray(),
                shares.values().stream().mapToDouble(Double::doubleValue).toArray());
    }

    @Override
    boolean isPresent() {
        return super.isPresent() && skin.exists();
    }

    @Override
    public Skin skin() {
        return skin;
    }

    @Override
    public Lattice lattice() {
        return binding().lattice;
    }

    @Override
    public boolean isOriented() {
        return binding().closed && state.spec().oriented();
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(state, skin);
    }

    private record Saved(SoftState body, SkinState skin) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new SkinSide(body, skin);
        }
    }
}
