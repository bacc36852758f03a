package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.Material;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.spi.Feature;
import dev.supple.engine.damage.Wear;
import dev.supple.engine.force.AppliedForces;
import dev.supple.engine.skeleton.SkeletonState;
import dev.supple.engine.skin.SkinState;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.Lattices;
import dev.supple.meshing.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of one soft body. A new one has a plain range of slots, until the next step places it in a pack. */
public final class SoftState extends BodyState {
    /** The point, in metres, from which its particles' positions count. It can change between steps. */
    public final double[] origin = new double[3];

    /** Its soft frames, in the order made. */
    public final ArrayList<BodyState> frames = new ArrayList<>();

    /** Its skins, in the order added. */
    public final ArrayList<SkinState> skins = new ArrayList<>();

    public final AppliedForces forces = new AppliedForces(this);

    public @Nullable SkeletonState skeleton;

    /** The rest shapes of its elements, if they can change. */
    public @Nullable RestShape rest;

    /** The loads and drives of its elements, if any can tear. */
    public @Nullable Wear wear;

    Pins pins;
    SoftDefinition definition;

    @Nullable
    Pack pack;

    int lane;

    /** The slot of each particle. The array is replaced, never changed. */
    int[] slots;

    private final ParticleStore particles;
    private final SoftHandle handle;

    @Nullable
    Model model;

    private final RigidFit fit = new RigidFit(this);

    /** How far particle 0 may stray from the origin before the origin follows, in metres. */
    private double reach;

    private ElementGeometry geometry;
    private ElementGeometry restGeometry;

    SoftState(WorldState world, SoftDefinition definition) {
        super(world, definition.spec.name().orElse(null), "soft");
        this.definition = definition;
        particles = world.particles;
        Lattice lattice = definition.lattice;
        int first = particles.allocate(lattice.particleCount());
        slots = new int[lattice.particleCount()];
        Arrays.setAll(slots, particle -> first + particle);
        pins = new Pins(this, slots.length);
        reach = centreOrigin(lattice);
        for (int particle = 0; particle < slots.length; particle++) {
            for (int axis = 0; axis < world.dimension; axis++) {
                setCoordinate(particle, axis, lattice.coordinate(particle, axis));
                particles.velocity(axis)[slots[particle]] =
                        (float) definition.spec.velocity().get(axis);
            }
        }
        writeMasses();
        for (int particle : definition.spec.pinnedParticles()) {
            pins.pin(particle);
        }
        geometry = new ElementGeometry(lattice, this::local);
        restGeometry = ElementGeometry.atRest(lattice);
        handle = new SoftHandle(this);
        equip();
    }

    public static int requireIndex(String what, int index, int count) {
        if (index < 0 || index >= count) {
            throw new IllegalArgumentException("there is no " + what + " " + index
                    + (count == 0 ? ": the body has none" : ": the indices run from 0 to " + (count - 1)));
        }
        return index;
    }

    /** Throws unless the body has this particle. */
    public int requireParticle(int particle) {
        if (particle < 0 || particle >= slots.length) {
            throw new IllegalArgumentException("body '" + name + "' has no particle " + particle
                    + ": the indices run from 0 to " + (slots.length - 1));
        }
        return particle;
    }

    /** Puts the origin in the middle of the body, and returns the body's greatest extent. */
    private double centreOrigin(Lattice lattice) {
        double extent = 0;
        for (int axis = 0; axis < world.dimension; axis++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int particle = 0; particle < slots.length; particle++) {
                least = Math.min(least, lattice.coordinate(particle, axis));
                most = Math.max(most, lattice.coordinate(particle, axis));
            }
            origin[axis] = (least + most) / 2;
            extent = Math.max(extent, most - least);
        }
        return extent;
    }

    /** Replaces the settings, keeping the motion; if they are at fault, it throws and changes nothing. */
    public void redefine(SoftBodySpec spec, Regions regions) {
        redefine(spec, regions, heritage().reshaped(rest != null && rest.isDented()));
        world.disturb(this);
    }

    /** Changes the solver. Nothing that touches the body can tell, so its contacts stay as they are. */
    void useSolver(String solver) {
        redefine(spec().solver(solver), regions(), heritage().reshaped(rest != null && rest.isDented()));
    }

    /**
     * Gives the body as a whole other rest positions, or with null those of its lattice, and returns the rest shapes of its
     * elements. It throws if the solvers cannot follow such changes.
     */
    public RestShape restAt(@Nullable Lattice positions) {
        redefine(spec(), regions(), heritage().restingAt(positions));
        world.disturb(this);
        return Objects.requireNonNull(rest);
    }

    private void redefine(SoftBodySpec spec, Regions regions, Heritage heritage) {
        try {
            definition = definition.revised(world, spec, regions, heritage, this::position);
        } catch (IllegalArgumentException fault) {
            throw SoftBodies.blame(name, fault);
        }
        equip();
        writeMasses();
        touchPack();
        world.packs.requestPlacement();
    }

    /** Makes or drops the state that only some materials need. */
    void equip() {
        boolean changing = definition.key.features().contains(Feature.CHANGING_REST);
        rest = !changing ? null : rest != null ? rest : new RestShape(this);
        wear = !definition.tears() ? null : wear != null ? wear : new Wear(this);
    }

    /** Returns a gauge of its elements as they stand. */
    @SuppressWarnings("ReferenceEquality") // A lattice is immutable, so a new one is a change.
    public ElementGeometry geometry() {
        if (geometry.lattice != lattice()) {
            geometry = new ElementGeometry(lattice(), this::local);
            restGeometry = ElementGeometry.atRest(lattice());
        }
        return geometry;
    }

    /** Returns a gauge of its elements as they were built. */
    public ElementGeometry restGeometry() {
        geometry();
        return restGeometry;
    }

    public MaterialMap materials() {
        return definition.materials;
    }

    public Heritage heritage() {
        return definition.heritage;
    }

    /** Returns the law of an edge that is a link. */
    public @Nullable Link linkAt(int edge) {
        return definition.linkAt(edge);
    }

    /** Returns how many elements of a kind, from the first, its solvers act on. */
    public int working(ElementKind kind) {
        return definition.key.topology().count(kind);
    }

    public boolean hasElasticCells() {
        return SoftDefinition.hasElasticCells(definition.key.features());
    }

    /** Returns the force in an edge as of its pack's last {@link Pack#sampleLoads}, in N. */
    public double sampledForce(int edge) {
        return pack().sampledForce(edge, lane);
    }

    @Override
    public SoftHandle handle() {
        return handle;
    }

    public Lattice lattice() {
        return definition.lattice;
    }

    /** Returns the settings in force, with material, cell model and radius filled in. The object changes when they do. */
    public SoftBodySpec spec() {
        return definition.spec;
    }

    /** Returns how its particles relate to the vertices that its user gave. */
    public Model model() {
        return model != null ? model : Model.of(lattice());
    }

    public Material material() {
        return definition.material;
    }

    public Regions regions() {
        return definition.regions;
    }

    public double radius() {
        return definition.radius;
    }

    /** Returns whether the surface is closed and wound one way. */
    public boolean isClosed() {
        return definition.closed;
    }

    /** Returns the mass of a particle in kg, pinned or not. */
    public double mass(int particle) {
        return definition.masses[particle];
    }

    /** Returns the slot in the world's arrays of each particle. Read only; a body that moves gets a new array. */
    public int[] slots() {
        return slots;
    }

    /** Returns its pack, which it has throughout a step. */
    public Pack pack() {
        return Objects.requireNonNull(pack);
    }

    public Pins pins() {
        return pins;
    }

    /** Returns its mass, centre and momenta as they now stand, in an object that the next call overwrites. */
    public RigidFit fit() {
        return fit.measure();
    }

    /** Returns one coordinate of a particle from the body's origin, as precisely as it is kept. */
    public double local(int particle, int axis) {
        return pack != null ? pack.position(slots[particle], axis) : particles.position(axis)[slots[particle]];
    }

    /** Returns one world coordinate of a particle. */
    public double coordinate(int particle, int axis) {
        return origin[axis] + local(particle, axis);
    }

    public Vec position(int particle) {
        return Vec.in(world.dimension, coordinate(particle, 0), coordinate(particle, 1), coordinate(particle, 2));
    }

    /** Sets one world coordinate of a particle. */
    public void setCoordinate(int particle, int axis, double value) {
        setLocal(particle, axis, value - origin[axis]);
    }

    void setLocal(int particle, int axis, double value) {
        if (pack != null) {
            pack.setPosition(slots[particle], axis, value);
        } else {
            particles.position(axis)[slots[particle]] = (float) value;
        }
    }

    /** Moves the body by moving its origin. */
    public void shiftOrigin(Vec offset) {
        Arrays.setAll(origin, axis -> origin[axis] + offset.get(axis));
    }

    /** Starts a step of an awake body. */
    public void beginStep(double seconds) {
        followWithOrigin();
        pins.aim(seconds);
        if (skeleton != null) {
            skeleton.aim(seconds);
        }
        if (definition.material.deformationDamping() > 0) {
            fit().dampDeformation(PackMotion.decay(definition.material.deformationDamping() * seconds));
        }
    }

    /** Ends its substeps. */
    public void endStep() {
        pins.arrive();
    }

    /** Keeps the floats small, and so precise, however far the body travels. */
    private void followWithOrigin() {
        for (int axis = 0; axis < world.dimension; axis++) {
            double shift = particles.position(axis)[slots[0]];
            if (Math.abs(shift) > 2 * reach) {
                origin[axis] += shift;
                for (int particle = 0; particle < slots.length; particle++) {
                    setLocal(particle, axis, local(particle, axis) - shift);
                }
            }
        }
    }

    /** Returns whether it may have a lane beside others: it must move when they do, and have no history of its own shape. */
    boolean mayShare() {
        return isEnabled() && fault == null && definition.regions.shapeGroups().isEmpty();
    }

    void touchPack() {
        if (pack != null) {
            pack.touch();
        }
    }

    void writeMasses() {
        for (int particle = 0; particle < slots.length; particle++) {
            writeMass(particle);
        }
    }

    void writeMass(int particle) {
        // A sleeper's lane is still swept with those of its awake neighbours, and must not be moved by that.
        boolean frozen =
                stricken || fault != null || (pack != null && (pack.isHeld() || (isAsleep() && pack.isShared())));
        particles.mass[slots[particle]] = (float) mass(particle);
        particles.inverseMass[slots[particle]] = frozen || pins.isFixed(particle) ? 0 : (float) (1 / mass(particle));
    }

    void stop(int particle) {
        for (int axis = 0; axis < world.dimension; axis++) {
            particles.velocity(axis)[slots[particle]] = 0;
        }
    }

    void stop() {
        for (int particle = 0; particle < slots.length; particle++) {
            stop(particle);
        }
    }

    @Override
    public boolean isDynamic() {
        return fault == null && (pack == null || !pack.isHeld());
    }

    @Override
    public boolean isStill(double speed) {
        for (int particle = 0; particle < slots.length; particle++) {
            int slot = slots[particle];
            double squared = particles.vx[slot] * particles.vx[slot]
                    + particles.vy[slot] * particles.vy[slot]
                    + particles.vz[slot] * particles.vz[slot];
            // A pin that was told to move must go on moving, however slowly.
            if (squared > (particles.inverseMass[slot] > 0 ? speed * speed : 0)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean canSleep() {
        return definition.spec.canSleep();
    }

    @Override
    protected void activityChanged() {
        if (isAsleep()) {
            stop();
        }
        if (pack != null && pack.isShared()) {
            writeMasses();
            pack.requestResync();
            if (!mayShare()) {
                world.packs.requestPlacement();
            }
        }
    }

    /** Drops the warm starts of its solvers, contacts, attachments and joints. */
    void startAfresh() {
        if (pack != null) {
            pack.history.insert(lane, List.of());
            pack.requestResync();
        }
        world.constraintSets.forEach(set -> set.forgetForces(this));
    }

    @Override
    protected void holdChanged() {
        if (pack != null && fault == null) {
            pack.resume();
        }
        stop();
        writeMasses();
        forces.clearFields();
        if (pack != null) {
            pack.history.insert(lane, List.of());
        }
        touchPack();
        world.packs.requestPlacement();
    }

    @Override
    public void transfer(StateArchive archive) {
        super.transfer(archive);
        definition = archive.reference(definition);
        pack = archive.optional(pack);
        lane = archive.value(lane);
        reach = archive.value(reach);
        if (archive.isPortable()) {
            PortableParticles.transfer(this, archive);
        } else {
            slots = archive.reference(slots);
        }
        archive.array(origin, 3);
        archive.list(frames);
        archive.list(skins);
        for (int i = 0; i < skins.size(); i++) {
            skins.get(i).transfer(archive);
        }
        if (!archive.isPortable()) {
            model = archive.optional(model);
        } else if (!archive.value(model != null)) {
            model = null;
        } else if (archive.isRestoring()) {
            model = Lattices.model(spec().shape());
        }
        forces.transfer(archive);
        skeleton = archive.optional(skeleton);
        if (skeleton != null) {
            skeleton.transfer(archive);
        }
        pins = archive.reference(pins);
        pins.transfer(archive);
        rest = archive.optional(rest);
        if (rest != null) {
            rest.transfer(archive);
        }
        wear = archive.optional(wear);
        if (wear != null) {
            wear.transfer(archive);
        }
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(id, name, spec(), lattice(), heritage());
    }

    private record Saved(int id, String name, SoftBodySpec spec, Lattice lattice, Heritage heritage)
            implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            world.reissueBodyId(id);
            SoftState body = new SoftState(
                    world, new SoftDefinition(world, spec.name(name).pinned(), lattice, Regions.NONE, heritage));
            world.packs.remove(body);
            return body;
        }

        @Override
        public Object identity() {
            return List.of(id, name);
        }
    }
}
