package dev.supple.engine.attachment;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Pose;
import dev.supple.engine.rigid.Placement;
import dev.supple.engine.rigid.RigidBodies;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Index;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.GroupBuckets;
import dev.supple.engine.step.Islands;
import dev.supple.engine.step.RowBuffer;
import dev.supple.engine.step.SolveGroup;
import dev.supple.numerics.shape.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The attachments of a world. */
public final class AttachmentSet implements ConstraintSet {
    private static final int[] NONE = {};

    /** Comes after the contacts among the constraint sets. */
    public final ConstraintSet afterContacts = new AfterContacts();

    private final ArrayList<AttachmentState> attachments = new ArrayList<>();
    private final Index<BodyState, AttachmentState> byBody = new Index<>(
            attachments, each -> each.soft == each.other ? List.of(each.soft) : List.of(each.soft, each.other));
    private final GroupBuckets driven = new GroupBuckets();
    private final GroupBuckets solved = new GroupBuckets();
    private final GroupBuckets jointed = new GroupBuckets();
    private final GroupBuckets longArmed = new GroupBuckets();
    private final SharedBodySolve[] sharedSolves;
    private final JointedSolve[] jointedSolves;

    /** A cache for {@link #particlesTied}, by soft body and then other body. */
    private final Map<SoftState, Map<BodyState, int[]>> tied = new HashMap<>();

    private boolean changed;
    private int nextId;

    /** Names the present ties, and no others in any snapshot, so that a rollback can keep the cache. */
    private long revision;

    private long revisions;

    public AttachmentSet(int workers) {
        sharedSolves = Stream.generate(SharedBodySolve::new).limit(workers).toArray(SharedBodySolve[]::new);
        jointedSolves = Arrays.stream(sharedSolves).map(JointedSolve::new).toArray(JointedSolve[]::new);
    }

    /** Returns, during a step, the particles of a soft body that are tied to another body, in rising order. Read only. */
    public int[] particlesTied(SoftState soft, BodyState other) {
        Map<BodyState, int[]> byOther = tied.get(soft);
        return byOther == null ? NONE : byOther.getOrDefault(other, NONE);
    }

    AttachmentState add(SoftState soft, BodyState other, List<Tie> ties) {
        soft.beginChange();
        other.wake();
        return list(ties);
    }

    private AttachmentState list(List<Tie> ties) {
        BodyState other = ties.get(0).otherBody();
        AttachmentState attachment = new AttachmentState(nextId++, ties.get(0).own.body, other);
        attachment.listed = true;
        attachment.tie(ties);
        attachments.add(attachment);
        byBody.appended(attachment);
        count(other, 1);
        touch();
        return attachment;
    }

    /** Returns the particles of a body that any tie pulls on. */
    public BitSet tiedParticles(SoftState body) {
        BitSet particles = new BitSet();
        of(body).stream()
                .flatMap(attachment -> attachment.ties.stream())
                .flatMap(tie -> Stream.concat(Stream.of(tie.own), Stream.ofNullable(tie.other)))
                .filter(point -> point.body == body)
                .forEach(point -> Arrays.stream(point.particles).forEach(particles::set));
        return particles;
    }

    List<AttachmentState> of(BodyState body) {
        return List.copyOf(byBody.get(body));
    }

    void remove(AttachmentState attachment) {
        attachment.untie(tie -> true);
        attachment.listed = false;
        attachments.remove(attachment);
        byBody.removed(attachment);
        count(attachment.other, -1);
        touch();
    }

    private void touch() {
        changed = true;
        revision = ++revisions;
    }

    private static void count(BodyState body, int change) {
        if (body instanceof RigidState rigid) {
            rigid.tieCount += change;
        }
    }

    /** Undoes every tie that some of a body's particles have a part in. */
    public void detach(SoftState soft, IntPredicate particles) {
        for (AttachmentState attachment : of(soft)) {
            attachment.untie(tie ->
                    tie.own.involves(soft, particles) || (tie.other != null && tie.other.involves(soft, particles)));
            if (attachment.ties.isEmpty()) {
                remove(attachment);
            }
        }
        touch();
    }

    @Override
    public void bodyRemoved(BodyState body) {
        of(body).forEach(this::remove);
    }

    @Override
    public void forgetForces(BodyState body) {
        attachments.stream()
                .filter(attachment -> attachment.soft == body || attachment.other.substance() == body)
                .forEach(attachment -> attachment.ties.forEach(tie -> tie.force.set(0, 0, 0)));
    }

    @Override
    public void wakeNeighbours(BodyState body) {
        List<AttachmentState> own = byBody.get(body);
        for (int i = 0; i < own.size(); i++) {
            own.get(i).soft.wake();
            own.get(i).other.wake();
        }
    }

    /** The handle stays with the pair of pieces that has the most ties; any other pair gets an attachment of its own. */
    @Override
    public void bodySplit(Split split) {
        for (AttachmentState attachment : of(split.body)) {
            List<List<Tie>> parts = attachment.ties.stream()
                    .map(tie -> tie.after(split))
                    .collect(Collectors.groupingBy(
                            tie -> List.of(tie.own.body, tie.otherBody()), LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .sorted(Comparator.comparingInt(ties -> -ties.size()))
                    .toList();
            attachment.tie(parts.get(0));
            byBody.forget();
            parts.stream().skip(1).forEach(this::list);
            touch();
        }
    }

    @Override
    public void teleported(SoftState body, Pose motion) {
        Frame turn = new Frame().set(motion);
        of(body).stream()
                .filter(attachment -> attachment.soft == body)
                .forEach(attachment -> attachment.ties.forEach(tie -> turn.rotate(tie.force)));
    }

    @Override
    public void beginStep(double stepSeconds) {
        if (changed) {
            listTiedParticles();
            changed = false;
        }
        for (int i = 0; i < attachments.size(); i++) {
            attachments.get(i).chooseMode();
        }
    }

    private void listTiedParticles() {
        Map<SoftState, Map<BodyState, Set<Integer>>> found = new HashMap<>();
        for (AttachmentState attachment : attachments) {
            for (Tie tie : attachment.ties) {
                note(found, tie.own, attachment.other);
                if (tie.other != null) {
                    note(found, tie.other, attachment.soft);
                }
            }
        }
        tied.clear();
        found.forEach((soft, byOther) -> byOther.forEach((other, particles) -> tied.computeIfAbsent(
                        soft, key -> new HashMap<>())
                .put(other, particles.stream().mapToInt(Integer::intValue).toArray())));
        IdentityHashMap<int[], BitSet> edgeEnds = new IdentityHashMap<>();
        for (AttachmentState attachment : attachments) {
            if (attachment.other instanceof RigidState) {
                BitSet ends = edgeEnds.computeIfAbsent(
                        particlesTied(attachment.soft, attachment.other),
                        particles -> laterEdgeEnds(attachment.soft.lattice(), particles));
                attachment.ties.forEach(
                        tie -> tie.redundant = Arrays.stream(tie.own.particles).allMatch(ends::get));
            }
        }
    }

    /** Returns the higher end of each edge that lies among some particles, which are in rising order. */
    private static BitSet laterEdgeEnds(Lattice lattice, int[] particles) {
        BitSet ends = new BitSet();
        for (int edge = 0; particles.length > 1 && edge < lattice.count(ElementKind.EDGE); edge++) {
            int a = lattice.corner(ElementKind.EDGE, edge, 0);
            int b = lattice.corner(ElementKind.EDGE, edge, 1);
            if (Arrays.binarySearch(particles, a) >= 0 && Arrays.binarySearch(particles, b) >= 0) {
                ends.set(Math.max(a, b));
            }
        }
        return ends;
    }

    private static void note(Map<SoftState, Map<BodyState, Set<Integer>>> found, TiedPoint point, BodyState other) {
        Arrays.stream(point.particles)
                .forEach(found.computeIfAbsent(point.body, key -> new HashMap<>())
                        .computeIfAbsent(other, key -> new TreeSet<>())::add);
    }

    /** Contacts must see the driven particles' velocities, those of bodies woken in this step too. */
    @Override
    public void collide(double stepSeconds) {
        for (int i = 0; i < attachments.size(); i++) {
            if (attachments.get(i).isDriven() && attachments.get(i).soft.isSimulated()) {
                attachments.get(i).drive(stepSeconds, false);
            }
        }
    }

    @Override
    public void link(Islands islands) {
        for (int i = 0; i < attachments.size(); i++) {
            if (attachments.get(i).isActive()) {
                islands.link(attachments.get(i).soft, attachments.get(i).other);
            }
        }
    }

    @Override
    public void distribute(int groupCount) {
        driven.clear();
        solved.clear();
        jointed.clear();
        longArmed.clear();
        for (int i = 0; i < attachments.size(); i++) {
            AttachmentState attachment = attachments.get(i);
            SolveGroup group = attachment.soft.group != null ? attachment.soft.group : attachment.other.group;
            driven.add(attachment.isDriven() ? group : null);
            boolean solves = !attachment.isDriven() && attachment.isActive();
            solved.add(solves ? group : null);
            jointed.add(solves && group != null && attachment.meetsJoints() ? group : null);
            longArmed.add(solves && group != null && attachment.hasLongArm() ? group : null);
        }
        driven.sort(groupCount);
        solved.sort(groupCount);
        jointed.sort(groupCount);
        longArmed.sort(groupCount);
    }

    private List<Tie> tiesAt(int position) {
        return attachments.get(solved.item(position)).ties;
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        return solved.hasAny(group) || driven.hasAny(group);
    }

    @Override
    public int requiredSubsteps(SolveGroup group) {
        int substeps = 1;
        for (int i = solved.start(group); i < solved.end(group); i++) {
            List<Tie> ties = tiesAt(i);
            double swaySquared = 0;
            for (int k = 0; k < ties.size(); k++) {
                swaySquared += ties.get(k).swaySquared();
            }
            substeps = Math.max(substeps, RigidBodies.substepsFor(swaySquared, group));
            AttachmentState attachment = attachments.get(solved.item(i));
            substeps = Math.max(
                    substeps,
                    Math.max(group.substepsToCouple(attachment.soft), group.substepsToCouple(attachment.other)));
        }
        return substeps;
    }

    @Override
    public void prepare(SolveGroup group) {
        noteSpins(group);
    }

    @Override
    public void endSubstep(SolveGroup group) {
        noteSpins(group);
    }

    private void noteSpins(SolveGroup group) {
        for (int i = solved.start(group); i < solved.end(group); i++) {
            attachments.get(solved.item(i)).noteSpin();
        }
    }

    @Override
    public void warmStart(SolveGroup group) {
        for (int i = solved.start(group); i < solved.end(group); i++) {
            AttachmentState attachment = attachments.get(solved.item(i));
            Placement placement = attachment.placementAfter(group.substep * group.substepSeconds);
            List<Tie> ties = tiesAt(i);
            for (int k = 0; k < ties.size(); k++) {
                ties.get(k).aim(placement, attachment.spin, group.substepSeconds);
            }
        }
        applyForces(group, false);
    }

    private void applyForces(SolveGroup group, boolean late) {
        for (int i = solved.start(group); i < solved.end(group); i++) {
            if (attachments.get(solved.item(i)).startsLate() == late) {
                List<Tie> ties = tiesAt(i);
                for (int k = 0; k < ties.size(); k++) {
                    ties.get(k).apply(ties.get(k).force, group.substepSeconds);
                }
            }
        }
    }

    @Override
    public void exportRows(SolveGroup group, Pack pack, RowBuffer rows) {
        for (int i = solved.start(group); i < solved.end(group); i++) {
            List<Tie> ties = tiesAt(i);
            for (int k = 0; k < ties.size(); k++) {
                if (ties.get(k).touches(pack)) {
                    ties.get(k).exportRows(rows, pack, group.substepSeconds);
                }
            }
        }
    }

    @Override
    public void importRows(SolveGroup group, Pack pack, RowBuffer rows) {
        for (int i = solved.start(group); i < solved.end(group); i++) {
            List<Tie> ties = tiesAt(i);
            for (int k = 0; k < ties.size(); k++) {
                if (ties.get(k).touches(pack)) {
                    ties.get(k).importRows(rows, group.substepSeconds);
                }
            }
        }
    }

    /** Exported ties are swept too: that changes nothing unless a later solver has moved their other end. */
    @Override
    public void solve(SolveGroup group, int iteration) {
        if (jointed.hasAny(group)) {
            for (int i = jointed.start(group); i < jointed.end(group); i++) {
                jointedSolves[group.worker].add(attachments.get(jointed.item(i)));
            }
            jointedSolves[group.worker].solve(group);
        }
        solveSharedBodies(group);
        for (int i = solved.start(group); i < solved.end(group); i++) {
            List<Tie> ties = tiesAt(i);
            for (int k = 0; k < ties.size(); k++) {
                ties.get(k).solve(group.substepSeconds);
            }
        }
        noteSpins(group);
    }

    /** Takes together the attachments that were made one after another to one rigid body. */
    private void solveSharedBodies(SolveGroup group) {
        for (int i = solved.start(group); i < solved.end(group); i++) {
            if (attachments.get(solved.item(i)).other instanceof RigidState rigid && rigid.isDynamic()) {
                List<Tie> ties = tiesAt(i);
                for (int k = 0; k < ties.size(); k++) {
                    ties.get(k).measureError();
                    sharedSolves[group.worker].add(ties.get(k));
                }
                if (i + 1 == solved.end(group) || attachments.get(solved.item(i + 1)).other != rigid) {
                    sharedSolves[group.worker].solveSeveral(rigid, group.substepSeconds);
                }
            }
        }
    }

    @Override
    public void relax(SolveGroup group) {
        for (int i = solved.start(group); i < solved.end(group); i++) {
            List<Tie> ties = tiesAt(i);
            for (int k = 0; k < ties.size(); k++) {
                ties.get(k).yieldIfOverruled();
            }
        }
        noteSpins(group);
    }

    @Override
    public void finish(SolveGroup group) {
        for (int i = driven.start(group); i < driven.end(group); i++) {
            attachments.get(driven.item(i)).drive(group.stepSeconds, true);
        }
    }

    @Override
    public void transfer(StateArchive archive) {
        long before = revision;
        revision = archive.stamp(revision);
        for (int i = 0; i < attachments.size(); i++) {
            attachments.get(i).listed = false;
        }
        nextId = archive.value(nextId);
        archive.list(attachments);
        for (int i = 0; i < attachments.size(); i++) {
            attachments.get(i).transfer(archive);
        }
        if (revision != before || (archive.isRestoring() && archive.isPortable())) {
            changed = true;
            byBody.forget();
        }
    }

    private final class AfterContacts implements ConstraintSet {
        @Override
        public boolean actsOn(SolveGroup group) {
            return solved.hasAny(group);
        }

        @Override
        public void beforeSolve(SolveGroup group) {
            applyForces(group, true);
        }

        @Override
        public void solve(SolveGroup group, int iteration) {
            relax(group);
        }

        /**
         * A contact turns a small body as if nothing were tied to it, which at the end of a long arm is a great speed. So
         * the tied points resist that turn before anything moves.
         */
        @Override
        public void relax(SolveGroup group) {
            for (int i = longArmed.start(group); i < longArmed.end(group); i++) {
                attachments.get(longArmed.item(i)).shareSpin(sharedSolves[group.worker], group.substepSeconds);
            }
        }

        @Override
        public void transfer(StateArchive archive) {}
    }
}
