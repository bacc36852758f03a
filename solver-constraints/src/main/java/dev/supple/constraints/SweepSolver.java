package dev.supple.constraints;

import dev.supple.api.ElementKind;
import dev.supple.api.Rotation;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import dev.supple.constraints.ElementSet.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Solves a batch by Gauss-Seidel sweeps. Warm sets go first, before contacts and joints have applied their own old forces:
 * a warm sweep already counts on all that followed it in the last substep, and would otherwise count those twice.
 */
public final class SweepSolver implements CohesionSolver {
    private final BodyBatch batch;
    private final int[] lanes;
    private final ElementSet[] sets;
    private final Mode[] modes;
    private final @Nullable Enclosure enclosure;
    private final boolean cellsFlow;
    private final Effort effort;
    private final Sleepers sleepers;
    private final Field field = new Field(0);
    /** By lane, the length of the last substep. */
    private final double[] lastSubstep;

    private final Replay replay;
    private final Continuity continuity;

    private float h;
    private int substepsLeft;
    private boolean anyWarm;
    private boolean primed;

    /** After further iterations, or once its rest shape has flowed, what a cell expected says little. */
    private boolean primesAlways;

    /** Whether the expectations of all warm sets outlast this step, and whether it took them from the last. */
    private boolean keeps;

    private boolean resumed;

    /** Whether the expectations are what history says. */
    private boolean loaded;

    private double trust;

    /** Binds to those elements of a batch that the given features name. */
    public SweepSolver(BodyBatch batch, Set<Feature> features) {
        this.batch = batch;
        lanes = batch.bodies().stream().mapToInt(BatchBody::lane).toArray();
        List<ElementSet> all = elementSets(batch, features);
        sets = all.toArray(ElementSet[]::new);
        modes = new Mode[sets.length];
        boolean encloses = features.contains(Feature.ENCLOSED_VOLUME) || features.contains(Feature.PRESSURE);
        enclosure = encloses ? new Enclosure(batch) : null;
        replay = new Replay(batch);
        cellsFlow = features.contains(Feature.CHANGING_REST) && all.stream().anyMatch(ElasticCells.class::isInstance);
        effort = new Effort(batch, all);
        all.forEach(set -> set.spectrum().trim());
        continuity =
                new Continuity(batch, all.stream().map(ElementSet::expectations).toList());
        List<float[]> history = new ArrayList<>(replay.history());
        for (ElementSet set : sets) {
            history.addAll(set.history());
            history.addAll(set.expectations().history());
        }
        sleepers = new Sleepers(batch, history);
        lastSubstep = batch.bodyHistory("constraints.substep", 1);
    }

    @Override
    public int requiredSubsteps(double stepSeconds) {
        return effort.substeps(stepSeconds);
    }

    @Override
    public void prepare(double substepSeconds, int substeps, int iterations) {
        h = (float) substepSeconds;
        substepsLeft = substeps;
        primesAlways = iterations > 1 || cellsFlow;
        keeps = !primesAlways;
        sleepers.save();
        field.fetch(batch);
        anyWarm = false;
        trust = 1;
        for (int i = 0; i < sets.length; i++) {
            modes[i] = sets[i].prepare(field, h, iterations);
            anyWarm |= modes[i] == Mode.WARM;
            keeps &= modes[i] != Mode.WARM || sets[i].expectations().areKept();
            trust = Math.min(
                    trust,
                    sets[i].spectrum().warmLimit(iterations)
                            / Pace.square(h * sets[i].spectrum().highest()));
        }
        for (int lane : lanes) {
            lastSubstep[lane] = h;
        }
        if (!anyWarm) {
            replay.clear();
        }
        keeps &= anyWarm;
        resumed = keeps && continuity.holds(field, h);
        primed = resumed;
        for (int i = 0; resumed && !loaded && i < sets.length; i++) {
            if (modes[i] == Mode.WARM) {
                sets[i].expectations().load();
            }
        }
        loaded = true;
        beforeGravity();
    }

    private void beforeGravity() {
        for (ElementSet set : sets) {
            set.beforeGravity(field);
        }
    }

    @Override
    public boolean sweepsCold() {
        for (Mode mode : modes) {
            if (mode == Mode.COLD) {
                return true;
            }
        }
        return false;
    }

    private void prime() {
        Field replayed = replay.start(field, h);
        for (int i = sets.length - 1; i >= 0; i--) {
            if (modes[i] == Mode.WARM) {
                sets[i].prime(replayed);
            }
        }
    }

    @Override
    public void afterGravity() {
        if (anyWarm && !primed) {
            prime();
            primed = !primesAlways;
        }
        solveAll(Mode.LIGHT, 0);
        solveAll(Mode.WARM, 0);
        if (recordsLate()) {
            replay.swept(field);
        }
    }

    private boolean recordsLate() {
        return anyWarm && (primesAlways || substepsLeft == 1);
    }

    @Override
    public void solve(int iteration) {
        if (iteration > 0 && anyWarm) {
            replay.addToSwept(field, -1);
            solveAll(Mode.WARM, iteration);
            replay.addToSwept(field, 1);
        }
        if (enclosure != null) {
            enclosure.solve(field, h, iteration, trust);
        }
        solveAll(Mode.COLD, iteration);
    }

    @Override
    public void endSubstep() {
        if (enclosure != null) {
            enclosure.endSubstep(field, h);
        }
        if (recordsLate()) {
            replay.finish(field, h);
        }
        if (--substepsLeft == 0) {
            endStep();
        } else {
            beforeGravity();
        }
    }

    private void endStep() {
        for (int i = 0; keeps && i < sets.length; i++) {
            if (modes[i] == Mode.WARM) {
                sets[i].expectations().save(!resumed);
            }
        }
        continuity.endStep(field, h, keeps);
        sleepers.restore();
    }

    @Override
    public boolean resync() {
        loaded = false;
        replay.resync();
        for (ElementSet set : sets) {
            set.resync();
        }
        return true;
    }

    @Override
    public void turn(BatchBody body, Rotation rotation) {
        replay.turn(body, rotation);
        for (ElementSet set : sets) {
            set.turn(body, rotation);
        }
    }

    @Override
    public void publishLoads(Loads loads) {
        field.fetch(batch);
        for (ElementSet set : sets) {
            set.publish(field, lastSubstep[lanes[0]], loads);
        }
        if (enclosure != null) {
            enclosure.publish(field, loads);
        }
    }

    private void solveAll(Mode mode, int iteration) {
        for (int i = 0; i < sets.length; i++) {
            if (modes[i] == mode) {
                sets[i].solve(field, iteration);
            }
        }
    }

    /** Structural edges come last, because their error shows most. */
    private static List<ElementSet> elementSets(BodyBatch batch, Set<Feature> features) {
        Field restShape = Field.atRest(batch);
        List<ElementSet> sets = new ArrayList<>();
        if (features.contains(Feature.DIHEDRALS)) {
            sets.add(new HeldBends(batch, ElementKind.DIHEDRAL, restShape));
        }
        if (features.contains(Feature.BEND_EDGES)) {
            sets.add(new HeldBends(batch, ElementKind.BEND_EDGE, restShape));
        }
        if (features.contains(Feature.VOLUME_CELLS)) {
            sets.add(new Springs(batch, ElementKind.CELL, restShape));
        }
        if (features.contains(Feature.COROTATIONAL_CELLS) || features.contains(Feature.NEO_HOOKEAN_CELLS)) {
            sets.add(new ElasticCells(batch, features.contains(Feature.NEO_HOOKEAN_CELLS), restShape));
        }
        if (features.contains(Feature.EDGES) || features.contains(Feature.TENSION_ONLY)) {
            Springs edges = new Springs(batch, ElementKind.EDGE, restShape);
            sets.add(Effort.isSolid(sets) ? edges : TetheredEdges.of(batch, edges, restShape));
        }
        return sets;
    }
}
