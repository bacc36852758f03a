package dev.supple.api;

/**
 * How edges and bending edges keep a stretch or a squeeze, and dihedrals a fold.
 *
 * @param yieldStrain the relative change of length beyond which an edge flows; for a dihedral, the angle in radians
 * @param creep the rate, in 1/s, at which strain beyond the yield becomes permanent; infinity is at once. Default 1
 * @param max the most permanent change of an edge, as a share of its first length. Default 0.5
 * @param flow which way edges flow. Default both
 */
public record EdgePlasticity(double yieldStrain, double creep, double max, Flow flow) {
    /** The loads under which an edge takes a permanent set. */
    public enum Flow {
        /** Squeezed or stretched. */
        BOTH,
        /** Squeezed only: a dent stays, and a stretch springs back. */
        COMPRESSION,
        /** Stretched only. */
        TENSION
    }

    /** Checks the arguments. */
    public EdgePlasticity {
        Checks.positive("yieldStrain", yieldStrain);
        Checks.between("creep", creep, 0, Double.POSITIVE_INFINITY);
        Checks.positive("max", max);
    }

    /** Returns flow beyond a strain, with the defaults. */
    public static EdgePlasticity beyond(double yieldStrain) {
        return new EdgePlasticity(yieldStrain, 1, 0.5, Flow.BOTH);
    }

    /** Returns a copy with this value of {@link #yieldStrain()}. */
    public EdgePlasticity yieldStrain(double yieldStrain) {
        return new EdgePlasticity(yieldStrain, creep, max, flow);
    }

    /** Returns a copy with this value of {@link #creep()}. */
    public EdgePlasticity creep(double creep) {
        return new EdgePlasticity(yieldStrain, creep, max, flow);
    }

    /** Returns a copy with this value of {@link #max()}. */
    public EdgePlasticity max(double max) {
        return new EdgePlasticity(yieldStrain, creep, max, flow);
    }

    /** Returns a copy with this value of {@link #flow()}. */
    public EdgePlasticity flow(Flow flow) {
        return new EdgePlasticity(yieldStrain, creep, max, flow);
    }
}
