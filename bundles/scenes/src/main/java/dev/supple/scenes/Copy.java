package dev.supple.scenes;

import dev.supple.api.SoftBody;
import dev.supple.api.Vec;

/**
 * One of the soft bodies made from an entry, whose places are written for the first of them.
 *
 * @param suffix what follows the names that the entry gives
 * @param offset how far it stands from the first
 */
record Copy(SoftBody body, SoftBody first, String suffix, Vec offset) {
    /** Returns a body that is addressed by itself. */
    static Copy only(SoftBody body) {
        return new Copy(body, body, "", Vec.zero(body.lattice().dimension()));
    }

    String name(String given) {
        return given + suffix;
    }

    /** Returns the particles of a region that must not be empty. */
    int[] particles(Node region) {
        return Regions.atLeastOne(region, first);
    }
}
