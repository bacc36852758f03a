package dev.supple.constraints.wire;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Rotation;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;

/**
 * Solves the structural edges of stiff wires exactly, together with their attachments and joints, so that a light rope
 * carries a heavy weight at any number of substeps. Bending is left to sweeps.
 */
public final class WireSolver implements CohesionSolver {
    private static final Set<Feature> WIRE_FEATURES = EnumSet.of(
            Feature.EDGES,
            Feature.TENSION_ONLY,
            Feature.FORCE_LIMITS,
            Feature.CHANGING_REST,
            Feature.FLEXURE,
            Feature.BEND_EDGES);

    /** The frequency of an edge, in rad/s, above which sweeps would need more than about ten substeps at 60 Hz. */
    private static final double STIFF = 600;

    /** Lines and plane trusses have under 3 edges a particle and space frames about 4; a denser graph fills its factor. */
    private static final int MOST_EDGES_A_PARTICLE = 4;

    private static final int MOST_MESHED_PARTICLES = 400;

    /** Substeps a second: the least that free flight needs, and the most spent on waves along a taut wire. */
    private static final double LEAST_RATE = 240;

    private static final double GREATEST_RATE = 1440;

    /** A pass is repeated while its tensions or its slack edges turn out other than assumed. */
    private static final int MOST_PASSES = 6;

    private final CohesionSolver bending;
    private final Wires wires;
    private final RowCoupling coupling;

    /** Binds to a batch that it {@link #suits}; {@code sweeps} makes the solver of the remaining features. */
    public WireSolver(BodyBatch batch, Function<Set<Feature>, CohesionSolver> sweeps) {
        Set<Feature> swept = EnumSet.copyOf(batch.features());
        swept.removeAll(EnumSet.of(Feature.EDGES, Feature.TENSION_ONLY, Feature.FORCE_LIMITS, Feature.FLEXURE));
        bending = sweeps.apply(swept);
        wires = new Wires(batch);
        coupling = new RowCoupling(wires, batch.rows());
    }

    /** Returns whether a batch is made of stiff edges alone, few enough to factor in each substep. */
    public static boolean suits(BodyBatch batch) {
        Lattice lattice = batch.bodies().get(0).lattice();
        int edges = lattice.count(ElementKind.EDGE);
        int particles = lattice.particleCount();
        boolean structure = !batch.bodies().get(0).spec().links().isEmpty();
        boolean sheet = batch.dimension() == 3 && lattice.count(ElementKind.SURFACE) > 0 && !structure;
        boolean sparse = edges <= 1.1 * particles
                || (particles <= MOST_MESHED_PARTICLES && edges <= MOST_EDGES_A_PARTICLE * particles)
                || particles <= 64;
        // Sweeps have no flexure, so a body with any comes here whatever else it has.
        return batch.features().contains(Feature.FLEXURE)
                || (batch.features().contains(Feature.EDGES)
                        && WIRE_FEATURES.containsAll(batch.features())
                        && !sheet
                        && sparse
                        && (structure || hasStiffEdge(batch)));
    }

    private static boolean hasStiffEdge(BodyBatch batch) {
        var edges = batch.elements(ElementKind.EDGE);
        float[] mass = batch.particles().mass();
        for (int edge = 0; edge < edges.count(); edge++) {
            double inverseMass = 1 / mass[batch.firstSlot() + edges.corner(0)[edge]]
                    + 1 / mass[batch.firstSlot() + edges.corner(1)[edge]];
            if (edges.active()[edge] > 0 && inverseMass > STIFF * STIFF * edges.compliance()[edge]) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int requiredSubsteps(double stepSeconds) {
        double rate = Math.max(LEAST_RATE, Math.min(GREATEST_RATE, wires.neededRate()));
        return Math.max(bending.requiredSubsteps(stepSeconds), (int) Math.ceil(rate * stepSeconds - 0.01));
    }

    @Override
    public Rows rows() {
        return Rows.BILATERAL;
    }

    @Override
    public void prepare(double substepSeconds, int substeps, int iterations) {
        bending.prepare(substepSeconds, substeps, iterations);
        wires.prepare(substepSeconds);
    }

    @Override
    public void afterGravity() {
        bending.afterGravity();
    }

    @Override
    public void beginSubstep() {
        bending.beginSubstep();
        wires.beginSubstep();
    }

    @Override
    public void solve(int iteration) {
        bending.solve(iteration);
        wires.readVelocities();
        for (int pass = 0; pass < MOST_PASSES && (pass == 0 || wires.revise()); pass++) {
            double[] impulse = wires.unbalancedImpulse();
            coupling.solve(impulse);
            wires.accept(impulse);
        }
        wires.writeVelocities();
    }

    @Override
    public void endSubstep() {
        bending.endSubstep();
        wires.rememberVelocities();
    }

    @Override
    public void publishLoads(Loads loads) {
        bending.publishLoads(loads);
        wires.publish(loads);
    }

    @Override
    public boolean resync() {
        return bending.resync();
    }

    @Override
    public void turn(BatchBody body, Rotation rotation) {
        bending.turn(body, rotation);
    }
}
