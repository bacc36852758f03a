package dev.supple.constraints;

import dev.supple.generator.Floats;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;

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
    private final boolean limited;
    private final Index lanes;
    private final Value rest;
    private final Value compliance;
    private final Floats forces;
    private final Floats cache;
    private final Stepping stepping;
    private final Value lead;
    /** 0, or for an explicit cold sweep one over the most feedback that an element may have. */
    private final Value explicitness;

    private final Value leastForce;
    private final Value greatestForce;
    private final Measure measure;

    /** Declares the remaining parameters. The rows of {@code coefficients} and {@code cache} are those of {@code Springs}. */
    Spring(Kernel kernel, Corners corners, Geometry geometry, boolean angular, boolean limited) {
        this.corners = corners;
        this.angular = angular;
        this.limited = limited;
        lanes = kernel.lanes();
        rest = kernel.floats("rest").load(lanes);
        Floats coefficients = kernel.floats("coefficients");
        compliance = coefficients.load(lanes.times(2));
        forces = kernel.floats("forces");
        cache = kernel.floats("cache");
        stepping = Stepping.declare(kernel);
        explicitness = kernel.scalar("explicitness");
        leastForce = kernel.floats("leastForce").load(lanes);
        greatestForce = kernel.floats("greatestForce").load(lanes);
        kernel.takeScratch();
        measure = geometry.measure(corners, rest);
        Value damped = stepping.lead(coefficients.load(lanes.times(2).row(1)));
        // A slack edge has no damping: it pulls only if it would be taut by the end of the substep.
        lead = limited
                ? leastForce
                        .equalTo(rest.constant(0))
                        .and(measure.error().lessThan(0))
                        .select(damped.min(stepping.h()), damped)
                : damped;
    }

    /** Stores the error, the inverse mass and the gradients. */
    void measure() {
        Index at = lanes.times(2 + (corners.arity - 1) * corners.dimension);
        cache.store(at, measure.error());
        cache.store(at.row(1), measure.inverseMass());
        for (int i = 0; i < corners.arity - 1; i++) {
            cache.store(
                    at.row(2 + i * corners.dimension),
                    measure.gradients().get(i).mul(measure.scale()));
        }
    }

    /** Run backward over velocities that start at zero, this finds what a warm sweep expects from the stored forces. */
    void prime() {
        cache.store(expected(), measure.value().sub(rate().mul(stepping.h())));
        if (hasSteadyMass()) {
            cache.store(trust(), presentTrust());
        }
        pull(forces.load(lanes));
    }

    /** The first sweep of a substep, with no regard for the elements to come. */
    void cold() {
        apply(force(rate(), coldGain()), rest.constant(0));
    }

    /** Stores the impulse that {@link #cold} would give for a unit of error, and the lead. */
    void tune() {
        cache.store(tuned(), Vector.of(coldGain().mul(stepping.h()), lead));
    }

    /** The same as {@link #cold} in a quarter fewer operations, for edges whose gain is as {@link #tune} left it. */
    void coldTuned() {
        Vector gainAndLead = cache.loadVector(tuned(), 2);
        Value impulsePerLength = measure.error()
                .mul(measure.value())
                .add(corners.rateAlong(measure.gradients()).mul(gainAndLead.get(1)))
                .mul(gainAndLead.get(0))
                .div(Measure.squaredLength(corners.side(1)));
        corners.pull(measure.gradients(), impulsePerLength);
        forces.store(
                lanes, impulsePerLength.mul(measure.value()).mul(stepping.h().reciprocal()));
    }

    /** The first sweep of a substep. */
    void warm() {
        Value drift = measure.value().sub(cache.load(expected()));
        Value trusted = angular ? drift.abs().lessThan(GREATEST_DRIFT).select(drift, 0) : drift;
        Value force = force(rate().add(trusted.mul(hasSteadyMass() ? cache.load(trust()) : presentTrust())), gain());
        Value next = measure.value().add(rate().sub(reach().mul(force)).mul(stepping.h()));
        apply(force, rest.constant(0));
        cache.store(expected(), next);
    }

    /** A further sweep. */
    void again() {
        Value applied = forces.load(lanes);
        apply(force(rate().add(reach().mul(applied)), gain()), applied);
    }

    /** The force that is right if, without it, the measure would grow at {@code freeRate}. */
    private Value force(Value freeRate, Value gain) {
        Value force = measure.error().add(lead.mul(freeRate)).mul(gain);
        return limited ? force.max(leastForce).min(greatestForce) : force;
    }

    /** Only a plain edge has the same inverse mass and lead in every shape. */
    private boolean hasSteadyMass() {
        return corners.arity == 2 && !limited;
    }

    private Value presentTrust() {
        return stepping.warmShare(compliance, lead, measure.inverseMass())
                .mul(stepping.h().reciprocal());
    }

    private Value gain() {
        return compliance.add(reach().mul(lead)).reciprocal();
    }

    private Value coldGain() {
        Value own = reach().mul(lead);
        return explicitness
                .equalTo(own.constant(0))
                .select(compliance.add(own), compliance.max(own.mul(explicitness)))
                .reciprocal();
    }

    private void apply(Value force, Value applied) {
        pull(force.sub(applied));
        forces.store(lanes, force);
    }

    private void pull(Value force) {
        corners.pull(measure.gradients(), force.mul(stepping.h().mul(measure.scale())));
    }

    private Value rate() {
        return corners.rateAlong(measure.gradients()).mul(measure.scale());
    }

    /** How much a unit of force changes the rate in one substep. */
    private Value reach() {
        return stepping.h().mul(measure.inverseMass());
    }

    private Index tuned() {
        return lanes.times(2);
    }

    private Index expected() {
        return lanes.times(2);
    }

    private Index trust() {
        return expected().row(1);
    }
}
