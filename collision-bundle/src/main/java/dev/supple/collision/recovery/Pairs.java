package dev.supple.collision.recovery;

import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.api.spi.SuspectPair;
import dev.supple.collision.query.SoftSurface;
import dev.supple.numerics.shape.Vector3;

/** What the mechanisms share in reading a pair and adding contacts to it. */
final class Pairs {
    /** Keeps the keys of added contacts apart from those of the pipeline, and so their warm starts. */
    private static final long OF_RECOVERY = 1L << 40;

    private Pairs() {}

    static int sideOf(float weight) {
        return weight > 0 ? 0 : 1;
    }

    /** Returns whether both sides have an inside: the pipeline then knows which way is out for a shallow overlap. */
    static boolean areTwoSolids(SuspectPair pair) {
        return pair.second() != pair.first()
                && pair.first().isOriented()
                && pair.second() instanceof SoftCollidable second
                && second.isOriented();
    }

    /** Adds a contact, still without terms, that pushes one side along a direction until it is a skin clear. */
    static void push(ContactList contacts, int side, int feature, Vector3 direction, double depth, double skin) {
        float sign = side == 0 ? 1 : -1;
        contacts.add(
                OF_RECOVERY * (1 + side) + feature,
                sign * (float) direction.x,
                sign * (float) direction.y,
                sign * (float) direction.z,
                (float) (-depth - skin),
                (float) skin);
    }

    static void addTerm(ContactList contacts, int side, int particle, double weight) {
        if (weight > 1e-6) {
            contacts.addTerm(particle, (float) (side == 0 ? weight : -weight));
        }
    }

    static void addTerms(ContactList contacts, int side, SoftSurface surface, int facet, Vector3 weights) {
        boolean triangle = surface.cornerCount(facet) == 3;
        addTerm(contacts, side, surface.particle(facet, 0), weights.x);
        addTerm(contacts, side, surface.particle(facet, 1), triangle ? weights.y : weights.y + weights.z);
        addTerm(contacts, side, surface.particle(facet, 2), triangle ? weights.z : 0);
    }

    /** Removes those of the first {@code count} contacts that have a marked particle and do not push along a direction. */
    static void dropOpposing(SuspectPair pair, int count, Vector3 direction) {
        ContactList contacts = pair.contacts();
        for (int contact = count - 1; contact >= 0; contact--) {
            boolean marked = false;
            for (int term = 0; term < contacts.termCount(contact); term++) {
                marked |= pair.isMarked(sideOf(contacts.weight(contact, term)), contacts.particle(contact, term));
            }
            double along = direction.x * contacts.normal(contact, 0)
                    + direction.y * contacts.normal(contact, 1)
                    + direction.z * contacts.normal(contact, 2);
            if (marked && along < VolumeNormal.AGREEMENT) {
                contacts.remove(contact);
            }
        }
    }
}
