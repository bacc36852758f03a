package dev.supple.engine.frame;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.rigid.Symmetric3;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.RowBuffer;
import dev.supple.numerics.dense.PolarRotation;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rigid body that stands for some particles. It has their mass, inertia and both momenta, so the joints and contacts
 * that push it need know nothing of them: {@link #gather} takes the velocities from the particles, and {@link #scatter}
 * gives them back the change as a rigid motion.
 */
final class SoftFrame extends RigidState {
    final boolean root;
    final BitSet members = new BitSet();
    final ClusterState cluster = new ClusterState(this);
    Membership membership;

    /** Short for those of the membership. */
    SoftState soft;

    int[] particles;

    /** A cache for {@link #covered}, and the lattice that it was found in. */
    private final Map<ElementKind, int[]> covered = new EnumMap<>(ElementKind.class);

    private @Nullable Lattice coveredIn;

    private final ParticleStore store;
    /** Three numbers a particle: its offset from the centre of mass. */
    private double[] arms = {};

    private final PolarRotation polar;
    private final double[] covariance = new double[9];
    private final double[] turn = new double[9];
    private final Vector3[] moments = Vector3.array(3);
    private final Symmetric3 inertia = new Symmetric3();
    /** The inverse of the inertia, even while pins or sharing change {@link #inverseInertia}. */
    private final Symmetric3 compliance = new Symmetric3();

    private final Vector3 gatheredVelocity = new Vector3();
    private final Vector3 gatheredAngularVelocity = new Vector3();
    private final Vector3 linear = new Vector3();
    private final Vector3 angular = new Vector3();
    private final Vector3 arm = new Vector3();

    /** Among how many frames its particles are shared. Each is that much lighter, so that together they do not overshoot. */
    private int sharers = 1;

    SoftFrame(Membership membership, RigidBodySpec spec, boolean root) {
        super(membership.soft().world, spec, RigidBodyType.SOFT_FRAME);
        this.root = root;
        store = world.particles;
        polar = new PolarRotation(world.dimension);
        cover(membership);
    }

    private void cover(Membership chosen) {
        membership = chosen;
        soft = chosen.soft();
        particles = chosen.particles();
        coveredIn = null;
        arms = Capacity.atLeast(arms, 3 * particles.length);
        members.clear();
        Arrays.stream(particles).forEach(members::set);
    }

    /** Returns the elements whose corners are all among its particles. Read only. */
    @SuppressWarnings("ReferenceEquality") // A lattice is immutable, so a new one is a change.
    int[] covered(ElementKind kind) {
        Lattice lattice = soft.lattice();
        if (lattice != coveredIn) {
            covered.clear();
            coveredIn = lattice;
        }
        return covered.computeIfAbsent(
                kind,
                absent -> IntStream.range(0, lattice.count(kind))
                        .filter(element -> members.get(lattice.corner(kind, element, 0)))
                        .filter(element -> IntStream.range(1, kind.arity(lattice.dimension()))
                                .allMatch(corner -> members.get(lattice.corner(kind, element, corner))))
                        .toArray());
    }

    /** Goes over to some particles of a piece of its body. What was joined to it now spares that piece. */
    void moveTo(SoftState piece, int[] chosen) {
        for (RigidState partner : partners.stream().distinct().toList()) {
            for (int count = Collections.frequency(partner.ignored, this); count > 0; count--) {
                partner.ignored.set(partner.ignored.indexOf(soft), piece);
            }
        }
        cover(Membership.of(piece, chosen, membership.origin()));
        piece.frames.add(this);
        wake();
        catchUp();
    }

    /** Returns whether anything acts through it. An idle frame is fitted only when it is read. */
    boolean isInUse() {
        return !partners.isEmpty()
                || !colliders.isEmpty()
                || tieCount > 0
                || force.lengthSquared() + torque.lengthSquared() > 0;
    }

    void share(int count) {
        sharers = count;
    }

    /** Takes the pose and the inertia from the particles. */
    void fit() {
        boolean movable = findCenter();
        boolean turns = turns();
        double[] rest = membership.rest();
        placement.localCenter.set(0, 0, 0);
        inertia.diagonal(0, 0, 0);
        for (Vector3 moment : moments) {
            moment.set(0, 0, 0);
        }
        for (int i = 0; i < particles.length; i++) {
            double share = soft.mass(particles[i]);
            arm.load(arms, i).sub(linear).store(arms, i);
            inertia.addPointMass(share, arm.x, arm.y, arm.z);
            placement.localCenter.addScaled(angular.load(rest, i), share / mass);
            moments[0].addScaled(arm, share * rest[3 * i]);
            moments[1].addScaled(arm, share * rest[3 * i + 1]);
            moments[2].addScaled(arm, share * rest[3 * i + 2]);
        }
        if (turns) {
            fitRotation();
        } else {
            placement.rotation.set(0, 0, 0, 1);
        }
        placement.refresh();
        boolean spatial = turns && world.dimension == 3;
        compliance.set(inertia).keep(spatial, spatial, turns).invert();
        double mobility = movable && soft.isDynamic() ? sharers : 0;
        inverseMass.set(1, 1, world.dimension == 3 ? 1 : 0).scale(mobility / mass);
        inverseInertia.set(compliance).scale(mobility);
    }

    /** The fit takes no first guess, so the pose follows from the particles alone, and reading it changes nothing. */
    private void fitRotation() {
        double size =
                Math.sqrt((moments[0].lengthSquared() + moments[1].lengthSquared() + moments[2].lengthSquared()) / 3);
        for (int entry = 0; entry < covariance.length; entry++) {
            covariance[entry] = size > 0 ? moments[entry % 3].get(entry / 3) / size : 0;
        }
        polar.find(covariance, turn, 0);
        placement.rotation.setMatrix(turn);
    }

    /** Leaves the positions in the arms and their centre in {@link #linear}; returns whether any particle is free. */
    private boolean findCenter() {
        boolean movable = false;
        mass = 0;
        linear.set(0, 0, 0);
        for (int i = 0; i < particles.length; i++) {
            int particle = particles[i];
            arm.set(soft.local(particle, 0), soft.local(particle, 1), soft.local(particle, 2))
                    .store(arms, i);
            linear.addScaled(arm, soft.mass(particle));
            mass += soft.mass(particle);
            movable |= !soft.pins().isFixed(particle);
        }
        placement.center.load(soft.origin, 0).add(linear.scale(1 / mass));
        return movable;
    }

    void gather() {
        int[] slots = soft.slots();
        velocity.set(0, 0, 0);
        angularVelocity.set(0, 0, 0);
        for (int i = 0; i < particles.length; i++) {
            int slot = slots[particles[i]];
            linear.set(store.vx[slot], store.vy[slot], store.vz[slot]).scale(soft.mass(particles[i]));
            velocity.add(linear);
            angularVelocity.add(angular.cross(arm.load(arms, i), linear));
        }
        gatheredVelocity.set(velocity.scale(1 / mass));
        gatheredAngularVelocity.set(compliance.times(angularVelocity));
    }

    void scatter() {
        linear.difference(velocity, gatheredVelocity).scale(1.0 / sharers);
        angular.difference(angularVelocity, gatheredAngularVelocity).scale(1.0 / sharers);
        if (linear.lengthSquared() + angular.lengthSquared() == 0) {
            return;
        }
        int[] slots = soft.slots();
        for (int i = 0; i < particles.length; i++) {
            store.applyImpulse(
                    slots[particles[i]], arm.cross(angular, arm.load(arms, i)).add(linear), soft.mass(particles[i]));
        }
        velocity.set(gatheredVelocity.add(linear));
        angularVelocity.set(gatheredAngularVelocity.add(angular));
    }

    /** Gives an implicit solver the particles behind the frame, so that the row acts through the whole body. */
    @Override
    public void addTo(RowBuffer rows, Vector3 along, Vector3 about) {
        compliance.times(angular.set(about));
        for (int i = 0; i < particles.length; i++) {
            arm.cross(angular, arm.load(arms, i)).addScaled(along, 1 / mass).scale(soft.mass(particles[i]));
            rows.addParticle(soft.slots()[particles[i]], arm.x, arm.y, arm.z);
        }
    }

    @Override
    public void catchUp() {
        sharers = 1;
        fit();
        gather();
        moveColliders();
    }

    @Override
    protected void pushed() {
        scatter();
    }

    @Override
    protected Symmetric3 worldInertia() {
        return new Symmetric3().set(inertia);
    }

    @Override
    protected void reweigh() {
        catchUp();
    }

    @Override
    public boolean standsFor(BodyState body, int particle) {
        return body == soft && members.get(particle);
    }

    @Override
    public boolean turns() {
        return membership.turns();
    }

    @Override
    public BodyState substance() {
        return soft;
    }

    @Override
    public boolean isDynamic() {
        return soft.isDynamic();
    }

    @Override
    public boolean isEnabled() {
        return super.isEnabled() && soft.isEnabled();
    }

    /** Its soft body, which is in the same island, decides. */
    @Override
    public boolean isStill(double speed) {
        return true;
    }

    @Override
    protected void activityChanged() {
        super.activityChanged();
        if (!isAsleep()) {
            soft.wake();
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A membership is immutable, so a new one is a change.
    public void transfer(StateArchive archive) {
        if (!archive.isRestoring()) {
            catchUp();
        }
        Membership saved = archive.reference(membership);
        if (saved != membership) {
            cover(saved);
        }
        super.transfer(archive);
        cluster.transfer(archive);
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(id, name, root, membership);
    }

    private record Saved(int id, String name, boolean root, Membership membership) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            world.reissueBodyId(id);
            return new SoftFrame(membership, RigidBodySpec.dynamic().name(name), root);
        }

        @Override
        public Object identity() {
            return List.of(id, name, root);
        }
    }
}
