package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.Rotation;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Corotational or stable Neo-Hookean cells. */
final class ElasticCells extends BlockSet {
    /** For each entry of a symmetric matrix in the kernels' order, its place in {@link Loads#stress}. */
    private static final int[] STRESS_COMPONENTS = {0, 1, 3, 2, 4, 5};

    private static final int COEFFICIENT_ROWS = 5;

    private final int entries;
    private final boolean neoHookean;
    private final boolean flows;
    private final Blocks blocks;
    private final float[][] restInverse = new float[9][];
    private final float[][] stress = new float[6][];
    private final float[][] rotation = new float[4][];
    /** For each block, rows of μ, λ, inverse mass, least compliance and damping time. */
    private final float[] coefficients;

    /** For each block, the forces on corners 1 and up, the Cauchy stress and the energy. */
    private final float[] cellLoads;

    private final int loadRows;
    private final Blocks.Pass prime;
    private final Blocks.Pass warm;
    private final Blocks.Pass again;
    private final Blocks.Pass measureLoads;

    ElasticCells(BodyBatch batch, boolean neoHookean, Field restShape) {
        super(batch, ElementKind.CELL, Pace.CELLS, entries(batch.dimension()));
        this.neoHookean = neoHookean;
        entries = entries(dimension);
        int blockNanos = dimension == 3 ? 250 : 60;
        blocks = new Blocks(batch, elements, restShape.inverseMass, CellKernels.SCRATCH_LENGTH, blockNanos);
        float[] unused = {};
        Arrays.setAll(
                restInverse, i -> Math.max(i / 3, i % 3) < dimension ? elements.restInverse(i / 3, i % 3) : unused);
        Arrays.setAll(stress, i -> i < entries ? batch.history("constraints.stress" + i, ElementKind.CELL) : unused);
        Arrays.setAll(
                rotation, i -> dimension == 3 ? batch.history("constraints.rotation" + i, ElementKind.CELL) : unused);
        coefficients = new float[COEFFICIENT_ROWS * elements.count()];
        loadRows = dimension * dimension + entries + 1;
        cellLoads = new float[loadRows * elements.count()];
        flows = batch.features().contains(Feature.CHANGING_REST);
        prime = pass(flows ? CellKernels::weighAndPrime : CellKernels::prime, expectations.rows);
        warm = pass(CellKernels::warm, expectations.rows);
        again = pass(CellKernels::again, expectations.rows);
        measureLoads = pass(CellKernels::loads, cellLoads);
        blocks.run(pass(CellKernels::weigh, expectations.rows), restShape);
        for (int cell = 0; cell < elements.count(); cell++) {
            readCoefficients(cell);
        }
        if (!flows) {
            expectations.keepIn(batch, kind, coefficients);
        }
    }

    /** The distinct entries of a symmetric matrix. */
    private static int entries(int dimension) {
        return dimension * (dimension + 1) / 2;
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
                addForce(loads, cell, 1 + i / dimension, i % dimension, loaded(cell, i));
            }
            for (int i = 0; i < entries; i++) {
                loads.stress(STRESS_COMPONENTS[i])[cell] += loaded(cell, firstStress + i);
            }
            addEnergy(loads, cell, h, loaded(cell, firstStress + entries));
        }
    }

    private float loaded(int cell, int row) {
        return cellLoads[at(cell, row, loadRows)];
    }

    /** Padding gets no stiffness, and so no stress. */
    private void readCoefficients(int cell) {
        int at = at(cell, 0, COEFFICIENT_ROWS);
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
