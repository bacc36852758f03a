package dev.supple.acceptance.fem;

import dev.supple.api.World;
import java.util.List;
import java.util.function.BiFunction;

/** A named set-up with known answers. The tests assert them, and the manual tabulates them. */
record TheoryCase(String name, int dimension, BiFunction<World, String, List<Check>> experiment) {
    static final List<TheoryCase> ALL = List.of(
            new TheoryCase("cantilever, tip load", 3, SolidCases::tipLoad),
            new TheoryCase("cantilever, own weight", 3, SolidCases::ownWeight),
            new TheoryCase("cantilever, first mode", 3, SolidCases::firstMode),
            new TheoryCase("cantilever, 2D", 2, SolidCases::planeCantilever),
            new TheoryCase("rubber beam", 3, SolidCases::rubberBeam),
            new TheoryCase("smoothed cells", 3, SolidCases::smoothedBeam),
            new TheoryCase("smoothed cells, 2D", 2, SolidCases::smoothedPlaneCantilever),
            new TheoryCase("hanging bar", 3, SolidCases::hangingBar),
            new TheoryCase("stiffness sweep", 3, SolidCases::stiffnessSweep),
            new TheoryCase("Poisson contraction", 3, SolidCases::poissonContraction),
            new TheoryCase("Neo-Hookean pull", 3, SolidCases::neoHookeanPull),
            new TheoryCase("buckling", 3, SolidCases::buckling),
            new TheoryCase("wobble", 3, SolidCases::wobble),
            new TheoryCase("incline", 3, SolidCases::incline),
            new TheoryCase("momentum", 3, SolidCases::momentum),
            new TheoryCase("truss", 2, EdgeCases::truss),
            new TheoryCase("catenary", 3, EdgeCases::catenary),
            new TheoryCase("pendulum", 3, EdgeCases::pendulum),
            new TheoryCase("crane", 3, EdgeCases::crane));

    List<Check> run(String solver) {
        try (World world = Rigs.world(dimension, Rigs.GRAVITY)) {
            return experiment.apply(world, solver);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
