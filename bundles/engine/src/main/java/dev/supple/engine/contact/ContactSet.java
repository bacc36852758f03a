package dev.supple.engine.contact;

import dev.supple.api.ContactSettings;
import dev.supple.api.Contacts;
import dev.supple.api.Queries;
import dev.supple.api.QueryFilter;
import dev.supple.api.Recovery;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.CollisionDetector;
import dev.supple.api.spi.CollisionPipeline;
import dev.supple.api.spi.Parallel;
import dev.supple.engine.service.Providers;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.Islands;
import dev.supple.engine.step.RowBuffer;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;

/** The contacts of a world, as its step sees them. */
public final class ContactSet implements ConstraintSet {
    private static final int MOST_TASKS_PER_WORKER = 8;

    /** With fewer bodies than this, scratch space is too small to be worth giving back. */
    private static final int CROWD = 256;

    ContactSettings settings = ContactSettings.DEFAULT;

    private final WorldState world;
    private final Sides sides;
    private final Pairs pairs;
    private final Finder finder;
    private final RecoveryState recovery;
    private final QueryScene queryScene;
    private final ContactLog log;
    private final ContactsHandle handle;
    private final ArrayList<GroupContacts> groups = new ArrayList<>();
    private final ArrayList<Pair> unfound = new ArrayList<>();
    private final Parallel.Task findSome = this::findSome;
    private final SlotScratch scratch = new SlotScratch();

    /** Whether anything in the world could touch anything. */
    private boolean needed;

    private int mostBodies;
    private int taskCount;
    private double stepSeconds;

    public ContactSet(WorldState world) {
        this.world = world;
        sides = new Sides(world);
        pairs = new Pairs(sides);
        recovery = new RecoveryState(world, pairs);
        queryScene = new QueryScene(world, () -> settings.pipeline());
        finder = new Finder(world, recovery);
        log = new ContactLog(world.dimension);
        handle = new ContactsHandle(world, this, pairs, log);
    }

    public Contacts handle() {
        return handle;
    }

    public Queries queries() {
        return new FilteredQueries(queryScene, QueryFilter.DEFAULT);
    }

    public Recovery recovery() {
        return recovery;
    }

    @Override
    public void bind(Providers providers) {
        needed = world.bodies.size() > 1
                || (world.bodies.size() == 1
                        && world.bodies.get(0) instanceof SoftState soft
                        && soft.spec().selfContacts());
        CollisionPipeline pipeline = needed
                ? providers.require(CollisionPipeline.class, settings.pipeline())
                : providers.registry.find(CollisionPipeline.class, settings.pipeline());
        shrinkIfEmptied();
        if (finder.use(pipeline)) {
            sides.dropCaches();
            queryScene.forget();
        }
        recovery.bind(providers);
        // Without contacts everything would fall through everything.
        world.halted = needed && pipeline == null;
    }

    /** Lets go of the scratch space of a crowd once most of it has left. */
    private void shrinkIfEmptied() {
        mostBodies = Math.max(mostBodies, world.bodies.size());
        if (mostBodies >= CROWD && world.bodies.size() < mostBodies / 4) {
            mostBodies = world.bodies.size();
            groups.clear();
            scratch.release();
            finder.use(null);
        }
    }

    @Override
    public void beginStep(double seconds) {
        stepSeconds = seconds;
        log.clear();
        pairs.recycleEnded();
        finder.beginStep();
    }

    @Override
    public void collide(double seconds) {
        CollisionDetector detector = finder.detector();
        if (detector == null || (!needed && sides.isEmpty())) {
            return;
        }
        sides.update(seconds);
        recovery.equip(sides);
        sides.gather(finder.stamp(0));
        pairs.update(detector, seconds);
        unfound.clear();
        for (int i = 0; i < pairs.all.size(); i++) {
            Pair pair = pairs.all.get(i);
            if ((pair.first.moving || pair.second.moving) && !finder.isFresh(pair)) {
                unfound.add(pair);
            }
        }
        taskCount = Math.min(unfound.size(), MOST_TASKS_PER_WORKER * world.parallel.workers());
        world.parallel.run(taskCount, findSome);
        unfound.clear();
        sides.settle();
    }

    private void findSome(int task, int worker) {
        long count = unfound.size();
        for (int i = (int) (count * task / taskCount); i < count * (task + 1) / taskCount; i++) {
            finder.findAtStart(unfound.get(i), stepSeconds, worker);
        }
    }

    private boolean isSolved(Pair pair) {
        return finder.isFresh(pair) && pair.isSolved(stepSeconds);
    }

    @Override
    public void link(Islands islands) {
        for (int i = 0; i < pairs.all.size(); i++) {
            Pair pair = pairs.all.get(i);
            if (isSolved(pair)) {
                islands.link(pair.first.body, pair.second.body);
                if (pair.first.disturbed || pair.second.disturbed) {
                    pair.wake();
                }
            }
        }
    }

    @Override
    public void distribute(int groupCount) {
        while (groups.size() < groupCount) {
            groups.add(new GroupContacts(world, finder, scratch));
        }
        for (int i = 0; i < groupCount; i++) {
            groups.get(i).pairs.clear();
        }
        for (int i = 0; i < pairs.all.size(); i++) {
            Pair pair = pairs.all.get(i);
            SolveGroup group = pair.first.body.group != null ? pair.first.body.group : pair.second.body.group;
            if (group != null && isSolved(pair)) {
                pair.chooseSolver(world.particles, world.dimension);
                of(group).pairs.add(pair);
                if (pair.first instanceof SoftSide) {
                    scratch.reserve(pair, world.particles.slotLimit());
                }
            }
        }
    }

    private GroupContacts of(SolveGroup group) {
        return groups.get(group.index);
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        return !of(group).pairs.isEmpty();
    }

    @Override
    public int requiredSubsteps(SolveGroup group) {
        return Effort.substeps(of(group).pairs, group.stepSeconds, settings);
    }

    @Override
    public int requiredIterations(SolveGroup group) {
        return world.settings.iterations().isPresent() ? 1 : Effort.iterations(of(group).pairs, settings);
    }

    @Override
    public void prepare(SolveGroup group) {
        of(group).prepare(group, settings);
    }

    @Override
    public void warmStart(SolveGroup group) {
        of(group).warmStart(group);
    }

    @Override
    public void beforeSolve(SolveGroup group) {
        of(group).project(group, true);
    }

    @Override
    public void exportRows(SolveGroup group, Pack pack, RowBuffer rows) {
        if (pack.wantedRows() == CohesionSolver.Rows.ALL) {
            of(group).exportRows(pack, rows);
        }
    }

    @Override
    public void importRows(SolveGroup group, Pack pack, RowBuffer rows) {
        if (pack.wantedRows() == CohesionSolver.Rows.ALL) {
            of(group).importRows(pack, rows);
        }
    }

    @Override
    public void solve(SolveGroup group, int iteration) {
        of(group).solve(group, iteration);
    }

    @Override
    public void move(SolveGroup group) {
        of(group).move();
    }

    @Override
    public void relax(SolveGroup group) {
        of(group).relax(group);
    }

    @Override
    public void finish(SolveGroup group) {
        of(group).finish(group);
        of(group).pairs.clear();
    }

    @Override
    public void publish() {
        for (int i = 0; i < pairs.ended.size(); i++) {
            log.end(pairs.ended.get(i));
        }
        for (int i = 0; i < pairs.all.size(); i++) {
            if (finder.isFresh(pairs.all.get(i))) {
                log.follow(pairs.all.get(i));
            }
        }
        if (finder.detector() != null) {
            sides.calm();
        }
    }

    @Override
    public void notifyListeners() {
        log.notifyListeners(world.faults);
    }

    @Override
    public void bodyRemoved(BodyState body) {
        pairs.forgetSpares();
    }

    @Override
    public void forgetForces(BodyState body) {
        sides.forgetForces(body, pairs);
    }

    @Override
    public void wakeNeighbours(BodyState body) {
        sides.disturb(body, pairs);
    }

    @Override
    public void transfer(StateArchive archive) {
        if (archive.isRestoring()) {
            log.clear();
        }
        settings = archive.reference(settings);
        recovery.transfer(archive);
        sides.transfer(archive);
        pairs.transfer(archive);
    }
}
