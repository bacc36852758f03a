package dev.supple.engine.soft;

import dev.supple.api.Analysis;
import dev.supple.api.SolveReport;
import dev.supple.api.VibrationMode;
import dev.supple.api.spi.ImplicitSolver;
import dev.supple.engine.state.WorldState;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Passes a user's questions on to the implicit solver of a body. */
final class AnalysisHandle implements Analysis {
    private final SoftState body;
    private final WorldState world;

    AnalysisHandle(SoftState body) {
        this.body = body;
        world = body.world;
    }

    private Optional<ImplicitSolver> solver() {
        body.requireLive();
        world.requireIdle();
        return Optional.ofNullable(body.pack == null ? null : body.pack.bindingBetweenSteps()).stream()
                .flatMap(binding -> Arrays.stream(binding.solvers))
                .filter(ImplicitSolver.class::isInstance)
                .map(ImplicitSolver.class::cast)
                .findFirst();
    }

    /** Binds the body now, as the next step would. */
    private ImplicitSolver requireSolver(String job) {
        body.requireLive();
        world.requireIdle();
        if (!body.handle().attachments().all().isEmpty() || hasJoints()) {
            throw refusal(job, "it has attachments or joints; pin it instead, or step the world until it rests");
        }
        world.providers.beginCheck();
        world.packs.findProviders(world.providers);
        world.forces.bind(world.providers);
        if (!world.providers.isSatisfied()) {
            throw refusal(job, "the provider of a service in use has left");
        }
        world.packs.placeAndBind();
        String reason = body.pack().isHeld()
                ? body.pack().heldReason()
                : "its solver '" + body.spec().solver() + "' is not implicit, as 'fem' is";
        return solver().orElseThrow(() -> refusal(job, reason));
    }

    private boolean hasJoints() {
        return world.joints.handles().stream()
                .flatMap(joint -> Stream.of(joint.first(), joint.second()))
                .anyMatch(end -> world.stateOf(end).substance() == body);
    }

    private IllegalStateException refusal(String job, String reason) {
        return new IllegalStateException("body '" + body.name + "' has no " + job + ": " + reason);
    }

    @Override
    public Optional<SolveReport> lastSolve() {
        return solver().flatMap(ImplicitSolver::lastSolve);
    }

    @Override
    public SolveReport solveStatic() {
        return solveStatic(new double[world.dimension * body.slots.length]);
    }

    @Override
    public SolveReport solveStatic(double[] forces) {
        ImplicitSolver.StaticLoads loads = world.forces.withFields(body, withWeight(forces));
        double[] displacements = new double[3 * body.slots.length];
        SolveReport report = requireSolver("static solution").solveStatic(loads, displacements);
        if (!report.converged()) {
            throw refusal("static solution", "its elements and pins cannot balance the loads; " + report);
        }
        world.disturb(body);
        body.stop();
        for (int particle = 0; particle < body.slots.length; particle++) {
            for (int axis = 0; axis < world.dimension; axis++) {
                body.setLocal(particle, axis, body.local(particle, axis) + displacements[3 * particle + axis]);
            }
        }
        world.packs.positionsChanged();
        world.forces.keepFieldForces(body);
        return report;
    }

    private double[] withWeight(double[] forces) {
        int dimension = world.dimension;
        if (forces.length != dimension * body.slots.length) {
            throw new IllegalArgumentException("body '" + body.name + "' needs " + dimension * body.slots.length
                    + " numbers for its forces, but got " + forces.length);
        }
        double[] loads = new double[3 * body.slots.length];
        for (int i = 0; i < forces.length; i++) {
            int particle = i / dimension;
            if (!Double.isFinite(forces[i])) {
                throw new IllegalArgumentException(
                        "the force on particle " + particle + " must be finite, but has " + forces[i]);
            }
            loads[3 * particle + i % dimension] = forces[i]
                    + body.forces.added(3 * particle + i % dimension)
                    + body.mass(particle) * body.spec().gravityScale() * world.gravity.get(i % dimension);
        }
        return loads;
    }

    @Override
    public List<VibrationMode> modes(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("count must be at least 1, but is " + count);
        }
        return requireSolver("modes").modes(count);
    }
}
