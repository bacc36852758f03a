package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.engine.layout.PackLayout;
import dev.supple.meshing.Fragment;
import dev.supple.numerics.sparse.Gather;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The motion and history of a body that is being torn, on the way to the packs of its pieces. */
final class Transplant {
    private final float[][] motion = new float[6][];
    private final @Nullable Pack pack;
    private final @Nullable Binding binding;
    private final SoftDefinition definition;
    private final int lane;

    /** Must be made before the body leaves its slots. */
    Transplant(SoftState body) {
        pack = body.pack;
        binding = pack == null ? null : pack.lastBinding();
        definition = body.definition;
        lane = body.lane;
        for (int i = 0; i < motion.length; i++) {
            motion[i] = Gather.into(new float[body.slots.length], motionArray(body, i), body.slots);
        }
    }

    private static float[] motionArray(SoftState body, int index) {
        return index < 3 ? body.world.particles.position(index) : body.world.particles.velocity(index - 3);
    }

    /** Settles a piece, which has its definition and pins but no slots, in a pack of its own. */
    void settle(SoftState piece, Fragment fragment) {
        PackKey key = piece.definition.key;
        PackLayout patched = pack != null
                        && pack.layout.suits(fragment.particleSources.length)
                        && pack.key.features().equals(key.features())
                ? pack.layout.patched(key.topology(), fragment)
                : null;
        Pack home = piece.world.packs.packFor(key, patched);
        home.admit(piece);
        piece.pack = home;
        piece.slots = Gather.shifted(home.layout.slotOf, home.firstSlot());
        for (int i = 0; i < motion.length; i++) {
            Gather.move(motion[i], fragment.particleSources, motionArray(piece, i), piece.slots);
        }
        piece.writeMasses();
        if (pack != null) {
            inherit(pack, home, fragment);
        }
    }

    private void inherit(Pack old, Pack home, Fragment fragment) {
        int[] slots = Gather.shifted(Gather.of(old.layout.slotOf, fragment.particleSources), lane);
        Map<ElementKind, int[]> places = new EnumMap<>(ElementKind.class);
        for (ElementKind kind : ElementKind.values()) {
            places.put(
                    kind,
                    old.layout
                            .elements(kind)
                            .placesOf(
                                    fragment.sources(kind), home.key.topology().count(kind), lane));
        }
        home.history.inherit(old.history, lane, kind -> kind == null ? slots : places.getOrDefault(kind, slots));
        if (old.precise.length > 0) {
            home.precise = new double[3][home.slotCount()];
            for (int axis = 0; axis < 3; axis++) {
                for (int particle = 0; particle < slots.length; particle++) {
                    home.precise[axis][home.layout.slotOf[particle]] = old.precise[axis][slots[particle]];
                }
            }
        }
        home.remnant = binding == null
                ? null
                : binding.remnant(lane, definition, home.members.get(0).definition, fragment, places);
    }
}
