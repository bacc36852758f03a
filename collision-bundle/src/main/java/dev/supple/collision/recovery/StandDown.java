package dev.supple.collision.recovery;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.Recovery;
import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.SuspectPair;
import org.osgi.service.component.annotations.Component;

/** Drops the contacts of marked particles, which would keep them where they are, so that they can find their way back. */
@Component(service = RecoveryMechanism.class)
@ServiceProvider(value = RecoveryMechanism.class, resolution = "optional")
public final class StandDown implements RecoveryMechanism {
    @Override
    public String name() {
        return Recovery.STAND_DOWN;
    }

    @Override
    public Stage stage() {
        return Stage.STAND_DOWN;
    }

    @Override
    public Worker newWorker(int dimension) {
        return StandDown::dropTangledContacts;
    }

    private static void dropTangledContacts(SuspectPair pair) {
        if (Pairs.areTwoSolids(pair)) {
            return;
        }
        ContactList contacts = pair.contacts();
        for (int contact = contacts.count() - 1; contact >= 0; contact--) {
            if (isWhollyMarked(pair, contact, 0) || isWhollyMarked(pair, contact, 1)) {
                contacts.remove(contact);
            }
        }
    }

    private static boolean isWhollyMarked(SuspectPair pair, int contact, int side) {
        ContactList contacts = pair.contacts();
        double marked = 0;
        for (int term = 0; term < contacts.termCount(contact); term++) {
            float weight = contacts.weight(contact, term);
            if (Pairs.sideOf(weight) == side && pair.isMarked(side, contacts.particle(contact, term))) {
                marked += Math.abs(weight);
            }
        }
        return marked > 0.99;
    }
}
