package dev.supple.engine.contact;

import dev.supple.api.ContactSettings;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.RowBuffer;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Takes the pairs of one solve group through its substeps. */
final class GroupContacts {
    final ArrayList<Pair> pairs = new ArrayList<>();

    /** The pairs that have rows to solve and are not in a pool. */
    private final ArrayList<Pair> singles = new ArrayList<>();

    /** By whether they start late and whether they relax, made on demand; and those that have rows now. */
    private final @Nullable SoftPool[] poolsByKind = new SoftPool[4];

    private final ArrayList<SoftPool> pools = new ArrayList<>();

    /** The rows of the pairs that suit a pool and have been found anew since the pools were filled. */
    private int strayRows;

    private final IdentityHashMap<Pack, Pair> firstExported = new IdentityHashMap<>(2);
    private final WorldState world;
    private final Finder finder;
    private final SlotScratch scratch;
    private final Planes planes;
    private final RowExchange exchange;
    private ContactSettings settings = ContactSettings.DEFAULT;

    /** The substep before which the planes were made. */
    private int planesSubstep;

    GroupContacts(WorldState world, Finder finder, SlotScratch scratch) {
        this.scratch = scratch;
        this.finder = finder;
        this.world = world;
        planes = new Planes(world.dimension, world.particles);
        exchange = new RowExchange(world.dimension, world.particles);
    }

    void prepare(SolveGroup group, ContactSettings current) {
        settings = current;
        // A step that failed half-way may have left them full.
        for (int i = 0; i < pools.size(); i++) {
            pools.get(i).clear();
        }
        pools.clear();
        forgetExported();
        chainExported();
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.first instanceof SoftSide && pair.points.speed * group.substepSeconds > pair.points.range) {
                finder.findAgain(pair, group, 0);
            }
            pair.beginSolve();
            pair.solver().load(pair, 0, group.substepSeconds, settings, scratch.burdens);
        }
        makePlanes(group, 0);
    }

    private void fillPools() {
        singles.clear();
        strayRows = 0;
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.solver().count > 0 && SoftPool.suits(pair)) {
                poolFor(pair.late, pair.solver().relaxes).enlist(pair);
            } else if (pair.solver().count > 0) {
                singles.add(pair);
            }
        }
        for (SoftPool pool : poolsByKind) {
            if (pool != null && pool.borrow(scratch.colours, singles)) {
                pools.add(pool);
            }
        }
    }

    private SoftPool poolFor(boolean late, boolean relaxes) {
        int kind = (late ? 2 : 0) + (relaxes ? 1 : 0);
        SoftPool pool = poolsByKind[kind];
        if (pool == null) {
            pool = new SoftPool(world.dimension, world.particles, late, relaxes);
            poolsByKind[kind] = pool;
        }
        return pool;
    }

    private void emptyPools() {
        for (int i = 0; i < pools.size(); i++) {
            pools.get(i).giveBack();
        }
        pools.clear();
    }

    /** Leaves the pairs that were found anew on their own, until they have as many rows as are worth a new filling. */
    private void regroup() {
        int pooledRows = 0;
        for (int i = 0; i < pools.size(); i++) {
            pooledRows += pools.get(i).rowCount();
        }
        if (2 * strayRows > pooledRows) {
            emptyPools();
            fillPools();
            return;
        }
        singles.clear();
        for (int i = 0; i < pairs.size(); i++) {
            if (pairs.get(i).pool == null && pairs.get(i).solver().count > 0) {
                singles.add(pairs.get(i));
            }
        }
    }

    private void makePlanes(SolveGroup group, int substep) {
        planesSubstep = substep;
        planes.clear();
        for (int i = 0; i < pairs.size(); i++) {
            if (pairs.get(i).usesPlanes) {
                planes.add(pairs.get(i), substep * group.substepSeconds, scratch.topLayers);
            }
        }
        planes.seal(scratch.topLayers);
    }

    private void storePlanes(SolveGroup group, int substep) {
        for (int i = 0; i < pairs.size(); i++) {
            if (pairs.get(i).usesPlanes) {
                planes.store(pairs.get(i), (substep - planesSubstep) * group.substepSeconds);
            }
        }
    }

    void warmStart(SolveGroup group) {
        if (group.substep == 0) {
            for (int i = 0; i < pairs.size(); i++) {
                pairs.get(i).late = pairs.get(i).startsLate();
            }
            fillPools();
        }
        for (int i = 0; i < pools.size(); i++) {
            pools.get(i).warmStart(false);
        }
        for (int i = 0; i < singles.size(); i++) {
            singles.get(i).solver().warmStart(singles.get(i).late);
        }
    }

    void project(SolveGroup group, boolean opensSubstep) {
        double age = (group.substep - planesSubstep) * group.substepSeconds;
        planes.project(opensSubstep, age, group.substepSeconds, settings.recoveryPace());
    }

    private void chainExported() {
        for (int i = pairs.size() - 1; i >= 0; i--) {
            Pair pair = pairs.get(i);
            pair.nextExported = pair.exported ? firstExported.put(pair.solvedBy(), pair) : null;
        }
    }

    void exportRows(Pack pack, RowBuffer rows) {
        for (Pair pair = firstExported.get(pack); pair != null; pair = pair.nextExported) {
            exchange.export(pair, settings.recoveryPace(), rows);
        }
    }

    void importRows(Pack pack, RowBuffer rows) {
        for (Pair pair = firstExported.get(pack); pair != null; pair = pair.nextExported) {
            exchange.takeBack(pair, rows);
        }
    }

    private void forgetExported() {
        if (!firstExported.isEmpty()) {
            firstExported.clear();
        }
    }

    /** Sweeps the contacts. The planes come last, so that nothing is ever pushed into what cannot give way. */
    void solve(SolveGroup group, int iteration) {
        for (int i = 0; iteration == 0 && i < pools.size(); i++) {
            pools.get(i).warmStart(true);
        }
        for (int i = 0; iteration == 0 && i < singles.size(); i++) {
            if (singles.get(i).late) {
                singles.get(i).solver().warmStartLate();
            }
        }
        for (int i = 0; i < pools.size(); i++) {
            pools.get(i).sweep(false);
        }
        for (int i = 0; i < singles.size(); i++) {
            if (!singles.get(i).exported) {
                singles.get(i).solver().sweep(Pass.SOLVE);
            }
        }
        project(group, false);
    }

    void move() {
        for (int i = 0; i < pools.size(); i++) {
            pools.get(i).move();
        }
        for (int i = 0; i < singles.size(); i++) {
            singles.get(i).solver().move();
        }
    }

    void relax(SolveGroup group) {
        for (int i = 0; i < pools.size(); i++) {
            pools.get(i).relax();
        }
        for (int i = 0; i < singles.size(); i++) {
            singles.get(i).solver().relax(singles.get(i).exported);
        }
        if (group.substep + 1 < group.substeps) {
            renewStale(group, group.substep + 1);
        }
    }

    /** Finds anew the contacts of the pairs whose lists would not last through the next substep. */
    private void renewStale(SolveGroup group, int substep) {
        boolean planesStale = false;
        boolean anyStale = false;
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            double stride = pair.points.range < Double.POSITIVE_INFINITY
                    ? group.substepSeconds * finder.speedOf(pair, group, substep)
                    : 0;
            pair.travel += stride;
            pair.stale = pair.travel + stride > pair.points.range;
            planesStale |= pair.stale && pair.usesPlanes;
            anyStale |= pair.stale;
        }
        if (!anyStale) {
            return;
        }
        if (planesStale) {
            storePlanes(group, substep);
        }
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.stale) {
                if (pair.pool != null) {
                    pair.pool.release(pair);
                }
                pair.solver().store(pair, (substep - pair.firstSubstep) * group.substepSeconds);
                pair.forgetLoad();
                finder.findAgain(pair, group, substep);
                pair.solver()
                        .load(pair, substep * group.substepSeconds, group.substepSeconds, settings, scratch.burdens);
                strayRows += SoftPool.suits(pair) ? pair.solver().count : 0;
            }
        }
        if (planesStale) {
            makePlanes(group, substep);
        }
        regroup();
    }

    void finish(SolveGroup group) {
        emptyPools();
        forgetExported();
        singles.clear();
        storePlanes(group, group.substeps);
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            pair.solver().store(pair, (group.substeps - pair.firstSubstep) * group.substepSeconds);
            pair.endSolve(group.stepSeconds);
        }
    }
}
