package dev.supple.engine.soft;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.MaterialLaw;
import dev.supple.engine.layout.PackLayout;
import dev.supple.engine.layout.Topology;
import dev.supple.engine.service.Providers;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The packs of a world, and which body goes in which. Bodies move only at the start of a step. */
public final class Packs {
    private final WorldState world;
    private final ArrayList<Pack> packs = new ArrayList<>();
    private final ArrayList<Pack> beforeRestore = new ArrayList<>();
    private final Map<Topology, WeakReference<Topology>> topologies = new WeakHashMap<>();

    private boolean placementDue;
    private long stamps;

    /** The revision of the registry at which every pack had its models, or −1. */
    private long providedAt = -1;

    /** Grows whenever loads that were worked out go stale. */
    private long motionStamp;

    public Packs(WorldState world) {
        this.world = world;
    }

    /** Returns the one instance of a topology, so that its layouts are worked out once. */
    public Topology intern(Topology topology) {
        WeakReference<Topology> known = topologies.get(topology);
        Topology same = known == null ? null : known.get();
        if (same != null) {
            return same;
        }
        topologies.put(topology, new WeakReference<>(topology));
        return topology;
    }

    long nextStamp() {
        return ++stamps;
    }

    long motionStamp() {
        return motionStamp;
    }

    /** Says that positions or velocities have changed. */
    public void positionsChanged() {
        motionStamp++;
    }

    void requestPlacement() {
        placementDue = true;
    }

    /** Looks up the models of all packs, and of the bodies that wait for a pack. */
    public void findProviders(Providers providers) {
        long revision = providers.registry.revision();
        if (revision == providedAt && !placementDue) {
            return;
        }
        for (int i = 0; i < packs.size(); i++) {
            packs.get(i).findModels(providers);
        }
        for (int i = 0; placementDue && i < world.bodies.size(); i++) {
            if (world.bodies.get(i) instanceof SoftState body && mustMove(body)) {
                body.definition.key.models().forEach(name -> providers.require(CohesionModel.class, name));
                body.spec().fem().law().ifPresent(name -> providers.require(MaterialLaw.class, name));
            }
        }
        providedAt = providers.isSatisfied() ? revision : -1;
    }

    private static boolean mustMove(SoftState body) {
        Pack pack = body.pack;
        return pack == null
                || !pack.key.equals(body.definition.key)
                || (pack.isShared() && (!body.mayShare() || pack.mustSplit()));
    }

    /** Moves new and changed bodies to their packs, and brings all solvers up to date. */
    public void placeAndBind() {
        for (int i = 0; i < packs.size(); i++) {
            placementDue |= packs.get(i).mustSplit();
        }
        if (placementDue) {
            place();
            placementDue = false;
        }
        refresh();
    }

    public void refresh() {
        for (int i = 0; i < packs.size(); i++) {
            packs.get(i).refresh();
        }
    }

    private void place() {
        Map<PackKey, List<Parcel>> moving = new LinkedHashMap<>();
        for (BodyState state : world.bodies) {
            if (state instanceof SoftState body && mustMove(body)) {
                moving.computeIfAbsent(body.definition.key, key -> new ArrayList<>())
                        .add(lift(body));
            }
        }
        Map<PackKey, List<Pack>> alike = new LinkedHashMap<>();
        for (Pack pack : packs) {
            if (moving.containsKey(pack.key) && !pack.members.isEmpty()) {
                alike.computeIfAbsent(pack.key, key -> new ArrayList<>()).add(pack);
            }
        }
        moving.forEach((key, parcels) -> settle(key, parcels, alike.getOrDefault(key, List.of())));
        packs.removeIf(pack -> pack.members.isEmpty());
        packs.forEach(pack -> pack.findModels(world.providers));
    }

    /** Fills free lanes first, then shares new packs where that pays, taking in bodies of the kind that were alone. */
    private void settle(PackKey key, List<Parcel> parcels, List<Pack> alike) {
        boolean lanesAllowed = key.models().stream()
                .map(name -> world.providers.registry.find(CohesionModel.class, name))
                .allMatch(model -> model != null && model.sharesLanes());
        List<Parcel> sharing = new ArrayList<>();
        for (Parcel parcel : parcels) {
            if (lanesAllowed && parcel.body.mayShare()) {
                sharing.add(parcel);
            } else {
                parcel.unpackIn(newPack(key, false));
            }
        }
        int next = 0;
        for (Pack pack : alike) {
            while (pack.isShared() && pack.members.size() < LANES && next < sharing.size()) {
                sharing.get(next++).unpackIn(pack);
            }
        }
        int worthwhile =
                next == sharing.size() ? Integer.MAX_VALUE : key.topology().bodiesWorthSharing();
        List<SoftState> alone = alike.stream()
                .filter(pack -> !pack.isShared())
                .map(pack -> pack.members.get(0))
                .filter(SoftState::mayShare)
                .toList();
        if (worthwhile <= LANES && sharing.size() - next + alone.size() >= worthwhile) {
            alone.forEach(body -> sharing.add(lift(body)));
        }
        while (next < sharing.size()) {
            int left = Math.min(LANES, sharing.size() - next);
            Pack pack = newPack(key, left >= worthwhile);
            for (int seats = pack.isShared() ? left : 1; seats > 0; seats--) {
                sharing.get(next++).unpackIn(pack);
            }
        }
    }

    private Pack newPack(PackKey key, boolean shared) {
        return listed(new Pack(world, key, shared, null));
    }

    private Pack listed(Pack pack) {
        packs.add(pack);
        return pack;
    }

    private Parcel lift(SoftState body) {
        Parcel parcel = new Parcel(body);
        vacate(body);
        return parcel;
    }

    /** Frees a body's slots. A pack that this empties stays listed until the next placement. */
    private void vacate(SoftState body) {
        Pack pack = body.pack;
        body.pack = null;
        if (pack == null) {
            world.particles.free(body.slots[0], body.slots.length);
            return;
        }
        pack.members.remove(body);
        pack.touch();
        if (pack.members.isEmpty()) {
            pack.unbind();
            world.particles.free(pack.firstSlot(), pack.slotCount());
            return;
        }
        body.stop();
        for (int slot : body.slots) {
            world.particles.mass[slot] = 0;
            world.particles.inverseMass[slot] = 0;
        }
    }

    /** Returns an empty pack for a piece of a torn body, which the next step binds. */
    Pack packFor(PackKey key, @Nullable PackLayout patched) {
        providedAt = -1;
        positionsChanged();
        return listed(new Pack(world, key, false, patched));
    }

    /** Takes a body that is removed or torn out of its pack. */
    public void remove(SoftState body) {
        Pack pack = body.pack;
        vacate(body);
        if (pack != null && pack.members.isEmpty()) {
            packs.remove(pack);
        }
    }

    public void unbindAll() {
        packs.forEach(Pack::unbind);
    }

    public void transfer(StateArchive archive) {
        placementDue = archive.value(placementDue);
        for (int i = 0; archive.isRestoring() && i < packs.size(); i++) {
            packs.get(i).members.clear();
            beforeRestore.add(packs.get(i));
        }
        archive.list(packs);
        for (int i = 0; i < packs.size(); i++) {
            packs.get(i).transfer(archive);
        }
        if (archive.isRestoring()) {
            // Packs that only other snapshots now hold must not keep plug-ins loaded.
            for (int i = 0; i < beforeRestore.size(); i++) {
                if (beforeRestore.get(i).members.isEmpty()) {
                    beforeRestore.get(i).unbind();
                }
            }
            beforeRestore.clear();
            providedAt = -1;
            positionsChanged();
        }
    }
}
