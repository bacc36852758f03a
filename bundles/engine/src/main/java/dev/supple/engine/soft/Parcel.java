package dev.supple.engine.soft;

import java.util.Arrays;
import java.util.List;

/** A body's positions, velocities and history in the user's numbering, on the way from one layout to another. */
final class Parcel {
    final SoftState body;
    private final double[][] positions;
    private final float[][] velocities;
    private final List<History.Channel> history;
    private final boolean precise;

    Parcel(SoftState body) {
        this.body = body;
        positions = new double[body.world.dimension][body.slots.length];
        velocities = new float[body.world.dimension][body.slots.length];
        precise = body.pack != null && body.pack.precise.length > 0;
        for (int axis = 0; axis < positions.length; axis++) {
            for (int particle = 0; particle < body.slots.length; particle++) {
                double now = body.local(particle, axis);
                double rest = body.lattice().coordinate(particle, axis) - body.origin[axis];
                // A float's rounding would strain steel; a particle that has not moved starts exactly at rest.
                positions[axis][particle] = !precise && (float) rest == now ? rest : now;
                velocities[axis][particle] = body.world.particles.velocity(axis)[body.slots[particle]];
            }
        }
        history = body.pack == null ? List.of() : body.pack.history.extract(body.lane);
    }

    /** Settles the body, which has left its old slots, in a free lane of a pack. */
    void unpackIn(Pack pack) {
        if (precise) {
            // The new solver may want them too; if not, binding drops them.
            pack.precisePositions(0);
        }
        int lane = pack.admit(body);
        body.pack = pack;
        body.slots = Arrays.stream(pack.layout.slotOf)
                .map(slot -> pack.firstSlot() + slot + lane)
                .toArray();
        writePositions();
        for (int axis = 0; axis < velocities.length; axis++) {
            for (int particle = 0; particle < body.slots.length; particle++) {
                body.world.particles.velocity(axis)[body.slots[particle]] =
                        pack.isHeld() ? 0 : velocities[axis][particle];
            }
        }
        body.writeMasses();
        pack.history.insert(lane, history);
    }

    void writePositions() {
        for (int axis = 0; axis < positions.length; axis++) {
            for (int particle = 0; particle < body.slots.length; particle++) {
                body.setLocal(particle, axis, positions[axis][particle]);
            }
        }
    }
}
