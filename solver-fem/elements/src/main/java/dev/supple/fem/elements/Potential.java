package dev.supple.fem.elements;

import dev.supple.api.spi.Loads;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.NodeGraph;

/** The elements of one kind, as an energy of the positions of the nodes. Damping is an energy of the change in a step. */
interface Potential {
    /** Couples the nodes that {@link #assemble} will. */
    default void couple(NodeGraph.Builder graph) {}

    /** Takes the positions at the start of a step of {@code h} seconds; an infinite one has no damping. */
    void begin(double[] x, double h);

    /** Does the same where the positions are those that were last committed, which may save work. */
    default void resume(double[] x, double h) {
        begin(x, h);
    }

    /** Returns the energy, damping included, and adds its gradient. */
    double evaluate(double[] x, double[] gradient);

    /** Does the same, but an element that would jump from one limit of its force to the other may count as between them. */
    default double evaluateCatching(double[] x, double[] gradient) {
        return evaluate(x, gradient);
    }

    /** Returns the elastic energy at the positions last begun or evaluated. */
    double storedEnergy();

    /** Returns a fingerprint of which elements were slack, or at a limit, when last evaluated. */
    default long yielding() {
        return 0;
    }

    /** Works out the stiffness at the positions last evaluated. */
    default void linearise(Tangent tangent) {}

    /** Adds the stiffness times a vector. */
    void multiply(double[] vector, double[] product);

    /** Adds the stiffness, or a sparser likeness of it, to a matrix. */
    default void assemble(BlockPattern pattern, double[] values) {}

    /** Adds the rough size of the stiffness at each node, in N/m, as of {@link #begin}. */
    void addNodeStiffness(double[] stiffness);

    /** Keeps what the next step needs of the positions last evaluated. */
    default void commit() {}

    /** Adds the forces or stresses of the elements: those last evaluated, or if {@code stepped} any that were committed. */
    default void publish(Loads loads, boolean stepped) {}
}
