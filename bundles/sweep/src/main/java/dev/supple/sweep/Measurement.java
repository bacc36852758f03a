package dev.supple.sweep;

import java.util.List;

/**
 * What one run gave. It is stored as JSON.
 *
 * @param problem why the run has no figures, or empty
 * @param times the simulated times, in s, at which it was compared with its reference
 * @param errors at each of those, the root mean square distance of its particles from the reference's, in m
 */
record Measurement(String problem, double millisPerStep, String stateHash, List<Double> times, List<Double> errors) {
    static Measurement failed(String problem) {
        return new Measurement(problem, 0, "", List.of(), List.of());
    }

    boolean succeeded() {
        return problem.isEmpty();
    }

    double meanError() {
        return errors.stream().mapToDouble(Double::doubleValue).average().orElse(0);
    }

    double finalError() {
        return errors.isEmpty() ? 0 : errors.get(errors.size() - 1);
    }
}
