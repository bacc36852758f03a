package dev.supple.constraints;

import dev.supple.generator.Formulas;
import dev.supple.generator.Kernel;
import java.util.function.Function;

/**
 * The passes of {@link Spring} for each kind of element. All take the same arguments, whether or not they need them, so
 * that the solver can treat them alike.
 */
public final class SpringFormulas implements Formulas {
    @Override
    public void define(Family family) {
        addKind(family, "Edges", kernel -> edge(kernel, false));
        addKind(family, "LimitedEdges", kernel -> edge(kernel, true));
        addKind(family, "Volumes", SpringFormulas::volume);
        addKind(family, "Dihedrals", SpringFormulas::dihedral);
        family.add("tuneEdges", kernel -> edge(kernel, false).tune());
        family.add("coldEdges", kernel -> edge(kernel, false).coldTuned());
        family.add("coldLimitedEdges", kernel -> edge(kernel, true).cold());
        family.add("coldVolumes", kernel -> volume(kernel).cold());
        family.add("coldDihedrals", kernel -> dihedral(kernel).cold());
    }

    private static void addKind(Family family, String kind, Function<Kernel, Spring> spring) {
        family.add("measure" + kind, kernel -> {
            kernel.scalarOnly();
            spring.apply(kernel).measure();
        });
        family.add("prime" + kind, kernel -> spring.apply(kernel).prime());
        family.add("warm" + kind, kernel -> spring.apply(kernel).warm());
        family.add("again" + kind, kernel -> spring.apply(kernel).again());
    }

    private static Spring edge(Kernel kernel, boolean limited) {
        kernel.unroll();
        return new Spring(kernel, new Corners(kernel, kernel.dimension(), 2), Measure::length, false, limited);
    }

    private static Spring volume(Kernel kernel) {
        kernel.unroll();
        int dimension = kernel.dimension();
        return new Spring(kernel, new Corners(kernel, dimension, dimension + 1), Measure::volume, false, false);
    }

    /** Dihedrals exist in 3D only, so their kernels ignore the dimension that they are given. */
    private static Spring dihedral(Kernel kernel) {
        kernel.index("dimension");
        return new Spring(kernel, new Corners(kernel, 3, 4), Measure::angle, true, false);
    }
}
