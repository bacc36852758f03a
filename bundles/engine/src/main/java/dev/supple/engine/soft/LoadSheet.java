package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Loads;
import dev.supple.engine.layout.PackLayout;
import java.util.Arrays;

/** The loads in one pack. */
final class LoadSheet implements Loads {
    private static final int STRESS_COMPONENTS = 6;

    private final float[][] forces;
    private final float[][] stress;
    private final double[][] particleForces;
    private final double[] energy = new double[BodyBatch.LANES];

    LoadSheet(PackLayout layout) {
        forces = Arrays.stream(ElementKind.values())
                .map(kind -> new float[layout.elements(kind).count])
                .toArray(float[][]::new);
        stress = new float[STRESS_COMPONENTS][layout.elements(ElementKind.CELL).count];
        particleForces = new double[3][layout.slotCount];
    }

    LoadSheet cleared() {
        for (float[] values : forces) {
            Arrays.fill(values, 0);
        }
        for (float[] values : stress) {
            Arrays.fill(values, 0);
        }
        for (double[] values : particleForces) {
            Arrays.fill(values, 0);
        }
        Arrays.fill(energy, 0);
        return this;
    }

    @Override
    @SuppressWarnings("EnumOrdinal")
    public float[] force(ElementKind kind) {
        return forces[kind.ordinal()];
    }

    @Override
    public float[] stress(int component) {
        return stress[component];
    }

    @Override
    public double[] particleForce(int axis) {
        return particleForces[axis];
    }

    @Override
    public double[] energy() {
        return energy;
    }
}
