package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.Rotation;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Corotational or stable Neo-Hookean cells. */
final class ElasticCells implements ElementSet {
    /** For each entry of a symmetric matrix in the kernels' order, its place in {@link Loads#stress}. */
    private static final int[] STRESS_COMPONENTS = {0, 1, 3, 2, 4, 5};

    private static final int COEFFICIENT_ROWS = 5;

    private final Elements elements;
    private final int dimension;
    private final int entries;
    private final boolean neoHookean;
    private final boolean shared;
    private final boolean flows;
    private final Blocks blocks;
    private final Spectrum spectrum;
    private final float[][] restInverse = new float[9][];
    private final float[][] stress = new float[6][];
    private final float[][] rotation = new float[4][];
    /** For each block, rows of μ, λ, inverse mass, least compliance and damping time. */
    private final float[] coefficients;
    /** For each block, the stretch expected after the substep, and a row of how far to trust it. */
    private final float[] expectations;

    /** For each block, the forces on corners 1 and up, the Cauchy stress and the energy. */
    private final float[] cellLoads;

    private final int loadRows;
    private final Blocks.Pass prime;
    private final Blocks.Pass warm;
    private final Blocks.Pass again;
    private final Blocks.Pass measureLoads;

    private float h;
    private float leastLead;
    private float warmLimit;

    ElasticCells(BodyBatch batch, boolean neoHookean, Field restShape) {
        this.neoHookean = neoHookean;
        elements = batch.elements(ElementKind.CELL);
        dimension = batch.dimension();
        entries = dimension * (dimension + 1) / 2;
        shared = batch.isShared();
        int blockNanos = dimension == 3 ? 250 : 60;
        blocks = new Blocks(batch, elements, restShape.inverseMass, CellKernels.SCRATCH_LENGTH, blockNanos);
        spectrum = new Spectrum(elements.count(), Pace.CELLS);
        float[] unused = {};
        Arrays.setAll(
                restInverse, i -> Math.max(i / 3, i % 3) < dimension ? elements.restInverse(i / 3, i % 3) : unused);
        Arrays.setAll(stress, i -> i < entries ? batch.history("constraints.stress" + i, ElementKind.CELL) : unused);
        Arrays.setAll(
                rotation, i -> dimension == 3 ? batch.history("constraints.rotation" + i, ElementKind.CELL) : unused);
        coefficients = new float[COEFFICIENT_ROWS * elements.count()];
        loadRows = dimension * dimension + entries + 1;
        cellLoads = new float[loadRows * elements.count()];
        expectations = new float[(entries + 1) * elements.count()];
        flows = batch.features().contains(Feature.CHANGING_REST);
        prime = pass(flows ? CellKernels::weighAndPrime : CellKernels::prime, expectations);
        warm = pass(CellKernels::warm, expectations);
        again = pass(CellKernels::again, expectations);
        measureLoads = pass(CellKernels::loads, cellLoads);
        blocks.run(pass(CellKernels::weigh, expectations), restShape);
        for (int cell = 0; cell < elements.count(); cell++) {
            readCoefficients(cell);
        }
    }

    @Override
    public ElementKind kind() {
        return ElementKind.CELL;
    }

    @Override
    public Spectrum spectrum() {
        return spectrum;
    }

    @Override
    public List<float[]> forces() {
        return List.of(stress).subList(0, entries);
    }

    @Override
    public List<float[]> history() {
        return Stream.concat(Arrays.stream(stress), Arrays.stream(rotation)).toList();
    }

    @Override
    public void turn(BatchBody body, Rotation turn) {
        for (int cell = body.lane(); cell < elements.count(); cell += shared ? LANES : 1) {

            if (dimension == 3
                    && (rotation[0][cell] != 0
                            || rotation[1][cell] != 0
                            || rotation[2][cell] != 0
                            || rotation[3][cell] != 0)) {
                Rotation turned = turn.times(Rotation.quaternion(
                        rotation[0][cell], rotation[1][cell], rotation[2][cell], rotation[3][cell]));
                rotation[0][cell] = (float) turned.x();
                rotation[1][cell] = (float) turned.y();
                rotation[2][cell] = (float) turned.z();
                rotation[3][cell] = (float) turned.w();
            }
        }
    }

    @Override
    public Mode prepare(Field field, float h, int iterations) {
        this.h = h;
        // A cell that flows thin gets stiffer than the spectrum says.
        leastLead = flows ? h : Pace.leastLead(h, spectrum.highest());
        warmLimit = spectrum.warmLimit(iterations);
        return Mode.WARM;
    }

    @Override
    public void prime(Field replay) {
        blocks.runBackward(prime, replay);
    }

    @Override
    public void solve(Field field, int iteration) {
        blocks.run(iteration == 0 ? warm : again, field);
    }

    @Override
    public void publish(Field field, double h, Loads loads) {
        blocks.run(measureLoads, field);
        float[] active = elements.active();
        int firstStress = dimension * dimension;
        for (int cell = 0; cell < active.length; cell++) {
            if (active[cell] == 0) {
                continue;
            }
            for (int i = 0; i < firstStress; i++) {
                double[] onParticles = loads.particleForce(i % dimension);
                onParticles[elements.corner(1 + i / dimension)[cell]] += loaded(cell, i);
                onParticles[elements.corner(0)[cell]] -= loaded(cell, i);
            }
            for (int i = 0; i < entries; i++) {
                loads.stress(STRESS_COMPONENTS[i])[cell] += loaded(cell, firstStress + i);
            }
            loads.energy()[shared ? cell % LANES : 0] +=
                    Pace.stiffnessShare(h, spectrum.frequencies[cell]) * loaded(cell, firstStress + entries);
        }
    }

    private float loaded(int cell, int row) {
        return cellLoads[(cell / LANES * loadRows + row) * LANES + cell % LANES];
    }

    /** Padding gets no stiffness, and so no stress. */
    private void readCoefficients(int cell) {
        int at = cell / LANES * COEFFICIENT_ROWS * LANES + cell % LANES;
        coefficients[at + 3 * LANES] = Float.POSITIVE_INFINITY;
        if (elements.active()[cell] != 0) {
            float mu = elements.shearModulus()[cell];
            float lambda = elements.lameLambda()[cell];
            float dampingTime = elements.dampingTime()[cell];

            double compliance = 1 / (2.0 * mu + dimension * lambda);
            coefficients[at] = mu;
            coefficients[at + LANES] = lambda;

            coefficients[at + 3 * LANES] = (float) compliance;
            coefficients[at + 4 * LANES] = dampingTime;
            spectrum.set(cell, compliance, dampingTime, coefficients[at + 2 * LANES], 1, elements.rest()[cell]);
        }
    }

    private Blocks.Pass pass(CellKernels.Signature kernel, float[] cache) {
        return (from, to, field, scratch) -> kernel.run(
                from,
                to,
                dimension,
                neoHookean,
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
                restInverse,
                elements.rest(),
                stress,
                rotation,
                coefficients,
                cache,
                h,
                leastLead,
                warmLimit,
                scratch);
    }
}
