package dev.supple.api;

import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * When a material tears. An element tears at the end of the step in which its load passes either threshold.
 *
 * @param strain the stretch, as a share of its first length, at which an edge tears, and the greatest principal elastic strain at which a cell does; volume cells tear by their edges
 * @param force the pull, in N, at which an edge tears
 * @param smoothing the time, in s, over which a load is averaged before the test, so that one jolt does not tear. Default 0
 * @param interiorStrength how many times tougher an element is while no particle of it is on the border or on a crack. Default 1
 * @param maxPerStep the most elements that tear in a step, the most loaded first; one past twice its threshold always does. Default no limit
 * @param minPiece the fewest cells, triangles or segments that a tear may split off. Default 6 tetrahedra, 10 triangles of a sheet, else 3, but 1 for a rope past its force
 */
public record Tearing(
        OptionalDouble strain,
        OptionalDouble force,
        double smoothing,
        double interiorStrength,
        int maxPerStep,
        OptionalInt minPiece) {
    /** No threshold, and the default of all else. */
    public static final Tearing NEVER =
            new Tearing(OptionalDouble.empty(), OptionalDouble.empty(), 0, 1, Integer.MAX_VALUE, OptionalInt.empty());

    /** Checks the arguments. */
    public Tearing {
        strain.ifPresent(value -> Checks.positive("the tear strain", value));
        force.ifPresent(value -> Checks.positive("the tear force", value));
        Checks.notNegative("smoothing", smoothing);
        Checks.positive("interiorStrength", interiorStrength);
        Checks.atLeast("maxPerStep", maxPerStep, 0);
        minPiece.ifPresent(value -> Checks.atLeast("minPiece", value, 1));
    }

    /** Returns tearing at a strain. */
    public static Tearing atStrain(double strain) {
        return NEVER.strain(strain);
    }

    /** Returns tearing at a force, in N. */
    public static Tearing atForce(double force) {
        return NEVER.force(force);
    }

    /** Returns whether either threshold is set. */
    public boolean tears() {
        return strain.isPresent() || force.isPresent();
    }

    /** Returns a copy with this value of {@link #strain()}. */
    public Tearing strain(double strain) {
        return new Tearing(OptionalDouble.of(strain), force, smoothing, interiorStrength, maxPerStep, minPiece);
    }

    /** Returns a copy with this value of {@link #force()}. */
    public Tearing force(double force) {
        return new Tearing(strain, OptionalDouble.of(force), smoothing, interiorStrength, maxPerStep, minPiece);
    }

    /** Returns a copy with this value of {@link #smoothing()}. */
    public Tearing smoothing(double smoothing) {
        return new Tearing(strain, force, smoothing, interiorStrength, maxPerStep, minPiece);
    }

    /** Returns a copy with this value of {@link #interiorStrength()}. */
    public Tearing interiorStrength(double interiorStrength) {
        return new Tearing(strain, force, smoothing, interiorStrength, maxPerStep, minPiece);
    }

    /** Returns a copy with this value of {@link #maxPerStep()}. */
    public Tearing maxPerStep(int maxPerStep) {
        return new Tearing(strain, force, smoothing, interiorStrength, maxPerStep, minPiece);
    }

    /** Returns a copy with this value of {@link #minPiece()}. */
    public Tearing minPiece(int minPiece) {
        return new Tearing(strain, force, smoothing, interiorStrength, maxPerStep, OptionalInt.of(minPiece));
    }
}
