package dev.supple.constraints;

import dev.supple.api.ElementKind;
import dev.supple.api.Rotation;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.Loads;
import java.util.List;

/** The elements of one kind in a batch, with the kernels that solve them. */
interface ElementSet {
    /** How a set is solved in the present step.  */
    enum Mode {
        /** So soft that a pass from no force gives the force that it should. */
        LIGHT,
        /** So stiff that a warm start gains little: one pass, from no force. */
        COLD,
        /** A pass for each iteration, of which the first counts on the forces of the last substep. */
        WARM
    }

    ElementKind kind();

    Spectrum spectrum();

    Expectations expectations();

    /** The history arrays that hold the elements' forces or stresses. */
    List<float[]> forces();

    /** All of its history arrays. */
    default List<float[]> history() {
        return forces();
    }

    /** Turns the directions in the history of a body that has been teleported. */
    default void turn(BatchBody body, Rotation rotation) {}

    /** Takes note that history or inverse masses have changed between steps. */
    default void resync() {}

    /** Starts a step. */
    Mode prepare(Field field, float h, int iterations);

    /** Looks at the particles before each substep. */
    default void beforeGravity(Field field) {}

    /** In the mode {@link Mode#WARM}, replays the last forces backward on the velocities, to know what to count on. */
    void prime(Field replay);

    void solve(Field field, int iteration);

    /** Adds the loads, after substeps of length {@code h}. */
    void publish(Field field, double h, Loads loads);
}
