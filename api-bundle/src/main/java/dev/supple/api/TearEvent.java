package dev.supple.api;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * What one step, or one call, tore in one body.
 *
 * @param body the body that tore, which keeps the largest piece
 * @param step the number of steps that the world had finished by then
 * @param breaks what gave way, the most loaded first; never empty
 * @param pieces what the body is now, itself first
 */
public record TearEvent(SoftBody body, long step, List<Break> breaks, List<Piece> pieces) {
    /** Copies the lists. */
    public TearEvent {
        breaks = List.copyOf(breaks);
        pieces = List.copyOf(pieces);
    }

    /** Why something gave way. */
    public enum Cause {
        /** It was stretched too far. */
        STRAIN,
        /** It carried too great a force. */
        FORCE,
        /** Another link of its break group broke. */
        BREAK_GROUP,
        /** The program asked. */
        REQUEST,
        /** A blade. */
        CUT,
        /** The program {@linkplain SoftParticles#remove removed} its particles. */
        REMOVAL
    }

    /**
     * One element that gave way, or that lies on a cut.
     *
     * @param kind its kind
     * @param element its number before the tear; −1 where particles were removed that were in no element
     * @param cause why
     * @param position its centre, in metres
     * @param load its load as a share of its threshold
     * @param force the force in an edge, in N, if it has a threshold of force; else 0
     * @param link its number among the links of a structure, if it is one
     */
    public record Break(
            ElementKind kind, int element, Cause cause, Vec position, double load, double force, OptionalInt link) {}

    /**
     * One body after the tear.
     *
     * @param body the body
     * @param sources for each of its particles, the particle before the tear that it is, or is a copy of
     */
    public record Piece(SoftBody body, List<Integer> sources) {
        /** Copies the list. */
        public Piece {
            sources = List.copyOf(sources);
        }
    }

    /** A particle of a body. */
    public record Destination(SoftBody body, int particle) {}

    /** Returns why the first element gave way. */
    public Cause cause() {
        return breaks.get(0).cause();
    }

    /** Returns where the first element gave way. */
    public Vec position() {
        return breaks.get(0).position();
    }

    /** Returns what a particle has become: one particle, one on each side of a crack, or none if it was removed. It searches all pieces. */
    public List<Destination> destinations(int particle) {
        List<Destination> found = new ArrayList<>();
        for (Piece piece : pieces) {
            for (int index = 0; index < piece.sources().size(); index++) {
                if (piece.sources().get(index) == particle) {
                    found.add(new Destination(piece.body(), index));
                }
            }
        }
        return found;
    }
}
