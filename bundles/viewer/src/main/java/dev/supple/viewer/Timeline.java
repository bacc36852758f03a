package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.World;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Snapshots of the recent past of worlds that step together, to go back to. */
final class Timeline {
    static final int STEPS_KEPT = 720;

    private static final int MOST_MOMENTS = 180;

    /** Bounds the memory, and the time spent saving: a larger scene keeps fewer moments, further apart. */
    private static final int MOST_PARTICLES_KEPT = 1_000_000;

    private static final int PARTICLES_LIKE_A_RIGID_BODY = 10;

    private final List<World> worlds;
    private final int capacity;
    private final Deque<List<Snapshot>> moments = new ArrayDeque<>();

    Timeline(List<World> worlds) {
        this.worlds = worlds;
        long size = 1;
        for (World world : worlds) {
            size += world.softBodies().stream()
                    .mapToLong(SoftBody::particleCount)
                    .sum();
            size += (long) PARTICLES_LIKE_A_RIGID_BODY * world.rigidBodies().size();
        }
        capacity = (int) Math.min(MOST_MOMENTS, MOST_PARTICLES_KEPT / size);
    }

    /** Forgets the future that a rewind has left, and keeps the present if it is due and fit to return to. */
    void beforeStep(boolean fitToKeep) {
        while (!moments.isEmpty() && stepOf(moments.getLast()) > now()) {
            moments.removeLast();
        }
        if (fitToKeep
                && capacity > 1
                && (moments.isEmpty() || now() - stepOf(moments.getLast()) >= STEPS_KEPT / capacity)) {
            keep();
        }
    }

    /** Goes to the kept moment that is nearest to a step. Until the next step, it can go forward again. */
    void goTo(long step) {
        if (moments.isEmpty()) {
            throw new IllegalArgumentException("there is no earlier moment to go to");
        }
        if (now() > stepOf(moments.getLast())) {
            keep();
        }
        List<Snapshot> nearest = moments.stream()
                .min(Comparator.comparingLong(moment -> Math.abs(stepOf(moment) - step)))
                .orElseThrow();
        for (int i = 0; i < worlds.size(); i++) {
            worlds.get(i).restore(nearest.get(i));
        }
    }

    void describe(ObjectNode target) {
        target.put("first", moments.isEmpty() ? now() : stepOf(moments.getFirst()))
                .put("last", moments.isEmpty() ? now() : Math.max(now(), stepOf(moments.getLast())));
    }

    private void keep() {
        if (moments.size() < capacity) {
            moments.add(worlds.stream().map(World::save).toList());
            return;
        }
        List<Snapshot> oldest = moments.removeFirst();
        for (int i = 0; i < worlds.size(); i++) {
            worlds.get(i).save(oldest.get(i));
        }
        moments.add(oldest);
    }

    private long now() {
        return worlds.get(0).stepCount();
    }

    private static long stepOf(List<Snapshot> moment) {
        return moment.get(0).stepCount();
    }
}
