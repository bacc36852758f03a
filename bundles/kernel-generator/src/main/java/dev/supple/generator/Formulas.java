package dev.supple.generator;

import java.util.function.Consumer;

/**
 * A family of kernels. From a public class {@code EdgeFormulas} in {@code src/kernels/java} the build generates the
 * class {@code EdgeKernels} in the same package, with one static method for each formula.
 */
public interface Formulas {
    /** Adds this family's formulas. */
    void define(Family family);

    /** Collects named formulas. */
    interface Family {
        /** Adds a formula, which is run once for each combination of the flags that it reads. */
        void add(String methodName, Consumer<Kernel> formula);
    }
}
