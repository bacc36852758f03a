package dev.supple.engine.damage;

import dev.supple.api.Diagnostics;
import dev.supple.api.ElementKind;
import dev.supple.api.SoftBody;
import dev.supple.engine.soft.SoftState;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws up the report on a body's health. */
public final class Diagnosis {
    private Diagnosis() {}

    public static Diagnostics of(SoftState state) {
        SoftBody body = state.handle();
        double[] loads = Stream.of(ElementKind.EDGE, ElementKind.CELL)
                .flatMapToDouble(kind -> IntStream.range(0, state.lattice().count(kind))
                        .mapToDouble(element -> state.wear == null ? 0 : state.wear.load(kind, element)))
                .toArray();
        double restVolume = body.restVolume();
        return new Diagnostics(
                (int) IntStream.range(0, state.lattice().count(ElementKind.CELL))
                        .filter(cell -> state.geometry().measure(ElementKind.CELL, cell) < 0)
                        .count(),
                (int) state.world.damage.tangles.get().stream()
                        .filter(tangle ->
                                tangle.first().equals(body) || tangle.second().equals(body))
                        .count(),
                (int) Arrays.stream(loads).filter(load -> load > 0.5).count(),
                Arrays.stream(loads).max().orElse(0),
                (int) IntStream.range(0, body.particleCount())
                        .filter(state.pins()::isPinned)
                        .count(),
                body.attachments().all().size(),
                restVolume == 0 ? 1 : body.volume() / restVolume,
                body.dents().depth());
    }
}
