package dev.supple.conformance;

import java.util.function.Supplier;

/** One property of a service, tried on one body. */
public final class Check {
    private final String property;
    private final String body;
    private final Supplier<Verdict> experiment;

    Check(String property, String body, Supplier<Verdict> experiment) {
        this.property = property;
        this.body = body;
        this.experiment = experiment;
    }

    /** Returns what is checked, such as "momentum". */
    public String property() {
        return property;
    }

    /** Runs the check. What the service throws is a failure, not an exception. */
    public Verdict run() {
        try {
            return experiment.get();
        } catch (RuntimeException | LinkageError failure) {
            return new Verdict(false, failure.toString());
        }
    }

    /** Returns the property and the body. */
    @Override
    public String toString() {
        return property + ", " + body;
    }
}
