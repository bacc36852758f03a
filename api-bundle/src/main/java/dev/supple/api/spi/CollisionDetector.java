package dev.supple.api.spi;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Finds the contacts of one world. Its answers, and their order, depend on nothing but its arguments; all that it holds
 * is a cache. It should not allocate once warm. The engine applies groups and filters, and keeps forces and events.
 */
@ConsumerType
public interface CollisionDetector {
    /** Takes the pairs that may touch. */
    @ProviderType
    interface PairSink {
        /** Takes the places of two different collidables in the list. */
        void add(int first, int second);
    }

    /** Reports once, in any order, each pair that may touch within {@code seconds} and of which one is moving. */
    void findPairs(List<Collidable> collidables, double seconds, PairSink pairs);

    /**
     * Fills an empty list with the contacts that exist or may come about. Several threads call this at once, for
     * different pairs, which may have a collidable in common.
     *
     * @param second the same as {@code first} for the contacts of a soft body with itself
     * @param minSeconds the list must serve for this long, even if it {@linkplain ContactList#expireAfter expires}
     * @param maxSeconds it need not serve for longer than this
     * @param worker the number of the calling thread, for scratch space
     */
    void findContacts(
            Collidable first,
            Collidable second,
            double minSeconds,
            double maxSeconds,
            ContactList contacts,
            int worker);
}
