package dev.supple.acceptance.fem;

/** A result beside what theory says it should be; the tolerance is a share of the latter. */
record Check(String quantity, String unit, double theory, double tolerance, double result) {
    boolean holds() {
        return Math.abs(result - theory) <= tolerance * Math.abs(theory);
    }
}
