package dev.supple.engine.contact;

import dev.supple.api.ContactSettings;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.RowBuffer;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;

/** Takes the pairs of one solve group through its substeps. */
final class GroupContacts {
    final ArrayList<Pair> pairs = new ArrayList<>();

    /** The pairs that have rows to solve and are not in the pool. */
    private final ArrayList<Pair> singles = new ArrayList<>();

    private final SoftPool pool;
    private final Finder finder;
    private final Planes planes;
    private final RowExchange exchange;
    private ContactSettings settings = ContactSettings.DEFAULT;
    private int[] topLayers = {};

    /** The substep before which the planes were made. */
    private int planesSubstep;

    GroupContacts(WorldState world, Finder finder) {
        this.finder = finder;
        pool = new SoftPool(world.particles);
        planes = new Planes(world.dimension, world.particles);
        exchange = new RowExchange(world.dimension, world.particles);
    }

    /** Starts the substeps; {@code layersByBlock} is zeroed scratch space for {@link Planes}, shared by all groups. */
    void prepare(SolveGroup group, ContactSettings current, int[] layersByBlock) {
        settings = current;
        topLayers = layersByBlock;
        // A step that failed half-way may have left it full.
        pool.clear();
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.second instanceof SoftSide && pair.points.speed * group.substepSeconds > pair.points.range) {
                finder.findAgain(pair, group, 0);
            }
            pair.beginSolve();
            pair.solver().load(pair, 0, group.substepSeconds, settings);
        }
        makePlanes(group, 0);
    }

    private void fillPool(SolveGroup group) {
        singles.clear();
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.solver().count > 0 && !pool.offer(pair, group.stepSeconds)) {
                singles.add(pair);
            }
        }
        pool.borrow();
    }

    private void makePlanes(SolveGroup group, int substep) {
        planesSubstep = substep;
        planes.clear();
        for (int i = 0; i < pairs.size(); i++) {
            if (pairs.get(i).usesPlanes) {
                planes.add(pairs.get(i), substep * group.substepSeconds, topLayers);
            }
        }
        planes.seal(topLayers);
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
            fillPool(group);
        }
        pool.solver.warmStart(pool.late);
        for (int i = 0; i < singles.size(); i++) {
            singles.get(i).solver().warmStart(singles.get(i).late);
        }
    }

    void project(SolveGroup group, boolean opensSubstep) {
        double age = (group.substep - planesSubstep) * group.substepSeconds;
        planes.project(opensSubstep, age, group.substepSeconds, settings.recoveryPace());
    }

    void exportRows(Pack pack, RowBuffer rows) {
        for (int i = 0; i < pairs.size(); i++) {
            if (pairs.get(i).exportsTo(pack)) {
                exchange.export(pairs.get(i), settings.recoveryPace(), rows);
            }
        }
    }

    void importRows(Pack pack, RowBuffer rows) {
        for (int i = 0; i < pairs.size(); i++) {
            if (pairs.get(i).exportsTo(pack)) {
                exchange.takeBack(pairs.get(i), rows);
            }
        }
    }

    /** Sweeps the contacts. The planes come last, so that nothing is ever pushed into what cannot give way. */
    void solve(SolveGroup group, int iteration) {
        if (iteration == 0 && pool.late) {
            pool.solver.warmStartLate();
        }
        for (int i = 0; iteration == 0 && i < singles.size(); i++) {
            if (singles.get(i).late) {
                singles.get(i).solver().warmStartLate();
            }
        }
        pool.solver.solve(Pass.SOLVE);
        for (int i = 0; i < singles.size(); i++) {
            if (!singles.get(i).exported) {
                singles.get(i).solver().solve(Pass.SOLVE);
            }
        }
        project(group, false);
    }

    void move() {
        pool.solver.move();
        for (int i = 0; i < singles.size(); i++) {
            singles.get(i).solver().move();
        }
    }

    void relax(SolveGroup group) {
        pool.solver.relax(false);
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
        pool.giveBack();
        if (planesStale) {
            storePlanes(group, substep);
        }
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.stale) {
                pair.solver().store(pair, (substep - pair.firstSubstep) * group.substepSeconds);
                pair.forgetLoad();
                finder.findAgain(pair, group, substep);
                pair.solver().load(pair, substep * group.substepSeconds, group.substepSeconds, settings);
            }
        }
        if (planesStale) {
            makePlanes(group, substep);
        }
        fillPool(group);
    }

    void finish(SolveGroup group) {
        pool.giveBack();
        singles.clear();
        storePlanes(group, group.substeps);
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            pair.solver().store(pair, (group.substeps - pair.firstSubstep) * group.substepSeconds);
            pair.endSolve(group.stepSeconds);
        }
    }
}
