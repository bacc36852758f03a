package dev.supple.shapematching;

import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Loads;
import dev.supple.api.spi.ShapeGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Matches the shapes of a batch. It has no history: each substep fits the shapes afresh. */
final class ShapeSolver implements CohesionSolver {
    /** Substeps a second: the least that free flight needs, and the most spent on a stiff spring. */
    private static final double LEAST_RATE = 240;

    private static final double GREATEST_RATE = 960;

    private final Matcher[] matchers;
    private final double rate;

    ShapeSolver(BodyBatch batch) {
        List<Matcher> all = new ArrayList<>();
        List<Shape> wholeBodies = new ArrayList<>();
        int[] cover = new int[batch.slotCount()];
        for (BatchBody body : batch.bodies()) {
            for (ShapeGroup group : body.shapeGroups()) {
                Shape shape = new Shape(batch, body, group);
                Arrays.stream(shape.localSlots).forEach(slot -> cover[slot]++);
                if (batch.isShared()
                        || (wholeBodies.isEmpty()
                                && shape.localSlots.length == body.lattice().particleCount())) {
                    wholeBodies.add(shape);
                } else {
                    all.add(Matcher.gathering(batch, shape));
                }
            }
        }
        if (!wholeBodies.isEmpty()) {
            all.add(0, Matcher.inPlace(batch, wholeBodies));
        }
        matchers = all.toArray(Matcher[]::new);
        int overlap = Arrays.stream(cover).max().orElse(1);
        all.forEach(matcher -> matcher.overlap = overlap);
        double needed = all.stream().mapToDouble(Matcher::resolvingRate).max().orElse(0);
        rate = Math.max(LEAST_RATE, Math.min(GREATEST_RATE, needed));
    }

    @Override
    public int requiredSubsteps(double stepSeconds) {
        return (int) Math.max(1, Math.ceil(rate * stepSeconds - 0.01));
    }

    @Override
    public void prepare(double substepSeconds, int substeps, int iterations) {
        for (Matcher matcher : matchers) {
            matcher.prepare(substepSeconds);
        }
    }

    @Override
    public void beginSubstep() {
        for (Matcher matcher : matchers) {
            matcher.fitAndPull();
        }
    }

    /** One pass solves a shape exactly, so later iterations have nothing to add. */
    @Override
    public void solve(int iteration) {
        for (int i = 0; iteration == 0 && i < matchers.length; i++) {
            matchers[i].damp();
        }
    }

    @Override
    public void publishLoads(Loads loads) {
        for (Matcher matcher : matchers) {
            matcher.publish(loads);
        }
    }

    @Override
    public boolean resync() {
        return true;
    }
}
