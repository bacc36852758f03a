package dev.supple.constraints;

import dev.supple.generator.Condition;
import dev.supple.generator.Floats;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import java.util.List;

/**
 * The passes over elements that have one measure C and carry the force {@code f = (C + lead · dC/dt) / compliance}. The
 * rate is that of the new velocities and the gradient that of the old positions, which conserves angular momentum.
 * Padding has infinite compliance, and so no force.
 *
 * <p>In its turn an element does not yet see what the elements after it will do to its rate. A warm sweep takes that to
 * be what they did in the last substep, which is the difference between the measure that the element then expected and
 * the one that it now finds. This equals a warm start, without a pass to apply the old forces.
 */
final class Spring {
    /** What an element measures. */
    interface Geometry {
        Measure measure(Corners corners, Value rest);
    }

    /** A difference of more than this, in radians, is an angle that has wrapped round or a triangle that has flipped. */
    private static final double GREATEST_DRIFT = 0.5;

    private final Corners corners;
    private final boolean angular;
    private final boolean maySlacken;
    private final Index lanes;
    private final Value rest;
    private final Value compliance;
    private final Floats forces;
    private final Floats cache;
    private final Stepping stepping;
    private final Value lead;
    private final Condition tensionOnly;
    private final Measure measure;

    /** Declares the remaining parameters. The rows of {@code coefficients} and {@code cache} are those of {@code Springs}. */
    Spring(Kernel kernel, Corners corners, Geometry geometry, boolean angular, boolean maySlacken) {
        this.corners = corners;
        this.angular = angular;
        this.maySlacken = maySlacken;
        lanes = kernel.lanes();
        rest = kernel.floats("rest").load(lanes);
        Floats coefficients = kernel.floats("coefficients");
        compliance = coefficients.load(lanes.times(2));
        forces = kernel.floats("forces");
        cache = kernel.floats("cache");
        stepping = Stepping.declare(kernel);
        tensionOnly = kernel.floats("tensionOnly").load(lanes).greaterThan(0);
        kernel.takeScratch();
        measure = geometry.measure(corners, rest);
        Value damped = stepping.lead(coefficients.load(lanes.times(2).row(1)));
        // A slack edge has no damping: it pulls only if it would be taut by the end of the substep.
        lead = maySlacken
                ? tensionOnly.and(measure.error().lessThan(0)).select(damped.min(stepping.h()), damped)
                : damped;
    }

    /** Stores the error, the inverse mass and the gradients. */
    void measure() {
        Index at = lanes.times(2 + (corners.arity - 1) * corners.dimension);
        cache.store(at, measure.error());
        cache.store(at.row(1), measure.inverseMass());
        for (int i = 0; i < corners.arity - 1; i++) {
            cache.store(at.row(2 + i * corners.dimension), measure.gradients().get(i));
        }
    }

    /** Run backward over velocities that start at zero, this finds what a warm sweep expects from the stored forces. */
    void prime() {
        cache.store(expected(), measure.error().sub(rate().mul(stepping.h())));
        cache.store(
                trust(),
                stepping.warmShare(compliance, lead, measure.inverseMass()).div(stepping.h()));
        corners.pull(measure.gradients(), forces.load(lanes).mul(stepping.h()));
    }

    /** The first sweep of a substep, with no regard for the elements to come. */
    void cold() {
        apply(force(rate()), rest.constant(0));
    }

    /** {@link #cold} for plain edges, multiplied through by the length so that one division, beside the root, is left. */
    void coldEdge() {
        Vector side = corners.side(1);
        Value squared = Measure.squaredLength(side);
        Value length = squared.sqrt();
        Value gain = squared.mul(compliance.add(reach().mul(lead))).reciprocal();
        Value forcePerLength = lead.mul(side.dot(corners.sideRate(1)))
                .add(measure.error().mul(length))
                .mul(gain);
        corners.pull(List.of(side), forcePerLength.mul(stepping.h()));
        forces.store(lanes, forcePerLength.mul(length));
    }

    /** The first sweep of a substep. */
    void warm() {
        Value drift = measure.error().sub(cache.load(expected()));
        Value trusted = angular ? drift.abs().lessThan(GREATEST_DRIFT).select(drift, 0) : drift;
        Value force = force(rate().add(trusted.mul(cache.load(trust()))));
        Value next = measure.error().add(rate().sub(reach().mul(force)).mul(stepping.h()));
        apply(force, rest.constant(0));
        cache.store(expected(), next);
    }

    /** A further sweep. */
    void again() {
        Value applied = forces.load(lanes);
        apply(force(rate().add(reach().mul(applied))), applied);
    }

    /** The force that is right if, without it, the measure would grow at {@code freeRate}. */
    private Value force(Value freeRate) {
        Value gain = compliance.add(reach().mul(lead)).reciprocal();
        Value force = measure.error().add(lead.mul(freeRate)).mul(gain);
        return maySlacken ? tensionOnly.select(force.max(0), force) : force;
    }

    private void apply(Value force, Value applied) {
        corners.pull(measure.gradients(), force.sub(applied).mul(stepping.h()));
        forces.store(lanes, force);
    }

    private Value rate() {
        return corners.rateAlong(measure.gradients());
    }

    /** How much a unit of force changes the rate in one substep. */
    private Value reach() {
        return stepping.h().mul(measure.inverseMass());
    }

    private Index expected() {
        return lanes.times(2);
    }

    private Index trust() {
        return expected().row(1);
    }
}
