package dev.supple.engine.debug;

import dev.supple.api.DebugLayer;
import dev.supple.api.DebugRenderer;
import dev.supple.api.Lattice;
import dev.supple.api.World;
import java.util.Map;
import java.util.WeakHashMap;

/** Draws the layers of one world. */
public final class DebugGeometry {
    private final Map<Lattice, CellFaces> cellFaces = new WeakHashMap<>();

    /** Hands a renderer one layer. */
    public void draw(World world, DebugLayer layer, DebugRenderer renderer) {
        ElementPainter elements =
                new ElementPainter(renderer, lattice -> cellFaces.computeIfAbsent(lattice, CellFaces::of));
        MarkerPainter markers = new MarkerPainter(renderer);
        switch (layer) {
            case PARTICLES -> world.softBodies().forEach(markers::particles);
            case STRAIN -> world.softBodies().forEach(elements::strain);
            case FORCE -> world.softBodies().forEach(elements::force);
            case STRESS -> world.softBodies().forEach(elements::stress);
            case TEAR_LOAD -> world.softBodies().forEach(elements::tearLoad);
            case PINS -> world.softBodies().forEach(markers::pins);
            case ATTACHMENTS -> world.softBodies().forEach(markers::attachments);
            case JOINTS -> world.joints().forEach(markers::joint);
            case FRAMES -> markers.frames(world);
            case SKELETONS -> world.softBodies().forEach(markers::skinnedPositions);
            case CONTACTS -> world.contacts().all().forEach(markers::contact);
            case CROSSINGS -> world.recovery().tangles().forEach(markers::tangle);
            case INVERTED_CELLS -> world.softBodies().forEach(elements::invertedCells);
            case SLEEP -> markers.sleepers(world);
        }
    }
}
