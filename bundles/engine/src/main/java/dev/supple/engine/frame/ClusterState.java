package dev.supple.engine.frame;

import dev.supple.api.Cluster;
import dev.supple.api.ElementKind;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import dev.supple.api.Softness;
import dev.supple.api.spi.ShapeGroup;
import dev.supple.engine.damage.Remover;
import dev.supple.engine.soft.Regions;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.StateArchive;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The settings of a cluster, and the user's handle to them. */
final class ClusterState implements Cluster {
    private record Overrides(
            double stiffnessScale,
            @Nullable Softness edgeSoftness,
            @Nullable Softness shapeMatching,
            double tearResistance) {
        static final Overrides NONE = new Overrides(1, null, null, 1);
    }

    private final SoftFrame frame;
    private Overrides overrides = Overrides.NONE;
    private @Nullable Pose shapeTarget;

    /** The same for the centre of mass, which a tear takes away from the origin. */
    private @Nullable Pose centerTarget;

    private boolean pinned;

    /** Whether its body's root was removed, so that particles last only while some cluster covers them. */
    private boolean outlivedRoot;

    ClusterState(SoftFrame frame) {
        this.frame = frame;
    }

    @Override
    public boolean exists() {
        return frame.exists();
    }

    @Override
    public SoftBody body() {
        return frame.soft.handle();
    }

    @Override
    public RigidBody frame() {
        return frame.handle();
    }

    @Override
    public int[] particles() {
        frame.requireLive();
        return frame.particles.clone();
    }

    @Override
    public double stiffnessScale() {
        return current().stiffnessScale;
    }

    @Override
    public void setStiffnessScale(double scale) {
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw new IllegalArgumentException("the stiffness scale must be finite and above 0, but is " + scale);
        }
        override(new Overrides(scale, current().edgeSoftness, overrides.shapeMatching, overrides.tearResistance));
    }

    @Override
    public Optional<Softness> edgeSoftness() {
        return Optional.ofNullable(current().edgeSoftness);
    }

    @Override
    public void setEdgeSoftness(@Nullable Softness softness) {
        override(new Overrides(current().stiffnessScale, softness, overrides.shapeMatching, overrides.tearResistance));
    }

    @Override
    public Optional<Softness> shapeMatching() {
        return Optional.ofNullable(current().shapeMatching);
    }

    @Override
    public void setShapeMatching(@Nullable Softness softness) {
        override(new Overrides(current().stiffnessScale, overrides.edgeSoftness, softness, overrides.tearResistance));
    }

    @Override
    public double tearResistance() {
        return current().tearResistance;
    }

    @Override
    public void setTearResistance(double factor) {
        if (!(factor > 0)) {
            throw new IllegalArgumentException("the tear resistance must be above 0, but is " + factor);
        }
        override(new Overrides(current().stiffnessScale, overrides.edgeSoftness, overrides.shapeMatching, factor));
    }

    boolean hasOverrides() {
        return !overrides.equals(Overrides.NONE);
    }

    void inherit(ClusterState other) {
        overrides = other.overrides;
        outlivedRoot = other.outlivedRoot;
    }

    /** Gives a piece of a torn body the settings of its clusters again. */
    static void reapply(SoftState soft) {
        if (soft.world.frames.of(soft).stream().anyMatch(each -> each.cluster.hasOverrides())) {
            soft.redefine(soft.spec(), regions(soft));
        }
    }

    private Overrides current() {
        frame.requireLive();
        return overrides;
    }

    /** Takes new settings, unless the body's solvers refuse them. */
    private void override(Overrides changed) {
        frame.world.requireIdle();
        Overrides before = overrides;
        if (changed.equals(before)) {
            return;
        }
        overrides = changed;
        try {
            frame.soft.redefine(frame.soft.spec(), regions(frame.soft));
        } catch (IllegalArgumentException refusal) {
            overrides = before;
            throw refusal;
        }
        frame.soft.wake();
    }

    private static Regions regions(SoftState soft) {
        List<ShapeGroup> groups = new ArrayList<>();
        Map<Integer, Softness> edges = new HashMap<>();
        Map<Integer, Double> cells = new HashMap<>();
        Map<Integer, Double> toughEdges = new HashMap<>();
        Map<Integer, Double> toughCells = new HashMap<>();
        for (SoftFrame each : soft.world.frames.of(soft)) {
            Overrides own = each.cluster.overrides;
            if (own.shapeMatching != null) {
                groups.add(new MatchedGroup(each, own.shapeMatching));
            }
            Softness softness = own.edgeSoftness;
            if (softness != null) {
                covered(each, ElementKind.EDGE).forEach(edge -> edges.put(edge, softness));
            }
            multiply(cells, each, ElementKind.CELL, own.stiffnessScale);
            multiply(toughEdges, each, ElementKind.EDGE, own.tearResistance);
            multiply(toughCells, each, ElementKind.CELL, own.tearResistance);
        }
        return new Regions(List.copyOf(groups), edges, cells, toughEdges, toughCells);
    }

    private static void multiply(Map<Integer, Double> factors, SoftFrame frame, ElementKind kind, double factor) {
        if (factor != 1) {
            covered(frame, kind).forEach(element -> factors.merge(element, factor, (a, b) -> a * b));
        }
    }

    private static IntStream covered(SoftFrame frame, ElementKind kind) {
        return Arrays.stream(frame.covered(kind));
    }

    private record MatchedGroup(SoftFrame frame, Softness softness) implements ShapeGroup {
        @Override
        public int id() {
            return frame.id;
        }

        @Override
        public int[] particles() {
            return frame.particles;
        }

        @Override
        public @Nullable Pose target() {
            return frame.cluster.centerTarget;
        }
    }

    @Override
    public Optional<Pose> shapeTarget() {
        frame.requireLive();
        return Optional.ofNullable(shapeTarget);
    }

    @Override
    public void setShapeTarget(@Nullable Pose target) {
        frame.requireLive();
        if (target != null) {
            frame.world.requireDimension("the target", target.dimension());
        }
        if (!Objects.equals(target, shapeTarget)) {
            beginChange();
            frame.catchUp();
            aimShape(target);
        }
    }

    void aimShape(@Nullable Pose target) {
        shapeTarget = target;
        centerTarget =
                target == null ? null : target.times(Pose.at(frame.placement.localCenter.toVec(target.dimension())));
    }

    void teleport(Pose motion) {
        frame.catchUp();
        aimShape(shapeTarget == null ? null : motion.times(shapeTarget));
    }

    @Override
    public boolean isPinned() {
        frame.requireLive();
        return pinned;
    }

    @Override
    public void setPinned(boolean pinned) {
        beginChange();
        this.pinned = pinned;
        if (pinned) {
            body().particles().pin(frame.particles);
        } else {
            body().particles().release(frame.particles);
        }
    }

    @Override
    public void setKinematicTarget(Pose target) {
        beginChange();
        frame.world.requireDimension("the target", target.dimension());
        Vector3 point = new Vector3();
        Frame goal = new Frame().set(target);
        for (int i = 0; i < frame.particles.length; i++) {
            goal.toWorld(point.load(frame.membership.rest(), i));
            frame.soft.pins().setTarget(frame.particles[i], point.x, point.y, point.z);
        }
        pinned = true;
    }

    private void beginChange() {
        frame.beginChange();
        frame.soft.wake();
    }

    @Override
    public void remove() {
        frame.beginChange();
        SoftState soft = frame.soft;
        boolean takesParticles = frame.root;
        for (int i = 0; i < soft.frames.size(); i++) {
            takesParticles |= ((SoftFrame) soft.frames.get(i)).cluster.outlivedRoot;
        }
        frame.world.remove(frame);
        if (takesParticles) {
            BitSet uncovered = (BitSet) frame.members.clone();
            for (SoftFrame other : frame.world.frames.of(soft)) {
                uncovered.andNot(other.members);
                other.cluster.outlivedRoot = true;
            }
            if (!uncovered.isEmpty()) {
                Remover.remove(soft, uncovered.stream().toArray());
            }
        }
    }

    /** Undoes all that it did to its body, which stays. */
    void withdraw() {
        if (pinned) {
            setPinned(false);
        }
        override(Overrides.NONE);
    }

    void transfer(StateArchive archive) {
        overrides = archive.reference(overrides);
        shapeTarget = archive.optional(shapeTarget);
        centerTarget = archive.optional(centerTarget);
        pinned = archive.value(pinned);
        outlivedRoot = archive.value(outlivedRoot);
    }

    @Override
    public String toString() {
        return "cluster '" + frame.name + "'";
    }
}
