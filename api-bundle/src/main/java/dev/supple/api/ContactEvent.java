package dev.supple.api;

/**
 * Something that happened to a pair in a step.
 *
 * @param kind what happened
 * @param contact the pair; once it has ended it has no points, and its bodies may no longer exist
 */
public record ContactEvent(Kind kind, Contact contact) {
    /** What can happen to a pair. */
    public enum Kind {
        /** The two began to touch, or one entered the other's sensor. */
        STARTED,
        /** They pressed harder than the {@linkplain Surface#forceThreshold threshold} of one of them. */
        FORCE,
        /** They ceased to touch, or one was removed. */
        ENDED
    }
}
