package dev.supple.collision.pipeline;

import dev.supple.api.spi.ContactList;
import dev.supple.numerics.shape.Vector3;

/** Keeps one contact for each direction in which a feature is pushed. */
final class Directions {
    /** The cosine of 6°. */
    private static final double ALIKE = 0.9945;

    private Directions() {}

    /**
     * Adds a contact, unless one from {@code start} on has nearly its normal and no wider a gap; one with a wider gap goes.
     * Returns whether it was added.
     */
    static boolean addDistinct(ContactList contacts, int start, long key, Vector3 normal, double gap, double skin) {
        for (int i = contacts.count() - 1; i >= start; i--) {
            if (normal.x * contacts.normal(i, 0) + normal.y * contacts.normal(i, 1) + normal.z * contacts.normal(i, 2)
                    > ALIKE) {
                if (contacts.gap(i) <= (float) gap) {
                    return false;
                }
                contacts.remove(i);
            }
        }
        contacts.add(key, (float) normal.x, (float) normal.y, (float) normal.z, (float) gap, (float) skin);
        return true;
    }
}
