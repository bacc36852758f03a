package dev.supple.acceptance.fem;

import static dev.supple.acceptance.fem.Rigs.GRAVITY;
import static dev.supple.acceptance.fem.Rigs.STEP;
import static dev.supple.acceptance.fem.Rigs.box;
import static dev.supple.acceptance.fem.Rigs.cantilever;
import static dev.supple.acceptance.fem.Rigs.elastic;
import static dev.supple.acceptance.fem.Rigs.face;
import static dev.supple.acceptance.fem.Rigs.run;
import static dev.supple.acceptance.fem.Rigs.shift;
import static dev.supple.acceptance.fem.Rigs.tipSag;
import static dev.supple.acceptance.fem.Rigs.traction;
import static dev.supple.acceptance.fem.Rigs.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.management.ThreadMXBean;
import dev.supple.api.ElementKind;
import dev.supple.api.FemElement;
import dev.supple.api.FemOptions;
import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Lattice;
import dev.supple.api.Region;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SolveReport;
import dev.supple.api.Vec;
import dev.supple.api.VibrationMode;
import dev.supple.api.World;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FemAnalysisTest {
    @ParameterizedTest
    @CsvSource({"ENHANCED,0.97,1.03", "SMOOTHED,0.9,1.1", "QUADRATIC,0.97,1.03", "LINEAR,0.45,0.75"})
    void onlyPlainLinearCellsLock(FemElement element, double least, double most) {
        try (World world = world(3, 0)) {
            assertThat(SolidCases.sagUnderTipLoad(world, "fem", element, 2) / SolidCases.TIP_SAG)
                    .isBetween(least, most);
        }
    }

    /** Saint-Venant's torsion constant of a bar twice as wide as thick is 0.229 a b³. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-6})
    void aBarOfExactOrSlightlyCrookedBricksTwistsAsTheorySays(double crookedness) {
        try (World world = world(3, 0)) {
            Lattice box = world.add(box("fem", SolidCases.BEAM, Vec.of(1, 0.1, 0.2), 11, 7, 9))
                    .lattice();
            double[] positions = new double[3 * box.particleCount()];
            Arrays.setAll(positions, i -> box.coordinate(i / 3, i % 3) + crookedness * Math.sin(i * i));
            SoftBody bar = world.add(SoftBodySpec.tetrahedra(positions, box.elements(ElementKind.CELL))
                    .solver("fem")
                    .material(SolidCases.BEAM));
            double[] forces = new double[positions.length];
            double torque = 0;
            double[] twists = new double[2];
            for (int particle = 0; particle < box.particleCount(); particle++) {
                Vec at = box.position(particle);
                double end = Math.abs(at.x()) > 0.49 ? Math.signum(at.x()) : 0;
                forces[3 * particle + 1] = -end * at.z();
                forces[3 * particle + 2] = end * at.y();
                torque += end > 0 ? at.y() * at.y() + at.z() * at.z() : 0;
            }
            bar.analysis().solveStatic(forces);
            for (int particle = 0; particle < box.particleCount(); particle++) {
                Vec at = box.position(particle);
                if (Math.abs(Math.abs(at.x()) - 0.2) + Math.abs(at.y()) + Math.abs(Math.abs(at.z()) - 0.1) < 1e-4) {
                    twists[at.x() > 0 ? 1 : 0] -=
                            (bar.position(particle).y() - positions[3 * particle + 1]) / at.z() / 2;
                }
            }
            assertThat(twists[1] - twists[0])
                    .isCloseTo(0.4 * torque / (1e8 / 2.6 * 0.229 * 0.2 * 1e-3), withinPercentage(3));
        }
    }

    @Test
    void theStressInABentBeamIsThatOfBeamTheory() {
        try (World world = world(3, 0)) {
            SoftBody beam = cantilever(world, "fem", SolidCases.BEAM, FemElement.ENHANCED, 2);
            beam.analysis().solveStatic(traction(beam, 1, Vec.of(0, -10, 0)));
            for (int cell = 200; cell < 220; cell++) {
                Vec centre = Vec.zero(3);
                for (int corner = 0; corner < 4; corner++) {
                    int particle = beam.lattice().corner(ElementKind.CELL, cell, corner);
                    centre = centre.plus(beam.lattice().position(particle).times(0.25));
                }
                double theory = 10 * (0.5 - centre.x()) * centre.y() / 8.333e-6;
                assertThat(beam.loads().stress(cell).xx()).isCloseTo(theory, withinPercentage(5));
            }
        }
    }

    /** The patch test: with the boundary strained evenly, bricks and loose cells side by side must all be. */
    @ParameterizedTest
    @EnumSource(FemElement.class)
    void anEvenStrainIsExactOnAMixedMesh(FemElement element) {
        try (World world = world(3, 0)) {
            SoftBodySpec block = box("fem", elastic(1e6, 0.3), Vec.of(1, 1, 1), 5, 5, 5);
            Lattice lattice = world.add(block).lattice();
            double[] positions = lattice.positions();
            positions[3 * 31] += 0.05;
            SoftBody body = world.add(SoftBodySpec.tetrahedra(positions, lattice.elements(ElementKind.CELL))
                    .solver("fem")
                    .material(elastic(1e6, 0.3))
                    .fem(FemOptions.DEFAULT.element(element)));
            IntStream.range(0, 6).forEach(side -> body.particles().pin(face(body, side / 2, side % 2 * 2 - 1)));
            for (int particle = 0; particle < body.particleCount(); particle++) {
                Vec rest = body.position(particle);
                if (body.particles().isPinned(particle)) {
                    body.particles().setPosition(particle, rest.plus(Vec.of(1e-4 * rest.x(), 0, 0)));
                }
            }
            body.analysis().solveStatic();
            for (int cell = 0; cell < lattice.count(ElementKind.CELL); cell++) {
                assertThat(body.loads().stress(cell).xx()).isCloseTo(134.6, withinPercentage(0.5));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fem", "fem-ejml", "fem-ojalgo"})
    void aFreeBeamHasSixRigidModesAndThenBends(String solver) {
        try (World world = world(3, 0)) {
            SoftBody beam = world.add(box(solver, SolidCases.BEAM, Vec.of(1, 0.05, 0.05), 41, 3, 3));
            List<VibrationMode> modes = beam.analysis().modes(8);
            assertThat(modes.subList(0, 6)).allMatch(mode -> mode.frequency() < 0.01);
            // 4.730² / 2π · √(E I / ρ A L⁴)
            assertThat(modes.get(6).frequency()).isCloseTo(16.25, withinPercentage(2));
            assertThat(modes.get(7).frequency()).isCloseTo(16.25, withinPercentage(2));
            List<Vec> shape = modes.get(6).shape();
            // The middle of a free beam swings against its ends, by 0.608 of their amplitude.
            assertThat(shape.get(184).dot(shape.get(4)) / shape.get(4).dot(shape.get(4)))
                    .isCloseTo(-0.608, withinPercentage(2));
            assertThat(IntStream.range(0, shape.size())
                            .mapToDouble(
                                    p -> beam.particles().mass(p) * shape.get(p).dot(shape.get(p)))
                            .sum())
                    .isCloseTo(1, within(1e-5));
        }
    }

    @Test
    void whatCannotBeAnalysedIsRefusedAndLeftAlone() {
        try (World world = world(3, GRAVITY)) {
            SoftBody free = world.add(box("fem", SolidCases.BEAM, Vec.of(1, 1, 1), 2, 2, 2));
            double[] before = free.positions();
            assertThatThrownBy(() -> free.analysis().solveStatic()).hasMessageContaining("cannot balance");
            assertThat(free.positions()).containsExactly(before, within(1e-7));
            assertThatThrownBy(() -> free.analysis().modes(25)).hasMessageContaining("24 degrees of freedom");
            assertThatThrownBy(() -> free.analysis().solveStatic(new double[3])).hasMessageContaining("24 numbers");
            assertThatThrownBy(() -> free.reconfigure(free.spec().fem(FemOptions.DEFAULT.planeStress(true))))
                    .hasMessageContaining("2D");
            free.setSolver("constraints");
            assertThatThrownBy(() -> free.analysis().modes(1)).hasMessageContaining("not implicit");
            world.step(STEP);
            assertThat(free.analysis().lastSolve()).isEmpty();
        }
    }

    @Test
    void thereIsNoReportBeforeAStep() {
        try (World world = world(3, GRAVITY)) {
            SoftBody beam = cantilever(world, "fem", SolidCases.BEAM, FemElement.ENHANCED, 1);
            beam.analysis().modes(1);
            assertThat(beam.analysis().lastSolve()).isEmpty();
            world.step(STEP);
            assertThat(beam.analysis().lastSolve().orElseThrow().iterations()).isPositive();
        }
    }

    @Test
    void aBodyThatAJointHoldsIsRefused() {
        try (World world = world(3, GRAVITY)) {
            SoftBody beam = cantilever(world, "fem", SolidCases.BEAM, FemElement.ENHANCED, 1);
            Joint prop = world.join(
                    world.add(RigidBodySpec.fixed()),
                    beam.clusters().add(Region.of(face(beam, 0, 1))).frame(),
                    JointSpec.fixed());
            assertThatThrownBy(() -> beam.analysis().solveStatic()).hasMessageContaining("joints");
            assertThatThrownBy(() -> beam.analysis().modes(1)).hasMessageContaining("joints");
            prop.remove();
            assertThat(beam.analysis().solveStatic().converged()).isTrue();
        }
    }

    private static SoftBody droop(World world, FemOptions options) {
        SoftBody beam = cantilever(world, "fem", elastic(1e7, 0.3), FemElement.ENHANCED, 1);
        beam.reconfigure(beam.spec().fem(options));
        world.step(0.1);
        return beam;
    }

    @Test
    void aSolveThatMissesItsLimitIsFinishedAnotherWayAndSaysSo() {
        try (World plain = world(3, GRAVITY);
                World limited = world(3, GRAVITY)) {
            FemOptions tight = FemOptions.DEFAULT.tolerance(1e-6);
            SoftBody expected = droop(plain, tight);
            SoftBody actual = droop(limited, tight.maxIterations(1));
            assertThat(expected.analysis().lastSolve().orElseThrow().fellBack()).isFalse();
            SolveReport report = actual.analysis().lastSolve().orElseThrow();
            assertThat(report.fellBack() && report.converged()).isTrue();
            assertThat(report.residual()).isLessThan(1e-6);
            assertThat(tipSag(actual)).isCloseTo(tipSag(expected), withinPercentage(0.01));
        }
    }

    @Test
    void beyondTheDirectLimitTheAnswerIsTheSame() {
        try (World direct = world(3, GRAVITY);
                World iterative = world(3, GRAVITY)) {
            SoftBody beam = droop(iterative, FemOptions.DEFAULT.maxDirectUnknowns(0));
            assertThat(tipSag(beam)).isCloseTo(tipSag(droop(direct, FemOptions.DEFAULT)), withinPercentage(0.2));
            assertThat(beam.analysis().lastSolve().orElseThrow().linearIterations())
                    .isGreaterThan(30);
        }
    }

    @Test
    void forcesOnTheBodyCountInAStaticSolve() {
        try (World world = world(3, 0)) {
            SoftBody beam = cantilever(world, "fem", SolidCases.BEAM, FemElement.ENHANCED, 2);
            Arrays.stream(face(beam, 0, 1)).forEach(particle -> beam.forces().add(particle, Vec.of(0, 0, 10.0 / 9)));
            beam.analysis().solveStatic();
            assertThat(shift(beam, face(beam, 0, 1), 2)).isCloseTo(0.004, withinPercentage(3));
            assertThat(beam.loads().totalReaction().z()).isCloseTo(-10, withinPercentage(0.5));
        }
    }

    private static SoftBody tumble(World world, FemElement element) {
        Rigs.addGround(world, 0);
        world.add(RigidBodySpec.dynamic()
                .collider(new Shape.Ball(0.1))
                .canSleep(false)
                .at(0, 0.9, 0));
        return world.add(box("fem", elastic(1e6, 0.3), Vec.of(0.4, 0.2, 0.3), 4, 3, 3)
                .fem(FemOptions.DEFAULT.element(element))
                .rotated(Rotation.axisAngle(Vec.of(1, 0, 2), 0.4))
                .at(0, 0.4, 0));
    }

    @ParameterizedTest
    @EnumSource(FemElement.class)
    void aRestoreARebindOrAReadingChangesNoBit(FemElement element) {
        try (World world = world(3, GRAVITY)) {
            SoftBody body = tumble(world, element);
            run(world, 0.4);
            Snapshot snapshot = world.save();
            run(world, 0.5);
            double[] expected = body.positions();
            String hash = world.stateHash();
            world.restore(snapshot);
            for (int step = 0; step < 30; step++) {
                assertThat(body.loads().elasticEnergy()).isPositive();
                world.step(STEP);
            }
            assertThat(world.stateHash()).isEqualTo(hash);
            world.restore(snapshot);
            for (int step = 0; step < 30; step++) {
                body.setSolver(body.spec().solver());
                world.step(STEP);
            }
            assertThat(body.positions()).containsExactly(expected);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ENHANCED", "SMOOTHED"})
    void aWarmStepAllocatesNothing(FemElement element) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (World world = world(3, GRAVITY)) {
            tumble(world, element);
            run(world, 0.1);
            Snapshot start = world.save();
            long least = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 10 && least > 0; attempt++) {
                world.restore(start);
                world.step(STEP);
                long before = threads.getCurrentThreadAllocatedBytes();
                run(world, 1);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }
}
