package dev.supple.fem.elements;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Feature;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.ConjugateGradient;
import java.util.Arrays;

/**
 * A constant pressure inside a closed surface, and a spring on the volume there. The spring couples every node with every
 * other, so it stays out of the matrix; being of rank one, it costs conjugate gradients one more iteration.
 */
final class EnclosedVolume implements Potential {
    private final int dimension;
    private final int[] surface;
    private final double pressure;
    private final double target;
    private final double stiffness;
    private final double dampingTime;
    private final double[] slope;
    private final Measures measures = new Measures();
    private final int[] cone = new int[4];
    private final double[] coneGradients = new double[12];
    private double damping;
    private double startVolume;
    private double volume;

    EnclosedVolume(BodyBatch batch, Nodes nodes) {
        BatchBody body = batch.bodies().get(0);
        dimension = batch.dimension();
        surface = body.lattice().elements(ElementKind.SURFACE);
        pressure = batch.features().contains(Feature.PRESSURE) ? body.spec().pressure() : 0;
        target = body.targetVolume();
        dampingTime = body.volumeDampingTime();
        slope = new double[3 * nodes.particleCount];
        measure(nodes.restPositions);
        double mobility = 0;
        for (int i = 0; i < slope.length; i++) {
            mobility += slope[i] * slope[i] / nodes.masses[i / 3];
        }
        if (!batch.features().contains(Feature.ENCLOSED_VOLUME) || mobility == 0) {
            stiffness = 0;
        } else {
            stiffness = body.volumeCompliance() > 0 ? 1 / body.volumeCompliance() : Springs.STIFFEST / mobility;
        }
    }

    /** Sums the cones from one node of the surface to each of its elements. */
    private void measure(double[] x) {
        Arrays.fill(slope, 0);
        volume = 0;
        for (int first = 0; first < surface.length; first += dimension) {
            cone[0] = surface[0];
            System.arraycopy(surface, first, cone, 1, dimension);
            volume += measures.volume(cone, 0, dimension + 1, x, coneGradients);
            for (int corner = 0; corner <= dimension; corner++) {
                Matrices.addScaled(slope, 3 * cone[corner], 1, coneGradients, 3 * corner);
            }
        }
    }

    @Override
    public void begin(double[] x, double h) {
        damping = dampingTime / h;
        measure(x);
        startVolume = volume;
    }

    @Override
    public double evaluate(double[] x, double[] gradient) {
        measure(x);
        double change = volume - startVolume;
        double suction = stiffness * (volume - target + damping * change) - pressure;
        ConjugateGradient.addScaled(gradient, suction, slope, slope.length);
        return storedEnergy() + (0.5 * stiffness * damping * change - pressure) * change;
    }

    @Override
    public double storedEnergy() {
        return 0.5 * stiffness * (volume - target) * (volume - target);
    }

    @Override
    public void multiply(double[] vector, double[] product) {
        double rate = ConjugateGradient.dot(slope, vector, slope.length);
        ConjugateGradient.addScaled(product, stiffness * (1 + damping) * rate, slope, slope.length);
    }

    @Override
    public void addNodeStiffness(double[] nodeStiffness) {
        for (int i = 0; i < slope.length; i++) {
            nodeStiffness[i / 3] += stiffness * (1 + damping) * slope[i] * slope[i];
        }
    }
}
