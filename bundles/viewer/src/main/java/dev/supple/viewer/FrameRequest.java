package dev.supple.viewer;

import dev.supple.api.DebugLayer;
import java.util.List;

/**
 * What one page wants in its next frame.
 *
 * @param revision that of the frame it has; the request waits for a newer one
 * @param structure that of the bodies it has built; they are sent again when it is stale
 * @param layers its overlays
 * @param markerSize the length of normals and axes, in metres
 * @param body the id of the soft body whose settings it shows, or −1
 * @param dragging whether its user holds a body
 * @param madeAt when it came, by {@link System#nanoTime}
 */
record FrameRequest(
        long revision,
        long structure,
        List<DebugLayer> layers,
        double markerSize,
        long body,
        boolean dragging,
        long madeAt) {
    /** A world that does not step is still sent this often, for the page may want other overlays or another body. */
    private static final long REPEAT_NANOS = 150_000_000;

    static FrameRequest of(Message message) {
        return new FrameRequest(
                message.counter("revision"),
                message.counter("structure"),
                message.has("layers")
                        ? message.texts("layers").stream()
                                .distinct()
                                .map(DebugLayer::valueOf)
                                .toList()
                        : List.of(),
                message.has("markerSize") ? message.number("markerSize", 0, Float.MAX_VALUE) : 0,
                message.counter("body"),
                message.flag("dragging"),
                System.nanoTime());
    }

    boolean isReady(long latestRevision) {
        return revision != latestRevision || System.nanoTime() - madeAt > REPEAT_NANOS;
    }
}
