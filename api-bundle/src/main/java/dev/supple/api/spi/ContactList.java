package dev.supple.api.spi;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The contacts between a first and a second {@link Collidable}. If just one is soft, it is the first. A contact keeps two
 * points from closing more than its <i>gap</i> along its <i>normal</i>, the unit vector that pushes the first away from the
 * second. A negative gap is opened, no faster than the recovery pace.
 *
 * <p>The point on a soft side is a weighted sum of particles, given as <i>terms</i>: the first's weights add up to 1 and
 * the second's to −1. A rigid side is touched at the same point, or between two rigid sides at {@link #setPoint}.
 */
@ProviderType
public interface ContactList {
    /** The most terms of one contact, both sides together. */
    int MAX_TERMS = 4;

    /** Returns the number of contacts. */
    int count();

    /**
     * Adds a contact with no terms yet.
     *
     * @param key names a feature. Of the pair's earlier contacts with this key, the most alike hands on its force
     * @param gap the distance between the two points along the normal, less the skin, in metres
     * @param skin the distance at which the two points touch, in metres
     */
    void add(long key, float normalX, float normalY, float normalZ, float gap, float skin);

    /** Adds a term to the last contact: a particle of the first side if the weight is above 0, else of the second. */
    void addTerm(int particle, float weight);

    /** Sets where in the world the last contact is, between two rigid sides, in metres. */
    void setPoint(double x, double y, double z);

    /** Returns the key of a contact. */
    long key(int contact);

    /** Returns one coordinate of the normal of a contact. */
    float normal(int contact, int axis);

    /** Returns the gap of a contact, in metres. */
    float gap(int contact);

    /** Returns the skin of a contact, in metres. */
    float skin(int contact);

    /** Returns the number of terms of a contact. */
    int termCount(int contact);

    /** Returns the particle of a term. */
    int particle(int contact, int term);

    /** Returns the weight of a term. */
    float weight(int contact, int term);

    /** Changes the normal and the gap of a contact. */
    void redirect(int contact, float normalX, float normalY, float normalZ, float gap);

    /** Removes a contact; the last one takes its place. */
    void remove(int contact);

    /**
     * Says that the list goes stale once the sides have moved this far against each other; the engine then asks again,
     * between substeps. Without this call it serves to the end of the step.
     *
     * @param metres the distance
     * @param speed the fastest that they move against each other now, in m/s
     */
    void expireAfter(double metres, double speed);

    /**
     * Says that a list with a soft side has every contact that can come about before the sides have moved this far, in
     * metres, against each other. Until then the engine may keep it for further steps instead of asking again.
     */
    void keepWithin(double metres);
}
