package dev.supple.api.spi;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Detects or undoes one kind of tangle, by looking at a pair and editing its contacts. The engine shows it a pair with a
 * soft body when one of the two is new or was moved by hand, was tangled when last seen, or has a contact pressed almost through its skin; and
 * now and then besides. Mechanisms run by {@link Stage}, and within a stage by name.
 */
@ConsumerType
public interface RecoveryMechanism extends Service {
    /** When a mechanism runs. */
    enum Stage {
        /** Marks particles and lists crossings. */
        DETECT,
        /** Removes contacts. */
        STAND_DOWN,
        /** Adds contacts. */
        PUSH
    }

    /** Works on pairs for one thread of one world. What it does depends on nothing but the pair that it is given. */
    @ConsumerType
    interface Worker {
        /** Looks at a pair. It should not allocate once warm. */
        void examine(SuspectPair pair);
    }

    /** Returns when it runs. */
    Stage stage();

    /** Returns a worker for a world of 2 or 3 dimensions. */
    Worker newWorker(int dimension);

    /** Returns whether, while it is on, closed bodies have {@linkplain SoftCollidable#hasEdgeContacts edge contacts}. */
    default boolean asksForEdgeContacts() {
        return false;
    }
}
