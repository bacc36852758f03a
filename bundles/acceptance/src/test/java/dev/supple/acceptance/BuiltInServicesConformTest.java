package dev.supple.acceptance;

import dev.supple.conformance.ConformanceSuite;
import org.junit.jupiter.api.Nested;

/** Supple's own solvers and pipelines pass the kit that it hands to others. */
class BuiltInServicesConformTest {
    @Nested
    class ConstraintSolver extends ConformanceSuite {
        ConstraintSolver() {
            super("constraints");
        }
    }

    @Nested
    class ShapeMatching extends ConformanceSuite {
        ShapeMatching() {
            super("shape-matching");
        }
    }

    @Nested
    class Fem extends ConformanceSuite {
        Fem() {
            super("fem");
        }
    }

    @Nested
    class FemOnEjml extends ConformanceSuite {
        FemOnEjml() {
            super("fem-ejml");
        }
    }

    @Nested
    class FemOnOjalgo extends ConformanceSuite {
        FemOnOjalgo() {
            super("fem-ojalgo");
        }
    }

    @Nested
    class SurfacePipeline extends ConformanceSuite {
        SurfacePipeline() {
            super("surface");
        }
    }

    @Nested
    class ParticlePipeline extends ConformanceSuite {
        ParticlePipeline() {
            super("particles");
        }
    }
}
