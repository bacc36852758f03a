package dev.supple.api;

/**
 * How elastic cells keep a dent. The flow keeps each cell's volume, and an inverted cell never flows.
 *
 * @param yieldStrain the strain beyond which a cell flows: the Frobenius norm of the part that changes shape
 * @param creep the rate, in 1/s, at which strain beyond the yield becomes permanent; infinity is at once. Default 1
 * @param max the most permanent strain, as the Frobenius norm of the plastic stretch less the identity. Default 1
 */
public record CellPlasticity(double yieldStrain, double creep, double max) {
    /** Checks the arguments. */
    public CellPlasticity {
        Checks.positive("yieldStrain", yieldStrain);
        Checks.between("creep", creep, 0, Double.POSITIVE_INFINITY);
        Checks.positive("max", max);
    }

    /** Returns flow beyond a strain, with the defaults. */
    public static CellPlasticity beyond(double yieldStrain) {
        return new CellPlasticity(yieldStrain, 1, 1);
    }

    /** Returns a copy with this value of {@link #yieldStrain()}. */
    public CellPlasticity yieldStrain(double yieldStrain) {
        return new CellPlasticity(yieldStrain, creep, max);
    }

    /** Returns a copy with this value of {@link #creep()}. */
    public CellPlasticity creep(double creep) {
        return new CellPlasticity(yieldStrain, creep, max);
    }

    /** Returns a copy with this value of {@link #max()}. */
    public CellPlasticity max(double max) {
        return new CellPlasticity(yieldStrain, creep, max);
    }
}
