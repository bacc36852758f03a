package dev.supple.engine.step;

import dev.supple.api.spi.Parallel;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.SolverCalls.Call;

/** Takes each solve group through the substeps of a step. Lists are walked by index, since an iterator may allocate. */
final class GroupSolver implements Parallel.Task {
    private final WorldState world;
    private final Islands islands;
    private double stepSeconds;

    GroupSolver(WorldState world, Islands islands) {
        this.world = world;
        this.islands = islands;
    }

    void solveAll(double seconds) {
        stepSeconds = seconds;
        world.parallel.run(islands.groupCount(), this);
    }

    @Override
    public void run(int part, int worker) {
        SolveGroup group = islands.group(part);
        group.worker = worker;
        group.stepSeconds = stepSeconds;
        for (int i = 0; i < group.packs.size(); i++) {
            group.packs.get(i).guard.beginStep();
        }
        chooseSets(group);
        chooseEffort(group);
        prepare(group);
        for (group.substep = 0; group.substep < group.substeps; group.substep++) {
            warmStart(group);
            for (int iteration = 0; iteration < group.iterations; iteration++) {
                iterate(group, iteration);
            }
            move(group);
        }
        for (int i = 0; i < group.softBodies.size(); i++) {
            group.softBodies.get(i).endStep();
        }
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).finish(group);
        }
        for (int i = 0; i < group.packs.size(); i++) {
            group.packs.get(i).guard.contain(true);
        }
    }

    private void chooseSets(SolveGroup group) {
        group.sets.clear();
        for (int i = 0; i < world.constraintSets.size(); i++) {
            if (world.constraintSets.get(i).actsOn(group)) {
                group.sets.add(world.constraintSets.get(i));
            }
        }
    }

    private void chooseEffort(SolveGroup group) {
        boolean automatic = world.settings.substeps().isEmpty();
        int substeps = automatic ? SolverCalls.make(Call.SUBSTEPS, group, 0) : 1;
        group.solverSubsteps = substeps;
        int iterations = SolverCalls.make(Call.ITERATIONS, group, 0);
        for (int i = 0; i < group.sets.size(); i++) {
            substeps = automatic ? Math.max(substeps, group.sets.get(i).requiredSubsteps(group)) : 1;
            iterations = Math.max(iterations, group.sets.get(i).requiredIterations(group));
        }
        int extraSubsteps = 0;
        int extraIterations = 0;
        for (int i = 0; i < group.softBodies.size(); i++) {
            SoftState body = group.softBodies.get(i);
            extraSubsteps = Math.max(extraSubsteps, body.spec().extraSubsteps());
            extraIterations = Math.max(extraIterations, body.spec().extraIterations());
        }
        group.substeps = world.settings.substeps().orElse(substeps) + extraSubsteps;
        group.iterations = world.settings.iterations().orElse(iterations) + extraIterations;
        group.substepSeconds = stepSeconds / group.substeps;
        group.substep = 0;
    }

    private static void prepare(SolveGroup group) {
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).prepare(group);
        }
        for (int i = 0; i < group.packs.size(); i++) {
            Pack pack = group.packs.get(i);
            pack.motion.prepare(group.substepSeconds);
            SolverCalls.make(Call.PREPARE, group, pack, 0);
        }
    }

    private static void warmStart(SolveGroup group) {
        for (int i = 0; i < group.packs.size(); i++) {
            group.packs.get(i).motion.accelerate();
            SolverCalls.make(Call.AFTER_GRAVITY, group, group.packs.get(i), 0);
        }
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).warmStart(group);
        }
        SolverCalls.make(Call.BEGIN_SUBSTEP, group, 0);
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).beforeSolve(group);
        }
    }

    private static void iterate(SolveGroup group, int iteration) {
        SolverCalls.make(Call.SOLVE, group, iteration);
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).solve(group, iteration);
        }
    }

    private static void move(SolveGroup group) {
        for (int i = 0; i < group.packs.size(); i++) {
            group.packs.get(i).motion.move();
        }
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).move(group);
        }
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).relax(group);
        }
        SolverCalls.make(Call.END_SUBSTEP, group, 0);
        for (int i = 0; i < group.sets.size(); i++) {
            group.sets.get(i).endSubstep(group);
        }
    }
}
