package dev.supple.api;

import java.util.List;

/**
 * Two bodies that lie through or inside each other, or one that lies through itself.
 *
 * @param first a soft body
 * @param second the other body, or the same one
 * @param firstParticles the particles of the first that are on the wrong side of something, or in an inverted cell
 * @param secondParticles those of the second; empty if it is rigid, or the same body
 */
public record Tangle(Body first, Body second, List<Integer> firstParticles, List<Integer> secondParticles) {
    /** Copies the lists. */
    public Tangle {
        firstParticles = List.copyOf(firstParticles);
        secondParticles = List.copyOf(secondParticles);
    }
}
