package dev.supple.api;

/** Argument checks whose messages name the argument, its value and what was expected. */
final class Checks {
    private Checks() {}

    static double finite(String name, double value) {
        return require(Double.isFinite(value), name, "a finite number", value);
    }

    static double positive(String name, double value) {
        return require(value > 0 && Double.isFinite(value), name, "finite and above 0", value);
    }

    static double notNegative(String name, double value) {
        return require(value >= 0 && Double.isFinite(value), name, "finite and at least 0", value);
    }

    static double between(String name, double value, double lowest, double highest) {
        if (!(value >= lowest && value <= highest)) {
            throw new IllegalArgumentException(
                    name + " must be from " + lowest + " to " + highest + ", but is " + value);
        }
        return value;
    }

    static int atLeast(String name, int value, int lowest) {
        if (value < lowest) {
            throw new IllegalArgumentException(name + " must be at least " + lowest + ", but is " + value);
        }
        return value;
    }

    static int between(String name, int value, int lowest, int highest) {
        if (value < lowest || value > highest) {
            throw new IllegalArgumentException(
                    name + " must be from " + lowest + " to " + highest + ", but is " + value);
        }
        return value;
    }

    static int dimension(int dimension) {
        return between("dimension", dimension, 2, 3);
    }

    static void sameDimension(String name, int actual, int expected) {
        if (actual != expected) {
            throw new IllegalArgumentException(name + " must be " + expected + "D, but is " + actual + "D");
        }
    }

    static double[] points(String kind, int dimension, double[] positions) {
        if (positions.length == 0 || positions.length % dimension(dimension) != 0) {
            throw new IllegalArgumentException("positions must hold " + dimension + " numbers for each of at least one "
                    + kind + ", but holds " + positions.length);
        }
        for (int i = 0; i < positions.length; i++) {
            if (!Double.isFinite(positions[i])) {
                finite("the position of " + kind + " " + i / dimension, positions[i]);
            }
        }
        return positions;
    }

    static String notBlank(String name, String value) {
        if (value.isBlank()) {
            throw new IllegalArgumentException(name + " must not be blank");
        }
        return value;
    }

    private static double require(boolean holds, String name, String expected, double value) {
        if (!holds) {
            throw new IllegalArgumentException(name + " must be " + expected + ", but is " + value);
        }
        return value;
    }
}
