package dev.supple.constraints;

import dev.supple.generator.Kernel;
import dev.supple.generator.Value;

/** How elements are advanced by a substep of length {@code h}; the other two values are explained in {@code Pace}. */
record Stepping(Value h, Value leastLead, Value warmLimit) {
    /** Very stiff elements bear no more than this limit allows, however many iterations there are. */
    private static final double STIFF_LIMIT = 1.1;

    static Stepping declare(Kernel kernel) {
        return new Stepping(kernel.scalar("h"), kernel.scalar("leastLead"), kernel.scalar("warmLimit"));
    }

    /** The time by which the force looks ahead along the new velocities, which is what damps the element. */
    Value lead(Value dampingTime) {
        return dampingTime.max(leastLead);
    }

    /**
     * The share of the last force to start from. A sweep lets the force of a smooth mode lag behind its target, and the
     * mode grows if that lag exceeds the lead. This share keeps the lag at what it is for (ω h)² = warmLimit; softer
     * elements get all of their force, and so rest exactly where their stiffness says.
     */
    Value warmShare(Value compliance, Value lead, Value inverseMass) {
        Value lag = warmLimit.min(STIFF_LIMIT).mul(lead);
        Value twice = h.add(h);
        // (lag + 2 h · warmLimit / (ω h)²) / (lag + 2 h), with one division that differs from lane to lane.
        return lag.mul(inverseMass)
                .add(compliance.mul(warmLimit.add(warmLimit).div(h)))
                .div(lag.add(twice).mul(inverseMass))
                .min(1);
    }
}
