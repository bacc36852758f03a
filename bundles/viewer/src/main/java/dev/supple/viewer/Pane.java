package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.DebugLayer;
import dev.supple.api.StepReport;
import dev.supple.api.World;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One world on show. */
final class Pane {
    private final World world;
    private @Nullable Bodies bodies;
    private @Nullable Drag drag;
    private @Nullable String failure;
    private Energy energy = Energy.UNMEASURED;

    Pane(World world) {
        this.world = world;
    }

    World world() {
        return world;
    }

    void grab(Message message) {
        release();
        drag = Drag.of(world, message);
    }

    void pull(Message message) {
        if (drag != null) {
            drag.aim(message.point("to", world.dimension()));
        }
    }

    boolean isDragging() {
        return drag != null;
    }

    void release() {
        if (drag != null) {
            drag.release();
            drag = null;
        }
    }

    void beforeStep(double seconds) {
        if (drag != null && !drag.pull(seconds)) {
            release();
        }
    }

    void measureEnergy() {
        energy = Energy.UNMEASURED;
        failure = null;
        attempt(() -> energy = Energy.of(world));
    }

    /** Loads come from plug-ins. When one fails, the page is told so, and still gets its picture. */
    private void attempt(Runnable read) {
        try {
            read.run();
        } catch (RuntimeException | LinkageError cause) {
            failure = "Loads cannot be read: " + cause;
        }
    }

    /** Returns whether bodies have come, gone or changed their shape since the last call. */
    boolean refreshBodies() {
        Bodies before = bodies;
        bodies = new Bodies(world);
        return before == null || !bodies.looksLike(before);
    }

    /** Writes the world as it is, after {@link #refreshBodies}. */
    void capture(FrameRequest request, boolean withBodies, Frame frame, ObjectNode state) {
        if (drag != null && request.dragging()) {
            drag.keepAlive();
        }
        StepReport report = world.lastStep();
        state.put("time", world.time())
                .put("steps", world.stepCount())
                .put("substeps", report.substeps())
                .put("iterations", report.iterations());
        ObjectNode phases = state.putObject("phaseSeconds");
        for (StepReport.Phase phase : StepReport.Phase.values()) {
            phases.put(phase.name().toLowerCase(Locale.ROOT), report.millis(phase) / 1000);
        }
        energy.describe(state.putObject("energy"));
        Bodies shown = Objects.requireNonNull(bodies);
        if (withBodies) {
            shown.describe(frame, state.putObject("bodies"));
        }
        shown.place(frame, state);
        ArrayNode overlays = state.putArray("overlays");
        for (DebugLayer layer : request.layers()) {
            Overlay overlay = new Overlay(request.markerSize());
            attempt(() -> world.debugDraw(layer, overlay));
            overlay.describe(
                    frame, overlays.addObject().put("layer", layer.name()).put("unit", layer.unit()));
        }
        state.put("failure", Troubles.of(world).orElse(failure));
    }
}
