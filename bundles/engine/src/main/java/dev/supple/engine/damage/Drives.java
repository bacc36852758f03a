package dev.supple.engine.damage;

import dev.supple.api.ElementKind;
import dev.supple.api.Link;
import dev.supple.engine.soft.RestShape;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.StateArchive;

/** The lengths that the links of a body are on their way to. */
final class Drives {
    private final SoftState body;

    /** By edge, the target in metres, and the speed in m/s: 0 once it is there. */
    private final double[] targets;

    private final double[] speeds;
    private int moving;

    Drives(SoftState body) {
        this.body = body;
        targets = new double[body.heritage().links().length];
        speeds = new double[targets.length];
        for (int edge = 0; edge < targets.length; edge++) {
            Link link = body.linkAt(edge);
            if (link != null && link.targetLength().isPresent()) {
                set(edge, link.targetLength().getAsDouble(), link.speed());
            }
        }
    }

    void set(int edge, double target, double speed) {
        moving += (speed > 0 ? 1 : 0) - (speeds[edge] > 0 ? 1 : 0);
        targets[edge] = target;
        speeds[edge] = speed;
    }

    void advance(RestShape rest, double seconds) {
        for (int edge = 0; moving > 0 && edge < targets.length; edge++) {
            if (speeds[edge] > 0) {
                double length = rest.natural(ElementKind.EDGE, edge);
                double reach = speeds[edge] * seconds;
                boolean arrives = Math.abs(targets[edge] - length) <= reach;
                rest.drive(edge, arrives ? targets[edge] : length + Math.copySign(reach, targets[edge] - length));
                set(edge, targets[edge], arrives ? 0 : speeds[edge]);
                // A slow ram must not let its body fall asleep.
                body.stillSeconds = 0;
            }
        }
    }

    void inherit(Drives old, int[] edgeSources) {
        for (int edge = 0; edge < targets.length; edge++) {
            boolean driven = edgeSources[edge] < old.targets.length;
            set(edge, driven ? old.targets[edgeSources[edge]] : 0, driven ? old.speeds[edgeSources[edge]] : 0);
        }
    }

    void transfer(StateArchive archive) {
        moving = archive.value(moving);
        archive.array(targets, targets.length);
        archive.array(speeds, speeds.length);
    }
}
