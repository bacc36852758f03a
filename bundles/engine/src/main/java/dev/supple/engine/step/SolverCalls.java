package dev.supple.engine.step;

import dev.supple.api.Settings;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.engine.soft.Pack;

/** Makes every call of a step into the cohesion solvers, so that one which throws harms only its own pack. */
final class SolverCalls {
    enum Call {
        SUBSTEPS,
        ITERATIONS,
        PREPARE,
        AFTER_GRAVITY,
        BEGIN_SUBSTEP,
        SOLVE,
        END_SUBSTEP
    }

    private SolverCalls() {}

    /** Calls all solvers of a group. Returns the most effort that any asks for, if the call is a question. */
    static int make(Call call, SolveGroup group, int iteration) {
        int most = 1;
        for (int i = 0; i < group.packs.size(); i++) {
            most = Math.max(most, make(call, group, group.packs.get(i), iteration));
        }
        return Math.min(most, Settings.MAX_EFFORT);
    }

    static int make(Call call, SolveGroup group, Pack pack, int iteration) {
        CohesionSolver[] solvers = pack.solvers();
        int most = 1;
        try {
            for (int i = 0; i < solvers.length && !pack.guard.isBroken(); i++) {
                pack.guard.current = i;
                CohesionSolver solver = solvers[i];
                switch (call) {
                    case SUBSTEPS -> most = Math.max(most, solver.requiredSubsteps(group.stepSeconds));
                    case ITERATIONS -> most = Math.max(most, solver.requiredIterations());
                    case PREPARE -> solver.prepare(group.substepSeconds, group.substeps, group.iterations);
                    case AFTER_GRAVITY -> solver.afterGravity();
                    case BEGIN_SUBSTEP -> solver.beginSubstep();
                    case SOLVE -> solve(group, pack, solver, iteration);
                    case END_SUBSTEP -> solver.endSubstep();
                }
            }
        } catch (RuntimeException | Error thrown) {
            pack.guard.report(thrown);
        }
        // Joints and contacts are about to read these velocities, and would pass on any that is not finite.
        if (call == Call.SOLVE && group.softBodies.size() + group.otherBodies.size() > 1) {
            pack.guard.contain(false);
        }
        return most;
    }

    private static void solve(SolveGroup group, Pack pack, CohesionSolver solver, int iteration) {
        if (solver.rows() == CohesionSolver.Rows.NONE) {
            solver.solve(iteration);
            return;
        }
        RowBuffer rows = pack.rows();
        rows.clear();
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).exportRows(group, pack, rows);
        }
        solver.solve(iteration);
        if (!isFinite(rows.impulse(), rows.count()) || !isFinite(rows.outsideVelocity(), rows.outsideCount())) {
            pack.guard.report(null);
            return;
        }
        rows.applyOutside();
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).importRows(group, pack, rows);
        }
    }

    private static boolean isFinite(double[] values, int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += values[i];
        }
        return Double.isFinite(sum);
    }
}
