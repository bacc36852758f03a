package dev.supple.api.spi;

import org.osgi.annotation.versioning.ProviderType;

/**
 * A pair that may be tangled, with what the {@linkplain RecoveryMechanism mechanisms} before this one have found. Side 0
 * is the first body and side 1 the second; for a body against itself the two sides share their marks.
 */
@ProviderType
public interface SuspectPair {
    /** Returns the soft body. */
    SoftCollidable first();

    /** Returns a collider, another soft body or the first again. */
    Collidable second();

    /** Returns the contacts that the pipeline found, as earlier mechanisms have left them. */
    ContactList contacts();

    /** Returns whether the pair was tangled when it was last examined. */
    boolean wasTangled();

    /** Says that the pair is tangled: it is listed for the user, and examined again in the next step. */
    void reportTangle();

    /** Says that a particle is on the wrong side of something, and reports the tangle. */
    void mark(int side, int particle);

    /** Returns whether a particle has been marked. */
    boolean isMarked(int side, int particle);

    /**
     * Lists an edge that passes through a surface element of the other side, and reports the tangle.
     *
     * @param side the side that has the edge
     * @param from the particle at one end: the one on the wrong side, if only one is marked
     * @param to the particle at the other end
     * @param element the number of the {@link dev.supple.api.ElementKind#SURFACE} element
     */
    void addCrossing(int side, int from, int to, int element);

    /** Returns the number of crossings listed. */
    int crossingCount();

    /** Returns the side that has the edge of a crossing. */
    int crossingSide(int crossing);

    /** Returns the particle at end 0 or 1 of the edge of a crossing. */
    int crossingEnd(int crossing, int end);

    /** Returns the surface element of a crossing. */
    int crossingElement(int crossing);
}
