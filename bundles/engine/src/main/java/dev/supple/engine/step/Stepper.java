package dev.supple.engine.step;

import dev.supple.api.StepReport;
import dev.supple.api.StepReport.Phase;
import dev.supple.engine.service.Providers;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.WorldState;

/** Advances a world by one step. */
public final class Stepper {
    private final WorldState world;
    private final Providers providers;
    private final ConstraintSet[] sets;
    private final Islands islands;
    private final GroupSolver solver;
    private final StepTimings timings = new StepTimings();

    public Stepper(WorldState world) {
        this.world = world;
        providers = world.providers;
        sets = world.constraintSets.toArray(new ConstraintSet[0]);
        islands = new Islands(world);
        solver = new GroupSolver(world, islands);
    }

    public StepReport report() {
        return timings;
    }

    /** Looks up every service in use, and returns whether a step can go ahead without waiting. */
    public boolean findProviders() {
        providers.beginCheck();
        world.packs.findProviders(providers);
        for (ConstraintSet set : sets) {
            set.bind(providers);
        }
        return providers.isSatisfied();
    }

    /** Steps, unless a provider is missing and the caller will not wait. */
    public boolean step(double seconds, boolean wait) {
        timings.start();
        long deadline = System.nanoTime() + world.settings.providerTimeout().toNanos();
        while (!stepIfProvided(seconds)) {
            if (!wait) {
                return false;
            }
            providers.await(deadline);
        }
        for (ConstraintSet set : sets) {
            set.notifyListeners();
        }
        world.faults.settle();
        return true;
    }

    /** Does the part of the next step that follows from the bodies' setup alone. */
    public void prepare() {
        long lease = providers.registry.beginStep();
        try {
            if (findProviders()) {
                world.packs.placeAndBind();
            }
        } finally {
            providers.registry.endStep(lease);
        }
    }

    private boolean stepIfProvided(double seconds) {
        long lease = providers.registry.beginStep();
        try {
            if (!findProviders()) {
                return false;
            }
            world.setStepping(true);
            advance(seconds);
            return true;
        } finally {
            world.setStepping(false);
            providers.registry.endStep(lease);
        }
    }

    private void advance(double seconds) {
        bind(seconds);
        timings.lap(Phase.BIND);
        boolean settled;
        do {
            collide(seconds);
            timings.lap(Phase.COLLIDE);
            settled = islands.build();
            timings.lap(Phase.ISLANDS);
        } while (!settled);
        formGroups();
        timings.lap(Phase.ISLANDS);
        solve(seconds);
        world.faults.settle();
        timings.lap(Phase.SOLVE);
        islands.sleep(seconds);
        timings.lap(Phase.SLEEP);
        world.damage.tear();
        timings.lap(Phase.TEAR);
        publish(seconds);
        timings.lap(Phase.EVENTS);
    }

    private void bind(double seconds) {
        world.packs.placeAndBind();
        for (int i = 0; i < world.bodies.size(); i++) {
            if (world.bodies.get(i) instanceof SoftState soft && soft.isSimulated()) {
                soft.beginStep(seconds);
            }
        }
        for (ConstraintSet set : sets) {
            set.beginStep(seconds);
        }
    }

    private void collide(double seconds) {
        for (ConstraintSet set : sets) {
            set.collide(seconds);
        }
    }

    private void formGroups() {
        islands.formGroups();
        // Bodies may have woken, or been pinned by a constraint set, since the step began.
        world.packs.refresh();
        for (ConstraintSet set : sets) {
            set.distribute(islands.groupCount());
        }
    }

    private void solve(double seconds) {
        solver.solveAll(seconds);
        for (ConstraintSet set : sets) {
            set.endStep(seconds);
        }
        timings.noteEffort(islands);
    }

    private void publish(double seconds) {
        world.time += seconds;
        world.stepCount++;
        world.packs.positionsChanged();
        for (ConstraintSet set : sets) {
            set.publish();
        }
    }
}
