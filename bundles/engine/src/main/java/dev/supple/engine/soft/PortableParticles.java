package dev.supple.engine.soft;

import dev.supple.engine.state.StateArchive;
import java.util.Arrays;
import java.util.List;

/** Transfers a body's particles and its solvers' history in the user's numbering, whatever slots they have. */
final class PortableParticles {
    private PortableParticles() {}

    /** The body has its definition, pack and lane by now. */
    static void transfer(SoftState body, StateArchive archive) {
        ParticleStore store = body.world.particles;
        Pack pack = body.pack;
        if (archive.isRestoring()) {
            int[] slots = new int[body.lattice().particleCount()];
            int first = pack == null ? store.allocate(slots.length) : pack.firstSlot() + body.lane;
            Arrays.setAll(slots, particle -> first + (pack == null ? particle : pack.layout.slotOf[particle]));
            body.slots = slots;
        }
        for (float[] array :
                List.of(store.x, store.y, store.z, store.vx, store.vy, store.vz, store.inverseMass, store.mass)) {
            transfer(array, body.slots, 0, archive);
        }
        if (pack != null) {
            transferPrecise(body, pack, archive);
            pack.history.transfer(body.lane, archive);
        }
    }

    /** Transfers the values at some places of an array. */
    static void transfer(float[] array, int[] places, int offset, StateArchive archive) {
        float[] values = new float[places.length];
        for (int i = 0; i < places.length; i++) {
            values[i] = array[places[i] + offset];
        }
        archive.array(values, values.length);
        for (int i = 0; i < places.length; i++) {
            array[places[i] + offset] = values[i];
        }
    }

    private static void transferPrecise(SoftState body, Pack pack, StateArchive archive) {
        if (archive.value(pack.precise.length > 0) && pack.precise.length == 0) {
            pack.precise = new double[3][pack.slotCount()];
        }
        for (double[] axis : pack.precise) {
            for (int slot : body.slots) {
                axis[slot - pack.firstSlot()] = archive.value(axis[slot - pack.firstSlot()]);
            }
        }
    }
}
