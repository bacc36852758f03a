package dev.supple.engine.joint;

import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.RigidBody;
import dev.supple.engine.rigid.RigidBodies;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Index;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.GroupBuckets;
import dev.supple.engine.step.Islands;
import dev.supple.engine.step.RowBuffer;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The joints of a world. */
public final class Joints implements ConstraintSet {
    private final WorldState world;
    private final ArrayList<JointState> joints = new ArrayList<>();
    private final Index<BodyState, JointState> byBody =
            new Index<>(joints, joint -> List.of(joint.first, joint.second));
    private final JointGeometry[] geometries;
    private final Curvature[] curvatures;
    private int nextId;

    /** The articulations, with the joints and the {@link #mobility} of each that they were planned for. */
    private final List<Articulation> articulations = new ArrayList<>();

    private final GroupBuckets buckets = new GroupBuckets();
    private List<JointState> planned = List.of();
    private int[] plannedMobility = {};

    public Joints(WorldState world) {
        this.world = world;
        geometries = Stream.generate(JointGeometry::new)
                .limit(world.parallel.workers())
                .toArray(JointGeometry[]::new);
        curvatures =
                Stream.generate(Curvature::new).limit(world.parallel.workers()).toArray(Curvature[]::new);
    }

    /** Joins two bodies, or throws and changes nothing. */
    public Joint add(RigidBody firstBody, RigidBody secondBody, JointSpec spec) {
        world.requireIdle();
        RigidState first = (RigidState) world.stateOf(firstBody);
        RigidState second = (RigidState) world.stateOf(secondBody);
        if (first == second) {
            throw new IllegalArgumentException("a joint needs two bodies, but both are " + firstBody);
        }
        JointSpec resolved = JointFrames.resolve(spec, firstBody, secondBody, world);
        JointState joint = new JointState(nextId++, first, second, resolved);
        joint.listed = true;
        joints.add(joint);
        byBody.appended(joint);
        couple(joint, true);
        return joint.handle;
    }

    void remove(JointState joint) {
        joint.listed = false;
        joints.remove(joint);
        byBody.removed(joint);
        couple(joint, false);
    }

    private void couple(JointState joint, boolean joined) {
        joint.first.couple(joint.second, joined, joint.spec.contacts());
        joint.second.couple(joint.first, joined, joint.spec.contacts());
    }

    public List<Joint> handles() {
        world.requireOpen();
        return joints.stream().<Joint>map(joint -> joint.handle).toList();
    }

    @Override
    public void bodyRemoved(BodyState body) {
        if (body instanceof RigidState rigid && !rigid.partners.isEmpty()) {
            List.copyOf(byBody.get(body)).forEach(this::remove);
        }
    }

    @Override
    public void forgetForces(BodyState body) {
        joints.stream()
                .filter(joint -> joint.first.substance() == body || joint.second.substance() == body)
                .forEach(JointState::forgetForces);
    }

    @Override
    public void wakeNeighbours(BodyState body) {
        if (body instanceof RigidState rigid) {
            for (int i = 0; i < rigid.partners.size(); i++) {
                rigid.partners.get(i).wake();
            }
        }
    }

    @Override
    public void link(Islands islands) {
        for (int i = 0; i < joints.size(); i++) {
            if (joints.get(i).acts()) {
                islands.link(joints.get(i).first, joints.get(i).second);
            }
        }
    }

    @Override
    public void distribute(int groupCount) {
        if (!isPlanCurrent()) {
            planned = List.copyOf(joints);
            plannedMobility = joints.stream().mapToInt(Joints::mobility).toArray();
            articulations.clear();
            ArticulationPlanner.plan(joints.stream().filter(JointState::acts).toList(), articulations);
        }
        buckets.clear();
        for (int i = 0; i < articulations.size(); i++) {
            buckets.add(articulations.get(i).member().group);
        }
        buckets.sort(groupCount);
    }

    private boolean isPlanCurrent() {
        boolean current = planned.size() == joints.size();
        for (int i = 0; current && i < joints.size(); i++) {
            current = planned.get(i) == joints.get(i) && plannedMobility[i] == mobility(joints.get(i));
        }
        return current;
    }

    /** Returns which of a joint's bodies it can move, one a bit. */
    private static int mobility(JointState joint) {
        return joint.acts() ? (joint.first.isDynamic() ? 1 : 0) | (joint.second.isDynamic() ? 2 : 0) : 0;
    }

    private Articulation at(int position) {
        return articulations.get(buckets.item(position));
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        return buckets.hasAny(group);
    }

    @Override
    public int requiredSubsteps(SolveGroup group) {
        double swaySquared = 0;
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            for (JointState joint : at(i).joints) {
                swaySquared = Math.max(swaySquared, joint.hurrySquared);
            }
        }
        return RigidBodies.substepsFor(swaySquared, group);
    }

    @Override
    public void prepare(SolveGroup group) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            at(i).linearize(geometries[group.worker], group, 0);
        }
    }

    @Override
    public void warmStart(SolveGroup group) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            at(i).aim(group.substepSeconds);
            at(i).warmStart(group.substepSeconds);
        }
    }

    @Override
    public void exportRows(SolveGroup group, Pack pack, RowBuffer rows) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            for (JointState joint : at(i).joints) {
                joint.exchangeRows(pack, rows, group.substepSeconds, true);
            }
        }
    }

    @Override
    public void importRows(SolveGroup group, Pack pack, RowBuffer rows) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            for (JointState joint : at(i).joints) {
                joint.exchangeRows(pack, rows, group.substepSeconds, false);
            }
            at(i).reviewBounds();
        }
    }

    /** Exported joints are solved here too, since the rest of their articulation has yet to answer them. */
    @Override
    public void solve(SolveGroup group, int iteration) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            at(i).solve(group.substepSeconds);
            if (iteration == group.iterations - 1) {
                at(i).steer(curvatures[group.worker], group.substepSeconds);
            }
        }
    }

    /** Notes how a group's joints move, before a push that they are to {@link #resist}. */
    public void noteRates(SolveGroup group) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            at(i).noteRates();
        }
    }

    /** Has the joints go on moving as noted, whatever force it takes from the limits and motors that are holding. */
    public void resist(SolveGroup group) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            at(i).resist(group.substepSeconds);
        }
    }

    /** Has limits and motors let go or take hold after {@link #resist}, and returns whether any did. */
    public boolean reviseBounds(SolveGroup group, boolean mayTakeHold) {
        boolean revised = false;
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            revised |= at(i).reviseBounds(group.substepSeconds, mayTakeHold);
        }
        return revised;
    }

    @Override
    public void relax(SolveGroup group) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            at(i).relax(geometries[group.worker], group);
        }
    }

    @Override
    public void finish(SolveGroup group) {
        for (int i = buckets.start(group); i < buckets.end(group); i++) {
            for (JointState joint : at(i).joints) {
                joint.noteReaction();
            }
        }
    }

    @Override
    public void transfer(StateArchive archive) {
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).listed = false;
        }
        nextId = archive.value(nextId);
        archive.list(joints);
        if (archive.isRestoring()) {
            byBody.forget();
        }
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).transfer(archive);
        }
    }
}
