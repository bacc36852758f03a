package dev.supple.constraints;

import dev.supple.generator.Condition;
import dev.supple.generator.Floats;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * The passes over elements that have one measure C and carry the force {@code f = (C + lead · dC/dt) / compliance}. The
 * rate is that of the new velocities and the gradient that of the old positions, which conserves angular momentum.
 * Padding has infinite compliance, and so no force.
 */
final class Spring {
    private final Corners corners;
    private final BiFunction<Corners, Value, Measure> geometry;
    private final Index lanes;
    private final Value rest;
    private final Value compliance;
    private final Floats forces;
    private final Floats cache;
    private final Index cached;
    private final Stepping stepping;
    private final Value lead;
    private final Condition tensionOnly;

    /** Declares the remaining parameters. The rows of {@code coefficients} and {@code cache} are those of {@code Springs}. */
    Spring(Kernel kernel, Corners corners, BiFunction<Corners, Value, Measure> geometry) {
        this.corners = corners;
        this.geometry = geometry;
        lanes = kernel.lanes();
        rest = kernel.floats("rest").load(lanes);
        Floats coefficients = kernel.floats("coefficients");
        compliance = coefficients.load(lanes.times(2));
        forces = kernel.floats("forces");
        cache = kernel.floats("cache");
        cached = lanes.times(2 + (corners.arity - 1) * corners.dimension);
        stepping = Stepping.declare(kernel);
        lead = stepping.lead(coefficients.load(lanes.times(2).row(1)));
        tensionOnly = kernel.floats("tensionOnly").load(lanes).greaterThan(0);
        kernel.takeScratch();
    }

    /** Measures and solves in one pass, starting from no force. */
    void sweep(boolean maySlacken) {
        solve(geometry.apply(corners, rest), rest.constant(0), maySlacken);
    }

    /** A {@link #sweep} for edges, multiplied through by the length so that one division, beside the root, is left. */
    void sweepEdge() {
        Vector side = corners.side(1);
        Value squared = Measure.squaredLength(side);
        Value length = squared.sqrt();
        Value give = stepping.h().mul(lead).mul(corners.inverseMass(0).add(corners.inverseMass(1)));
        Value gain = squared.mul(compliance.add(give)).reciprocal();
        Value forcePerLength = lead.mul(side.dot(corners.sideRate(1)))
                .add(length.sub(rest).mul(length))
                .mul(gain);
        corners.pull(List.of(side), forcePerLength.mul(stepping.h()));
        forces.store(lanes, forcePerLength.mul(length));
    }

    /** Measures into the cache. */
    Measure measure() {
        Measure measure = geometry.apply(corners, rest);
        cache.store(cached, measure.error());
        cache.store(cached.row(1), measure.inverseMass());
        for (int i = 0; i < corners.arity - 1; i++) {
            cache.store(gradient(i), measure.gradients().get(i));
        }
        return measure;
    }

    /** Measures into the cache, and applies the last substep's force. */
    void warmStart() {
        Measure measure = measure();
        Value force = forces.load(lanes).mul(stepping.warmShare(compliance, lead, measure.inverseMass()));
        forces.store(lanes, force);
        corners.pull(measure.gradients(), force.mul(stepping.h()));
    }

    /** Corrects the force, from the cache. */
    void relax(boolean maySlacken) {
        List<Vector> gradients = IntStream.range(0, corners.arity - 1)
                .mapToObj(i -> cache.loadVector(gradient(i), corners.dimension))
                .toList();
        solve(new Measure(cache.load(cached), gradients, cache.load(cached.row(1))), forces.load(lanes), maySlacken);
    }

    private void solve(Measure measure, Value applied, boolean maySlacken) {
        // A slack edge has no damping: it pulls only if it would be taut by the end of the substep.
        Value ahead =
                maySlacken ? tensionOnly.and(measure.error().lessThan(0)).select(lead.min(stepping.h()), lead) : lead;
        Value give = stepping.h().mul(ahead).mul(measure.inverseMass());
        Value wanted = measure.error()
                .add(ahead.mul(corners.rateAlong(measure.gradients())))
                .add(give.mul(applied))
                .div(compliance.add(give));
        Value force = maySlacken ? tensionOnly.select(wanted.max(0), wanted) : wanted;
        forces.store(lanes, force);
        corners.pull(measure.gradients(), force.sub(applied).mul(stepping.h()));
    }

    private Index gradient(int i) {
        return cached.row(2 + i * corners.dimension);
    }
}
