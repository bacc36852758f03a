package dev.supple.engine.soft;

import dev.supple.api.Analysis;
import dev.supple.api.Attachments;
import dev.supple.api.Bounds;
import dev.supple.api.Clusters;
import dev.supple.api.Dents;
import dev.supple.api.Diagnostics;
import dev.supple.api.ElementKind;
import dev.supple.api.Fault;
import dev.supple.api.Lattice;
import dev.supple.api.Links;
import dev.supple.api.Material;
import dev.supple.api.MaterialRegions;
import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SoftForces;
import dev.supple.api.SoftLoads;
import dev.supple.api.SoftMeshes;
import dev.supple.api.SoftParticles;
import dev.supple.api.Tears;
import dev.supple.api.Vec;
import dev.supple.engine.attachment.AttachmentsHandle;
import dev.supple.engine.damage.DentsHandle;
import dev.supple.engine.damage.Diagnosis;
import dev.supple.engine.damage.LinksHandle;
import dev.supple.engine.damage.RegionsHandle;
import dev.supple.engine.damage.TearsHandle;
import dev.supple.engine.force.ForcesHandle;
import dev.supple.engine.frame.ClustersHandle;
import dev.supple.engine.skeleton.Skeletons;
import dev.supple.engine.skin.MeshesHandle;
import dev.supple.engine.state.BodyHandle;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Optional;

/** A soft body as its user sees it. */
public final class SoftHandle extends BodyHandle<SoftState> implements SoftBody {
    private final int dimension;
    private final ParticlesHandle particles;
    private final LoadsHandle loads;
    private final MeshesHandle meshes;

    SoftHandle(SoftState state) {
        super(state);
        dimension = state.world.dimension;
        particles = new ParticlesHandle(state);
        loads = new LoadsHandle(state);
        meshes = new MeshesHandle(state);
    }

    @Override
    public Lattice lattice() {
        return live().lattice();
    }

    @Override
    public int particleCount() {
        return live().slots.length;
    }

    @Override
    public Vec position(int particle) {
        return live().position(state.requireParticle(particle));
    }

    @Override
    public Vec velocity(int particle) {
        return particles.velocity(live().requireParticle(particle));
    }

    @Override
    public double[] positions() {
        double[] positions = new double[dimension * particleCount()];
        copyPositions(positions);
        return positions;
    }

    @Override
    public void copyPositions(float[] target) {
        particles.requireRoom(target.length);
        int[] slots = state.slots;
        for (int axis = 0; axis < dimension; axis++) {
            float[] local = state.world.particles.position(axis);
            double origin = state.origin[axis];
            for (int particle = 0; particle < slots.length; particle++) {
                target[dimension * particle + axis] = (float) (origin + local[slots[particle]]);
            }
        }
    }

    @Override
    public void copyPositions(double[] target) {
        particles.requireRoom(target.length);
        for (int axis = 0; axis < dimension; axis++) {
            for (int particle = 0; particle < state.slots.length; particle++) {
                target[dimension * particle + axis] = state.coordinate(particle, axis);
            }
        }
    }

    @Override
    public void copyPositions(FloatBuffer target) {
        float[] staged = particles.staging(target);
        copyPositions(staged);
        target.put(target.position(), staged);
    }

    @Override
    public SoftParticles particles() {
        state.requireLive();
        return particles;
    }

    @Override
    public SoftMeshes meshes() {
        live();
        return meshes;
    }

    @Override
    public SoftLoads loads() {
        state.requireLive();
        return loads;
    }

    @Override
    public Analysis analysis() {
        return new AnalysisHandle(live());
    }

    @Override
    public Attachments attachments() {
        return new AttachmentsHandle(live());
    }

    @Override
    public Clusters clusters() {
        return new ClustersHandle(live());
    }

    @Override
    public SoftForces forces() {
        return new ForcesHandle(live());
    }

    @Override
    public Skeleton bindSkeleton(SkeletonSpec spec) {
        return Skeletons.bind(state, spec);
    }

    @Override
    public Optional<Skeleton> skeleton() {
        return Skeletons.of(live());
    }

    @Override
    public Dents dents() {
        return new DentsHandle(live());
    }

    @Override
    public Tears tears() {
        return new TearsHandle(live());
    }

    @Override
    public Links links() {
        return new LinksHandle(live());
    }

    @Override
    public MaterialRegions materialRegions() {
        return new RegionsHandle(live());
    }

    @Override
    public Diagnostics diagnostics() {
        return Diagnosis.of(live());
    }

    @Override
    public Optional<String> tornFrom() {
        return Optional.ofNullable(live().heritage().firstName());
    }

    @Override
    public SoftBodySpec spec() {
        return live().spec();
    }

    @Override
    public void reconfigure(SoftBodySpec spec) {
        if (!spec.shape().equals(changing().spec().shape())) {
            throw new IllegalArgumentException(
                    this + " cannot change its shape; start from its spec(), or add a new body");
        }
        state.redefine(spec, state.regions());
    }

    @Override
    public Material material() {
        return live().material();
    }

    @Override
    public void setMaterial(Material material) {
        SoftBodySpec changed = changing().spec().material(material);
        state.redefine(material.cellModel().map(changed::cellModel).orElse(changed), state.regions());
    }

    @Override
    public String solver() {
        return spec().solver();
    }

    @Override
    public void setSolver(String name) {
        changing().useSolver(name);
        state.resume();
    }

    @Override
    public Optional<String> heldReason() {
        Pack pack = live().pack;
        return fault().map(Fault::toString)
                .or(() -> pack != null && pack.isHeld() ? Optional.of(pack.heldReason()) : Optional.empty());
    }

    @Override
    public double volume() {
        return hasVolume() ? state.geometry().bodyVolume() : 0;
    }

    @Override
    public double restVolume() {
        if (!hasVolume()) {
            return 0;
        }
        return state.heritage().restPositions() == null
                ? state.restGeometry().bodyVolume()
                : ElementGeometry.atRest(state.definition.restShape()).bodyVolume();
    }

    private boolean hasVolume() {
        return live().isClosed() || state.lattice().count(ElementKind.CELL) > 0;
    }

    @Override
    public Bounds bounds() {
        double[] least = new double[3];
        double[] most = new double[3];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        Arrays.fill(most, Double.NEGATIVE_INFINITY);
        for (int particle = particleCount() - 1; particle >= 0; particle--) {
            for (int axis = 0; axis < 3; axis++) {
                least[axis] = Math.min(least[axis], state.coordinate(particle, axis));
                most[axis] = Math.max(most[axis], state.coordinate(particle, axis));
            }
        }
        return new Bounds(vec(least), vec(most));
    }

    private Vec vec(double[] values) {
        return Vec.in(dimension, values[0], values[1], values[2]);
    }

    @Override
    public double mass() {
        return Arrays.stream(live().definition.masses).sum();
    }

    @Override
    public Vec centerOfMass() {
        return vec(live().fit().centre).plus(vec(state.origin));
    }

    @Override
    public Vec momentum() {
        return vec(live().fit().momentum);
    }

    @Override
    public Vec angularMomentum() {
        double[] spin = live().fit().angularMomentum;
        return Vec.of(spin[0], spin[1], spin[2]);
    }

    @Override
    public double kineticEnergy() {
        return live().fit().kineticEnergy;
    }

    @Override
    public double gravitationalEnergy() {
        return -mass() * state.spec().gravityScale() * state.world.gravity.dot(centerOfMass());
    }

    @Override
    public double energy() {
        return kineticEnergy() + gravitationalEnergy() + loads.elasticEnergy();
    }

    @Override
    public void teleport(Pose motion) {
        live().world.requireDimension("the motion", motion.dimension());
        changing().world.disturb(state);
        Vec origin = motion.apply(vec(state.origin));
        Arrays.setAll(state.origin, origin::get);
        state.pins.teleport(motion);
        if (!motion.rotation().equals(Rotation.identity(dimension))) {
            turn(motion.rotation());
        }
        state.world.constraintSets.forEach(set -> set.teleported(state, motion));
        state.world.packs.positionsChanged();
    }

    private void turn(Rotation rotation) {
        Binding binding = state.pack == null ? null : state.pack.bindingBetweenSteps();
        for (int particle = 0; particle < state.slots.length; particle++) {
            Vec local = rotation.apply(
                    Vec.in(dimension, state.local(particle, 0), state.local(particle, 1), state.local(particle, 2)));
            Vec velocity = rotation.apply(particles.velocity(particle));
            for (int axis = 0; axis < dimension; axis++) {
                state.setLocal(particle, axis, local.get(axis));
                state.world.particles.velocity(axis)[state.slots[particle]] = (float) velocity.get(axis);
            }
        }
        if (binding != null) {
            binding.turn(state, rotation);
            state.pack().requestResync();
        }
    }
}
