package dev.supple.fem.elements;

import dev.supple.api.FemOptions;
import dev.supple.api.Material;
import dev.supple.api.Rotation;
import dev.supple.api.SolveReport;
import dev.supple.api.VibrationMode;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.ConstraintRows;
import dev.supple.api.spi.ImplicitSolver;
import dev.supple.api.spi.Loads;
import dev.supple.numerics.sparse.ConjugateGradient;
import dev.supple.numerics.sparse.DiagonalScaling;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Steps one body: it poses each substep as a {@link StepProblem}, and hands the answer back to the engine. */
final class FemSolver implements ImplicitSolver {

    /** This many Newton iterations mark a step as far from linear; contacts take more on their own account. */
    private static final int HARD_ITERATIONS = 4;
    /**
     * A body that a wave crosses this often in a substep cannot show its vibrations, and gets no such allowance. The false
     * ringing of a landing would work its contacts loose, and friction would keep the strain.
     */
    private static final double STIFF_CROSSINGS = 4;

    private final FemModel model;
    private final BodyBatch batch;
    private final FemOptions options;
    private final History history;
    private final Structure structure;
    private final Nodes nodes;
    private final StepProblem problem;
    private final Newton newton;
    private final ForceHistory forces;
    private final Conservation conservation;
    private final SolveLog log;
    private final double[] startVelocities;
    /** The impulse of the elements that the engine's velocities hold so far in this substep. */
    private final double[] impulses;
    /** The force of this substep, as a gradient. */
    private final double[] force;

    private final double crossingSeconds;

    private double h;
    private boolean continues;
    private boolean wasHard;
    private boolean converged;

    FemSolver(FemModel model, BodyBatch batch) {
        this.model = model;
        this.batch = batch;
        options = batch.bodies().get(0).spec().fem();
        history = new History(batch);
        structure = new Structure(batch, history, model.keepsFactors());
        nodes = structure.nodes;
        problem = new StepProblem(structure);
        problem.usualTheta = options.secondOrder() ? ForceHistory.IMPLICIT_SHARE : 1;
        newton = new Newton(
                problem,
                preconditioner(problem, model.keepsFactors()),
                options.tolerance().isPresent()
                        ? Tolerances.of(options.tolerance().getAsDouble())
                        : model.defaultTolerances(),
                options.maxIterations());
        forces = new ForceHistory(structure, history);
        conservation = new Conservation(problem);
        log = new SolveLog(history.array("log", SolveLog.LENGTH));
        startVelocities = new double[problem.nodeSize];
        impulses = new double[problem.nodeSize];
        force = new double[problem.nodeSize];
        crossingSeconds = structure.crossingSeconds();
    }

    private Preconditioner preconditioner(StepProblem posed, boolean keep) {
        boolean direct = nodes.dimension * nodes.count <= options.maxDirectUnknowns();
        Preconditioner preconditioner = new Preconditioner(
                posed,
                direct ? model.factorisation(structure.pattern) : new DiagonalScaling(structure.pattern),
                keep && direct ? history : null);
        Material material = batch.bodies().get(0).material();
        long moduli = History.mix(History.mix(structure.fingerprint, material.youngModulus()), material.poissonRatio());
        preconditioner.setBody(History.mix(History.mix(moduli, nodes.totalMass), structure.pattern.valueCount()));
        return preconditioner;
    }

    @Override
    public int requiredSubsteps(double stepSeconds) {
        return 1;
    }

    @Override
    public Rows rows() {
        return Rows.ALL;
    }

    @Override
    public void prepare(double substepSeconds, int substeps, int iterations) {
        h = substepSeconds;
        nodes.readPins();
        nodes.readVelocities(startVelocities);
        log.clear();
    }

    /** Applies the last substep's force, so that whatever is solved before this body finds it in balance. */
    @Override
    public void beginSubstep() {
        nodes.readPositions();
        continues = forces.continues();
        double[] velocities = problem.freeVelocities;
        nodes.readVelocities(velocities);
        for (int i = 0; i < 3 * nodes.particleCount; i++) {
            impulses[i] = continues && !nodes.held[i / 3] ? -h * forces.applied[i] : 0;
            velocities[i] += impulses[i] / problem.masses[i];
        }
        nodes.writeVelocities(velocities);
    }

    @Override
    public void solve(int iteration) {
        ConstraintRows rows = batch.rows();
        if (iteration == 0) {
            begin(continues && options.secondOrder());
        }
        minimise(rows);
        if (problem.theta < 1
                && (!converged || conservation.createsEnergy(force, startVelocities, forces.energy(), wasHard))) {
            begin(false);
            minimise(rows);
        }
        log.addResult(newton.residual, converged);
        handBack(rows);
    }

    private void begin(boolean secondOrder) {
        if (continues) {
            structure.resume(nodes.positions, h);
        } else {
            structure.begin(nodes.positions, h);
        }
        problem.begin(h, secondOrder ? ForceHistory.IMPLICIT_SHARE : 1);
        if (secondOrder) {
            forces.writePastShare(problem.pastForces);
        } else {
            Arrays.fill(problem.pastForces, 0);
        }
        newton.guessFrom(startVelocities);
    }

    private void minimise(ConstraintRows rows) {
        problem.load(rows);
        double load = findFreeVelocities();
        converged = newton.solve(load);
        boolean lenient = problem.rows.hasContacts() && h < STIFF_CROSSINGS * crossingSeconds;
        wasHard = newton.iterations >= (lenient ? 3 * HARD_ITERATIONS : HARD_ITERATIONS)
                || newton.endedOnNegativeCurvature();
        // A second-order step that full Newton steps cannot solve is not worth finishing: backward Euler takes over.
        boolean fellBack = !converged;
        converged = converged || (problem.theta == 1 && newton.descend());
        log.addWork(newton, fellBack);
        findForce();
    }

    /** Takes the impulses of elements and rows out of the engine's velocities. Returns twice the energy of the load. */
    private double findFreeVelocities() {
        double[] free = problem.freeVelocities;
        double[] taken = problem.residual;
        nodes.readVelocities(free);
        System.arraycopy(impulses, 0, taken, 0, problem.nodeSize);
        Arrays.fill(taken, problem.nodeSize, problem.size, 0);
        problem.rows.pushMultipliers(1, taken);
        double load = 0;
        for (int i = 0; i < 3 * nodes.particleCount; i++) {
            if (nodes.held[i / 3]) {
                problem.velocities[i] = free[i];
            } else {
                free[i] -= taken[i] / problem.masses[i];
            }
            load += problem.masses[i] * (free[i] - startVelocities[i]) * (free[i] - startVelocities[i]);
        }
        for (int i = problem.nodeSize; i < problem.size; i++) {
            free[i] = problem.velocities[i] - taken[i] / problem.masses[i];
        }
        return load;
    }

    /**
     * Finds the force that the elements must have applied for momentum to balance. Their own force would do as well, but
     * in a stiff body it magnifies the error that the tolerance allows; it serves only at the pins.
     */
    private void findForce() {
        double[] pushed = problem.residual;
        Arrays.fill(pushed, 0, problem.size, 0);
        problem.rows.pushMultipliers(1, pushed);
        for (int i = 0; i < problem.nodeSize; i++) {
            force[i] = nodes.held[i / 3]
                    ? problem.theta * problem.gradient[i] + problem.pastForces[i]
                    : (pushed[i] + problem.masses[i] * (problem.freeVelocities[i] - problem.velocities[i])) / h;
        }
        conservation.keepMomentum(force);
    }

    private void handBack(ConstraintRows rows) {
        double[] pushed = problem.residual;
        for (int i = 0; i < 3 * nodes.particleCount; i++) {
            impulses[i] = problem.masses[i] * (problem.velocities[i] - problem.freeVelocities[i]) - pushed[i];
        }
        nodes.writeVelocities(problem.velocities);
        for (int i = problem.nodeSize; i < problem.size; i++) {
            rows.outsideVelocity()[i - problem.nodeSize] = problem.freeVelocities[i] + pushed[i] / problem.masses[i];
        }
        System.arraycopy(problem.rows.multipliers, 0, rows.impulse(), 0, problem.rows.count);
    }

    @Override
    public void endSubstep() {
        for (int i = 3 * nodes.particleCount; i < problem.nodeSize; i++) {
            nodes.positions[i] += h * problem.velocities[i];
        }
        nodes.keepHiddenPositions();
        nodes.readPositions();
        nodes.readVelocities(startVelocities);
        structure.commit();
        forces.record(force, problem, h);
    }

    @Override
    public void publishLoads(Loads loads) {
        nodes.readPositions();
        boolean stepped = forces.continues();
        double seconds = stepped ? forces.seconds() : Double.POSITIVE_INFINITY;
        double[] before = problem.endPositions;
        System.arraycopy(nodes.positions, 0, before, 0, before.length);
        // The viscous stress of hidden nodes is unknown, as they keep no velocity; without it, the rest would mislead.
        if (Double.isFinite(seconds) && nodes.count == nodes.particleCount) {
            nodes.readVelocities(startVelocities);
            ConjugateGradient.addScaled(before, -seconds, startVelocities, before.length);
        }
        structure.begin(before, seconds);
        Arrays.fill(force, 0);
        structure.evaluate(nodes.positions, force);
        structure.publish(loads, stepped);
        loads.energy()[0] += structure.storedEnergy();
        for (int axis = 0; axis < nodes.dimension; axis++) {
            for (int particle = 0; particle < nodes.particleCount; particle++) {
                loads.particleForce(axis)[nodes.localSlot(particle)] -=
                        (stepped ? forces.applied : force)[3 * particle + axis];
            }
        }
    }

    @Override
    public boolean resync() {
        return history.isCurrent();
    }

    @Override
    public void turn(BatchBody body, Rotation rotation) {
        forces.turn(rotation);
    }

    @Override
    public Optional<SolveReport> lastSolve() {
        return log.isEmpty() ? Optional.empty() : Optional.of(log.report());
    }

    @Override
    public SolveReport solveStatic(StaticLoads loads, double[] displacements) {
        StepProblem posed = problemAtRest();
        double[] start = nodes.positions.clone();
        double tolerance = Math.min(options.tolerance().orElse(1), StaticSolve.TOLERANCE);
        SolveReport report = new StaticSolve(posed, preconditioner(posed, false), tolerance).run(loads);
        if (report.converged()) {
            Arrays.setAll(displacements, i -> nodes.positions[i] - start[i]);
            nodes.keepHiddenPositions();
            structure.commit();
            forces.record(posed.gradient, posed, Double.POSITIVE_INFINITY);
        }
        return report;
    }

    @Override
    public List<VibrationMode> modes(int count) {
        StepProblem posed = problemAtRest();
        return new ModalAnalysis(posed, preconditioner(posed, false), model).lowest(count);
    }

    private StepProblem problemAtRest() {
        nodes.readPins();
        nodes.readPositions();
        return new StepProblem(structure);
    }
}
