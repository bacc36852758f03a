package dev.supple.acceptance;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** A cohesion model that holds nothing together, and goes wrong in a chosen way once it is armed. */
final class Saboteur implements CohesionModel {
    enum Trick {
        THROW_IN_BIND,
        THROW_IN_PREPARE,
        THROW_IN_SOLVE,
        OVERFLOW_THE_STACK,
        NAN_IN_SOLVE,
        NAN_IN_ROWS,
        CHANGE_THE_WORLD
    }

    boolean armed;
    Runnable meddling = () -> {};

    private final Trick trick;

    Saboteur(Trick trick) {
        this.trick = trick;
    }

    @Override
    public String name() {
        return "saboteur";
    }

    @Override
    public Set<Feature> features() {
        return EnumSet.allOf(Feature.class);
    }

    private boolean plays(Trick some) {
        return armed && trick == some;
    }

    private void throwIf(Trick some) {
        if (plays(some)) {
            throw new IllegalStateException("sabotage");
        }
    }

    @Override
    public CohesionSolver bind(BodyBatch batch) {
        throwIf(Trick.THROW_IN_BIND);
        return new CohesionSolver() {
            @Override
            public Rows rows() {
                return trick == Trick.NAN_IN_ROWS ? Rows.ALL : Rows.NONE;
            }

            @Override
            public void prepare(double substepSeconds, int substeps, int iterations) {
                throwIf(Trick.THROW_IN_PREPARE);
            }

            @Override
            public void solve(int iteration) {
                throwIf(Trick.THROW_IN_SOLVE);
                if (plays(Trick.OVERFLOW_THE_STACK)) {
                    solve(iteration);
                } else if (plays(Trick.NAN_IN_SOLVE)) {
                    Arrays.fill(
                            batch.particles().velocity(1),
                            batch.firstSlot(),
                            batch.firstSlot() + batch.slotCount(),
                            Float.NaN);
                } else if (plays(Trick.NAN_IN_ROWS)) {
                    Arrays.fill(batch.rows().outsideVelocity(), Double.NaN);
                } else if (plays(Trick.CHANGE_THE_WORLD)) {
                    meddling.run();
                }
            }
        };
    }
}
