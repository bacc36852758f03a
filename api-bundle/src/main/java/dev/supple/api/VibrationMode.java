package dev.supple.api;

import java.util.List;

/**
 * One way in which a body vibrates freely.
 *
 * @param frequency the undamped frequency in Hz; near 0 for a rigid motion of a body that is not held
 * @param shape the displacement of each particle, scaled so that the sum of mass times its square is 1
 */
public record VibrationMode(double frequency, List<Vec> shape) {
    /** Copies the shape. */
    public VibrationMode {
        shape = List.copyOf(shape);
    }
}
