package dev.supple.engine.skin;

import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.Skin;
import dev.supple.api.SkinSpec;
import dev.supple.api.SoftShape;
import dev.supple.api.StaleHandleException;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.BoundSkin;
import dev.supple.meshing.Lattices;
import dev.supple.meshing.Model;
import dev.supple.meshing.Skinner;
import dev.supple.meshing.Skins;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One skin of one body. All that it holds follows from its source and the body's lattice. */
@SuppressWarnings("ReferenceEquality") // Lattices are immutable and large: a new one is a change.
public final class SkinState implements Skin, Entity {
    private static final double[] NO_OFFSET = new double[3];

    private final SoftState body;
    private Whole whole;
    private @Nullable Lattice boundTo;
    private @Nullable BoundSkin bound;
    private @Nullable Skinner skinner;
    private float[] spareVertices = {};
    private float[] spareNormals = {};

    /** A skin as it was before any tear, which the pieces of a body share. */
    private static final class Whole implements Entity {
        private final Model.SkinSource source;
        private final Lattice lattice;
        private @Nullable BoundSkin bound;

        /** The shape that gave it, as the skin with this number; null for one that was added later. */
        private final @Nullable SoftShape shape;

        private final int number;

        Whole(Model.SkinSource source, Lattice lattice, @Nullable SoftShape shape, int number) {
            this.shape = shape;
            this.number = number;
            this.source = source;
            this.lattice = lattice;
        }

        @Override
        public Entity.Blueprint blueprint() {
            return new SavedWhole(source.spec(), lattice, shape, number);
        }

        synchronized BoundSkin bound() {
            if (bound == null) {
                bound = source.binder().apply(lattice);
            }
            return bound;
        }
    }

    private record SavedWhole(
            SkinSpec spec, Lattice lattice, @Nullable SoftShape shape, int number) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            Function<Lattice, BoundSkin> binder = shape == null
                    ? same -> Skins.bind(same, spec)
                    : same -> Lattices.model(shape).skins().get(number).binder().apply(same);
            return new Whole(new Model.SkinSource(spec, binder), lattice, shape, number);
        }
    }

    /** Takes a skin that is added to a body. */
    public SkinState(SoftState body, Model.SkinSource source) {
        this(body, new Whole(source, body.lattice(), null, 0));
    }

    /** Takes one of the skins of the model that a new body was built from. */
    public SkinState(SoftState body, Model model, int number) {
        this(
                body,
                new Whole(model.skins().get(number), body.lattice(), body.spec().shape(), number));
    }

    private SkinState(SoftState body, Whole whole) {
        this.body = body;
        this.whole = whole;
    }

    /** Returns this skin for a piece torn off its body, whose lattice has its particles where their material started. */
    public SkinState copyFor(SoftState piece) {
        return new SkinState(piece, whole);
    }

    /** Returns it tied to the body's present lattice, or null if the body is a piece that carries none of it. */
    public @Nullable BoundSkin bound() {
        if (boundTo != body.lattice()) {
            Lattice lattice = body.lattice();
            bound = lattice == whole.lattice
                    ? whole.bound()
                    : Skins.split(whole.bound(), lattice).orElse(null);
            boundTo = lattice;
            skinner = null;
        }
        return bound;
    }

    /** Returns whether any of it is on the body, without tying it if the body is whole. */
    boolean isCarried() {
        return body.lattice() == whole.lattice || bound() != null;
    }

    @Override
    public boolean exists() {
        return body.exists() && body.skins.contains(this) && isCarried();
    }

    @Override
    public SkinSpec spec() {
        return whole.source.spec();
    }

    @Override
    public Mesh mesh() {
        return live().mesh();
    }

    @Override
    public int sourceVertex(int vertex) {
        mesh().position(vertex);
        return live().sourceVertex(vertex);
    }

    @Override
    public double[] positions() {
        int dimension = body.world.dimension;
        double[] positions = new double[applyToSpares(NO_OFFSET)];
        Arrays.setAll(positions, i -> body.origin[i % dimension] + spareVertices[i]);
        return positions;
    }

    @Override
    public void copyVertices(float[] positions, float[] normals) {
        requireRoom(Math.min(positions.length, normals.length));
        apply(body.origin, positions, normals);
    }

    @Override
    public void copyVertices(FloatBuffer positions, FloatBuffer normals) {
        requireRoom(Math.min(positions.remaining(), normals.remaining()));
        int length = applyToSpares(body.origin);
        positions.put(positions.position(), spareVertices, 0, length);
        normals.put(normals.position(), spareNormals, 0, length);
    }

    @Override
    public void remove() {
        live();
        body.beginChange();
        body.skins.remove(this);
        body.world.disturb(body);
    }

    private int length() {
        return mesh().vertexCount() * body.world.dimension;
    }

    private int applyToSpares(double[] origin) {
        if (spareVertices.length < length()) {
            spareVertices = new float[length()];
            spareNormals = new float[length()];
        }
        apply(origin, spareVertices, spareNormals);
        return length();
    }

    private void apply(double[] origin, float[] positions, float[] normals) {
        BoundSkin skin = live();
        if (skinner == null) {
            skinner = new Skinner(skin);
        }
        ParticleStore particles = body.world.particles;
        skinner.apply(particles.x, particles.y, particles.z, body.slots(), origin, positions, normals);
    }

    private void requireRoom(int room) {
        if (room < length()) {
            throw new IllegalArgumentException(
                    "the skin needs room for " + length() + " numbers in each target, but has " + room);
        }
    }

    private BoundSkin live() {
        body.requireLive();
        BoundSkin skin = body.skins.contains(this) ? bound() : null;
        if (skin == null) {
            throw new StaleHandleException("this skin is no longer on body '" + body.name + "'");
        }
        return skin;
    }

    /** A skin that a loaded file keeps alive takes the file's source, which may be tied to the body differently. */
    public void transfer(StateArchive archive) {
        Whole saved = archive.reference(whole);
        if (saved != whole) {
            whole = saved;
            boundTo = null;
        }
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(body, whole);
    }

    private record Saved(SoftState body, Whole whole) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new SkinState(body, whole);
        }

        @Override
        public Object identity() {
            Mesh mesh = whole.source.spec().mesh();
            return List.of(body, Arrays.hashCode(mesh.positions()), Arrays.hashCode(mesh.faces()));
        }
    }
}
