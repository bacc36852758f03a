package dev.supple.constraints;

import dev.supple.generator.Formulas;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;

/**
 * The passes of {@link Spring} for each kind of element. All take the same arguments, whether or not they need them, so
 * that the solver can treat them alike.
 */
public final class SpringFormulas implements Formulas {
    @Override
    public void define(Family family) {
        addKind(family, "Edges", dimension -> 2, Measure::length);
        addKind(family, "Volumes", dimension -> dimension + 1, Measure::volume);
        addKind(family, "Dihedrals", dimension -> 4, Measure::angle);
    }

    private static void addKind(
            Family family, String kind, IntUnaryOperator arity, BiFunction<Corners, Value, Measure> geometry) {
        BiConsumer<String, Pass> add = (name, pass) -> family.add(name + kind, kernel -> {
            int dimension = kind.equals("Dihedrals") ? fixed(kernel) : kernel.dimension();
            Spring spring = new Spring(kernel, new Corners(kernel, dimension, arity.applyAsInt(dimension)), geometry);
            pass.run(kernel, spring);
        });
        add.accept("measure", (kernel, spring) -> {
            kernel.scalarOnly();
            spring.measure();
        });
        add.accept("warm", (kernel, spring) -> spring.warmStart());

        add.accept("relax", (kernel, spring) -> spring.relax(false));
        if (kind.equals("Edges")) {
            add.accept("sweepSlack", (kernel, spring) -> spring.sweep(true));
            add.accept("relaxSlack", (kernel, spring) -> spring.relax(true));
            add.accept("sweep", (kernel, spring) -> spring.sweepEdge());
        } else {
            add.accept("sweep", (kernel, spring) -> spring.sweep(false));
        }
    }

    /** Dihedrals exist in 3D only, so their kernels ignore the dimension that they are given. */
    private static int fixed(Kernel kernel) {
        kernel.index("dimension");
        return 3;
    }

    private interface Pass {
        void run(Kernel kernel, Spring spring);
    }
}
