package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.ConjugateGradient;
import dev.supple.numerics.sparse.Factorisation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The matrix of a step, with a factor of it for conjugate gradients.
 *
 * <p>A factor that is kept goes stale mainly because the body turns, so each node's turn since then is undone around the
 * solve. It is renewed once the iterations that its age has cost would have paid for a new one. A kept factor affects the
 * bits of later steps, so the matrix that it came from is history.
 */
final class Preconditioner implements ConjugateGradient.Operator {
    private static final int FINGERPRINT = 0;
    private static final int SETTING = 1;
    private static final int WEIGHT = 2;
    private static final int CONSTRAINED = 3;
    private static final int USUAL_ITERATIONS = 4;
    private static final int EXTRA_ITERATIONS = 5;
    private static final int YIELDING = 6;
    private static final int CONTRACTION = 7;
    /** The least and the most of the square of the error that an iteration is expected to leave. */
    private static final double BEST_CONTRACTION = 1e-4;

    private static final double WORST_CONTRACTION = 0.25;
    /** How much worse that is taken to be for each solve that does not measure it. */
    private static final double CONTRACTION_AGEING = 1.2;
    /** How far the factor on the stiffness, which follows the length of the step, may drift. */
    private static final double WEIGHT_DRIFT = 4;
    /** The cost of assembly, in iterations. */
    private static final double ASSEMBLY_COST = 8;
    /** Ropes and trusses this cheap to factorise, in solves, never keep a factor: they have no cells to turn it with. */
    private static final double CHEAP = 20;

    private final StepProblem problem;
    private final Factorisation factorisation;
    private final RigidModes rigidModes;
    private final boolean keeps;
    private final double[] values;
    private final double[] ledger;
    /** For each node, the integration point whose rotation it follows, or −1. */
    private final int[] guides;

    private final double[] factoredRotations;
    private final double[] turns;
    private double[] outsideDiagonal = {};
    private double[] remainder = {};
    private double[] rigidPart = {};
    private double[] scratch = {};
    private long bodySetting;
    private long setting;
    private double factored = Double.NaN;
    private boolean fresh;

    /** Without a history, each matrix is factorised. */
    Preconditioner(StepProblem problem, Factorisation factorisation, @Nullable History history) {
        this.problem = problem;
        this.factorisation = factorisation;
        ElasticCells cells = problem.structure.cells;
        keeps = history != null && (cells != null || factorisation.solvesPerFactor() > CHEAP);
        rigidModes = new RigidModes(problem);
        int valueCount = problem.structure.pattern.valueCount();
        guides = new int[keeps && cells != null ? problem.nodes.count : 0];
        values = array(history, "matrix", valueCount);
        ledger = array(history, "ledger", 8);
        factoredRotations = array(history, "rotations", 9 * guides.length);
        turns = new double[9 * guides.length];
        if (cells != null && guides.length > 0) {
            chooseGuides(cells.discretisation.points);
        }
    }

    private double[] array(@Nullable History history, String name, int length) {
        return keeps && history != null ? history.array(name, length) : new double[length];
    }

    private void chooseGuides(Stencils points) {
        Arrays.fill(guides, -1);
        for (int point = 0; point < points.count; point++) {
            for (int entry = points.start[point]; entry < points.start[point + 1]; entry++) {
                int node = points.nodes[entry];
                if (guides[node] < 0 || points.volumes[point] > 1.01 * points.volumes[guides[node]]) {
                    guides[node] = point;
                }
            }
        }
    }

    /** Says what else, beside the pins, a kept factor must have been made for. */
    void setBody(long fingerprint) {
        bodySetting = fingerprint;
    }

    boolean keeps() {
        return keeps;
    }

    /** Returns whether errors that this measures can be believed. */
    boolean isTrusted() {
        return factorisation.isExact();
    }

    /** Starts a solve, and returns whether there is a factor for it. */
    boolean recall() {
        setting = bodySetting;
        for (int node = 0; node < problem.nodes.count; node++) {
            setting = problem.nodes.held[node] ? History.mix(setting, node + 1) : setting;
        }
        double drift = problem.weight() / ledger[WEIGHT];
        if (!keeps || ledger[SETTING] != (double) setting || !(drift < WEIGHT_DRIFT && drift * WEIGHT_DRIFT > 1)) {
            return false;
        }
        if (factored != ledger[FINGERPRINT]) {
            factored = factorisation.factor(values) ? ledger[FINGERPRINT] : Double.NaN;
        }
        return factored == ledger[FINGERPRINT];
    }

    /** Factorises the matrix as it is linearised, and returns whether it is positive definite. */
    boolean renew(double shift) {
        // The first step is of first order, but its factor has to serve those that follow.
        double weight =
                keeps && ledger[FINGERPRINT] == 0 ? problem.usualTheta * problem.h * problem.h : problem.weight();
        ledger[CONSTRAINED] = problem.assemble(values, weight, shift) ? 1 : 0;
        if (!factorisation.factor(values)) {
            ledger[WEIGHT] = 0;
            factored = Double.NaN;
            return false;
        }
        long fingerprint = 0;
        for (int i = 0; keeps && i < values.length; i++) {
            fingerprint = History.mix(fingerprint, values[i]);
        }
        factored = (double) fingerprint;
        ledger[FINGERPRINT] = factored;
        ledger[SETTING] = (double) setting;
        ledger[WEIGHT] = weight;
        ledger[EXTRA_ITERATIONS] = 0;
        ledger[CONTRACTION] = WORST_CONTRACTION;
        ledger[YIELDING] = (double) problem.structure.yielding();
        ElasticCells cells = problem.structure.cells;
        for (int node = 0; cells != null && node < guides.length; node++) {
            if (guides[node] >= 0) {
                System.arraycopy(cells.rotations, 9 * guides[node], factoredRotations, 9 * node, 9);
            }
        }
        follow();
        fresh = true;
        return true;
    }

    /** Returns whether the same edges are taut as in the factor. One that has gone slack would hide the error along it. */
    boolean hasSameEdges() {
        return ledger[YIELDING] == (double) problem.structure.yielding();
    }

    /** Follows the problem to the velocities last evaluated. */
    void follow() {
        fresh = false;
        ElasticCells cells = problem.structure.cells;
        if (cells != null) {
            findTurns(cells.rotations);
        }
        if (scratch.length < problem.size) {
            outsideDiagonal = new double[problem.masses.length - problem.nodeSize];
            remainder = new double[problem.masses.length];
            rigidPart = new double[problem.masses.length];
            scratch = new double[problem.masses.length];
        }
        if (problem.size > problem.nodeSize) {
            problem.rows.diagonal(problem.nodeSize, problem.size, outsideDiagonal);
        }
        if (needsRigidModes()) {
            rigidModes.update(problem.endPositions, problem.rows.count);
        }
    }

    private void findTurns(double[] rotations) {
        for (int node = 0; node < guides.length; node++) {
            if (guides[node] >= 0) {
                Matrices.timesTransposed(rotations, 9 * guides[node], factoredRotations, 9 * node, turns, 9 * node);
            }
        }
    }

    private boolean needsRigidModes() {
        return !fresh && (ledger[CONSTRAINED] != 0 || problem.rows.count > 0) && problem.nodes.isFloating();
    }

    /** Returns whether the factor is of the matrix at the velocities last evaluated. */
    boolean isFresh() {
        return fresh;
    }

    /** Returns after how many iterations a stale factor should give way to a new one. */
    int allowance() {
        double renewal = ASSEMBLY_COST + 0.5 * factorisation.solvesPerFactor();
        return (int) Math.max(0, ledger[USUAL_ITERATIONS] + renewal - ledger[EXTRA_ITERATIONS]);
    }

    /** Returns the share of the square of the error that an iteration is expected to leave. */
    double contraction() {
        return ledger[CONTRACTION];
    }

    /** Books that share as a linear solve has measured it, or NaN. */
    void bookContraction(double measured) {
        double expected = Double.isNaN(measured) ? CONTRACTION_AGEING * ledger[CONTRACTION] : measured;
        ledger[CONTRACTION] = Math.max(BEST_CONTRACTION, Math.min(WORST_CONTRACTION, expected));
    }

    /** Books the iterations of a linear solve. */
    void book(int iterations) {
        if (fresh) {
            ledger[USUAL_ITERATIONS] = ledger[WEIGHT] == problem.weight() ? Math.max(iterations, 2) : 2;
        } else {
            ledger[EXTRA_ITERATIONS] += Math.max(0, iterations - ledger[USUAL_ITERATIONS]);
        }
    }

    @Override
    public void multiply(double[] vector, double[] product) {
        problem.multiply(vector, product);
    }

    /**
     * Contacts that have closed or opened since the factor was made mislead it most about the rigid motions of a floating
     * body. Those are solved exactly, before and after it, as in Mandel's balancing preconditioner (1993).
     */
    @Override
    public void precondition(double[] vector) {
        if (!needsRigidModes()) {
            applyFactor(vector);
            return;
        }
        System.arraycopy(vector, 0, remainder, 0, problem.size);
        rigidModes.answer(vector);
        Arrays.fill(rigidPart, 0);
        rigidModes.addTo(rigidPart);
        problem.subtractInertiaAndRows(rigidPart, scratch, vector);
        applyFactor(vector);
        problem.subtractInertiaAndRows(vector, scratch, remainder);
        rigidModes.answer(remainder);
        rigidModes.addTo(vector);
    }

    /** Returns whether {@link #measure} applies. */
    boolean canMeasure() {
        return keeps && problem.size == problem.nodeSize && !needsRigidModes();
    }

    /** Returns a vector times its preconditioned self, for about half the work of finding that. */
    double measure(double[] vector) {
        System.arraycopy(vector, 0, remainder, 0, problem.size);
        turnBack(remainder);
        return factorisation.inverseSquare(remainder, problem.size, scratch);
    }

    private void applyFactor(double[] vector) {
        turnBack(vector);
        factorisation.solve(vector);
        turn(vector);
        for (int i = problem.nodeSize; i < problem.size; i++) {
            vector[i] /= problem.masses[i] + outsideDiagonal[i - problem.nodeSize];
        }
    }

    private void turnBack(double[] vector) {
        for (int node = 0; node < guides.length; node++) {
            if (guides[node] >= 0) {
                Matrices.turnBack(turns, 9 * node, vector, 3 * node);
            }
        }
    }

    private void turn(double[] vector) {
        for (int node = 0; node < guides.length; node++) {
            if (guides[node] >= 0) {
                Matrices.turn(turns, 9 * node, vector, 3 * node);
            }
        }
    }
}
