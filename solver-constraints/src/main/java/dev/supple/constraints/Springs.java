package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import dev.supple.constraints.SpringKernels.Signature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Elements that keep one measure: edges, bending edges, dihedrals or volume cells. */
final class Springs extends BlockSet {
    /** Stands in for no compliance at all, so that no kernel divides by zero. */
    private static final float LEAST_COMPLIANCE = 1e-19f;

    /** The feedback below which a set is light; it is then too soft by up to half of this. */
    private static final double LIGHT = 0.005;

    /** In rad/s. A stiffer set is swept warm only in so many substeps that rebuilding its expectations adds little. */
    private static final double KEEPS_BELOW = 1000;

    /** The rows of a block of measures. The gradients at corners 1 and up follow. */
    private static final int ERROR = 0;

    private static final int INVERSE_MASS = 1;
    private static final int GRADIENTS = 2;

    private record Kernels(
            Signature measure,
            Signature prime,
            Signature cold,
            Signature warm,
            Signature again,
            @Nullable Signature tune) {
        static final Kernels EDGES = new Kernels(
                SpringKernels::measureEdges,
                SpringKernels::primeEdges,
                SpringKernels::coldEdges,
                SpringKernels::warmEdges,
                SpringKernels::againEdges,
                SpringKernels::tuneEdges);
        static final Kernels LIMITED_EDGES = new Kernels(
                SpringKernels::measureLimitedEdges,
                SpringKernels::primeLimitedEdges,
                SpringKernels::coldLimitedEdges,
                SpringKernels::warmLimitedEdges,
                SpringKernels::againLimitedEdges,
                null);
        static final Kernels VOLUMES = new Kernels(
                SpringKernels::measureVolumes,
                SpringKernels::primeVolumes,
                SpringKernels::coldVolumes,
                SpringKernels::warmVolumes,
                SpringKernels::againVolumes,
                null);
        static final Kernels DIHEDRALS = new Kernels(
                SpringKernels::measureDihedrals,
                SpringKernels::primeDihedrals,
                SpringKernels::coldDihedrals,
                SpringKernels::warmDihedrals,
                SpringKernels::againDihedrals,
                null);
    }

    private final Blocks blocks;
    private final int measureRows;
    private final float[] rest;
    /** The limits of each force; empty if there are none. */
    private final float[] leastForce;

    private final float[] greatestForce;
    /** For each block, a row of compliances and a row of damping times. */
    private final float[] coefficients;

    private final float[] forces;

    /** For each block, the rows that {@link #measure} writes. They are large, and kept only once loads have been read. */
    private float[] measures = {};

    private Blocks.@Nullable Pass measure;
    private final Blocks.Pass prime;
    private final Blocks.Pass cold;
    private final Blocks.Pass warm;
    private final Blocks.Pass again;

    /** Works out what the cold sweeps of plain edges need, in the rows of the expectations; null for other elements. */
    private final Blocks.@Nullable Pass tune;

    private boolean tuned;
    private Mode mode = Mode.WARM;
    private float explicitness;

    Springs(BodyBatch batch, ElementKind kind, Field restShape) {
        super(batch, kind, Pace.SPRINGS, 1);
        int blockNanos = elements.arity() == 2 ? 16 : 50;
        blocks = new Blocks(batch, elements, restShape.inverseMass, SpringKernels.SCRATCH_LENGTH, blockNanos);
        measureRows = GRADIENTS + (elements.arity() - 1) * dimension;
        rest = elements.rest();
        boolean limited = kind == ElementKind.EDGE && batch.features().contains(Feature.FORCE_LIMITS);
        boolean slackens = kind == ElementKind.EDGE && batch.features().contains(Feature.TENSION_ONLY);
        leastForce = limited ? elements.minForce() : new float[slackens ? elements.count() : 0];
        greatestForce = limited ? elements.maxForce() : new float[leastForce.length];
        for (int i = 0; !limited && i < leastForce.length; i++) {
            leastForce[i] = elements.tensionOnly()[i] != 0 ? 0 : Float.NEGATIVE_INFINITY;
            greatestForce[i] = Float.POSITIVE_INFINITY;
        }
        coefficients = new float[2 * elements.count()];
        forces = batch.history("constraints.force", kind);
        Kernels kernels = kernels();
        prime = pass(kernels.prime, expectations.rows);
        cold = pass(kernels.cold, expectations.rows);
        warm = pass(kernels.warm, expectations.rows);
        again = pass(kernels.again, expectations.rows);
        tune = kernels.tune == null ? null : pass(kernels.tune, expectations.rows);
        measure(restShape);
        readCoefficients();
        measures = new float[0];
        measure = null;
        if (kind == ElementKind.EDGE || kind == ElementKind.CELL) {
            keepExpectations(batch);
        }
    }

    private void measure(Field field) {
        if (measure == null) {
            measures = new float[measureRows * elements.count()];
            measure = pass(kernels().measure, measures);
        }
        blocks.run(measure, field);
    }

    void keepExpectations(BodyBatch batch) {
        if (spectrum.lowest() < KEEPS_BELOW) {
            expectations.keepIn(batch, kind, coefficients);
        }
    }

    @Override
    public List<float[]> forces() {
        return List.of(forces);
    }

    @Override
    public Mode prepare(Field field, float h, int iterations) {
        setSubstep(h, 0);
        warmLimit = spectrum.warmLimit(iterations);

        if (spectrum.feedback(h) < LIGHT) {
            mode = Mode.LIGHT;
        } else {
            mode = iterations == 1 && spectrum.lowest() * h > Pace.STIFF ? Mode.COLD : Mode.WARM;
        }
        return mode;
    }

    /**
     * Starts a step of cold sweeps in which no element takes account of what its own force does, unless it has been
     * crushed so far that its feedback would exceed {@code mostFeedback}.
     */
    void prepareExplicit(float h, double mostFeedback) {
        setSubstep(h, (float) (1 / mostFeedback));
    }

    private void setSubstep(float h, float explicitness) {
        tuned &= h == this.h && explicitness == this.explicitness;
        this.h = h;
        this.explicitness = explicitness;
        leastLead = Pace.leastLead(h, spectrum.highest());
    }

    @Override
    public void prime(Field replay) {
        tuned = false;
        blocks.runBackward(prime, replay);
    }

    @Override
    public void resync() {
        tuned = false;
    }

    @Override
    public void solve(Field field, int iteration) {
        if (iteration > 0) {
            blocks.run(again, field);
        } else if (mode == Mode.WARM) {
            blocks.run(warm, field);
        } else {
            sweepCold(field);
        }
    }

    /** One pass from no force, whatever the mode. */
    void sweepCold(Field field) {
        if (tune != null && !tuned) {
            blocks.run(tune, field);
            tuned = true;
        }
        blocks.run(cold, field);
    }

    @Override
    public void publish(Field field, double h, Loads loads) {
        measure(field);
        float[] active = elements.active();
        for (int i = 0; i < forces.length; i++) {
            if (active[i] != 0) {
                addEnergy(loads, i, h, energy(i));
                publishForce(i, loads);
            }
        }
    }

    private void publishForce(int element, Loads loads) {
        float force = forces[element];
        for (int axis = 0; axis < dimension; axis++) {
            if (kind == ElementKind.CELL) {
                loads.stress(axis)[element] += force;
            }
            for (int corner = 1; corner < elements.arity(); corner++) {
                double pull = (double) force * measured(element, GRADIENTS + (corner - 1) * dimension + axis);
                addForce(loads, element, corner, axis, -pull);
            }
        }
        if (kind != ElementKind.CELL) {
            loads.force(kind)[element] += force;
        }
    }

    private double energy(int element) {
        double error = measured(element, ERROR);
        double compliance = elements.compliance()[element];
        if (compliance == 0 || (error < 0 && leastForce.length > 0 && leastForce[element] == 0)) {
            return 0;
        }
        return error * error / (2 * compliance);
    }

    private float measured(int element, int row) {
        return measures[at(element, row, measureRows)];
    }

    private void readCoefficients() {
        float[] active = elements.active();
        float[] compliances = elements.compliance();
        float[] dampingTimes = elements.dampingTime();
        double meanSize = meanRest();
        for (int i = 0; i < active.length; i++) {
            float inverseMass = measured(i, INVERSE_MASS);
            // The force in a rigid element between pins is not determined; it is taken to be 0.
            boolean idle = active[i] == 0 || (inverseMass == 0 && compliances[i] == 0);
            float compliance = idle ? Float.POSITIVE_INFINITY : Math.max(compliances[i], LEAST_COMPLIANCE);
            int at = at(i, 0, 2);
            coefficients[at] = compliance;
            coefficients[at + LANES] = idle ? 0 : dampingTimes[i];
            double size = kind == ElementKind.DIHEDRAL ? 1 : Math.max(Math.abs(rest[i]), meanSize / 2);
            spectrum.set(i, compliance, dampingTimes[i], inverseMass, size, (float) size);
        }
    }

    private double meanRest() {
        float[] active = elements.active();
        double sum = Float.MIN_NORMAL;
        double count = 0;
        for (int i = 0; i < active.length; i++) {
            sum += active[i] * Math.abs(rest[i]);
            count += active[i];
        }
        return sum / Math.max(1, count);
    }

    private Kernels kernels() {
        return switch (kind) {
            case DIHEDRAL -> Kernels.DIHEDRALS;
            case CELL -> Kernels.VOLUMES;
            default -> leastForce.length > 0 ? Kernels.LIMITED_EDGES : Kernels.EDGES;
        };
    }

    private Blocks.Pass pass(Signature kernel, float[] cache) {
        return (from, to, field, scratch) -> kernel.run(
                from,
                to,
                dimension,
                blocks.runs,
                field.base,
                field.velocityBase,
                field.x,
                field.y,
                field.z,
                field.vx,
                field.vy,
                field.vz,
                field.inverseMass,
                rest,
                coefficients,
                forces,
                cache,
                h,
                leastLead,
                warmLimit,
                explicitness,
                leastForce,
                greatestForce,
                scratch);
    }
}
