package dev.supple.fem.elements;

import dev.supple.api.Vec;
import dev.supple.api.VibrationMode;
import dev.supple.numerics.sparse.ConjugateGradient;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The lowest modes of K φ = ω² M φ, by subspace iteration (Bathe, 1971) with the inverse of M + h² K. */
final class ModalAnalysis {
    /** h² times the largest ratio of stiffness to mass: long, but not so long that rigid motions drown the rest. */
    private static final double STIFFNESS_OVER_INERTIA = 1e7;

    private static final double TOLERANCE = 1e-7;
    private static final int MAX_ITERATIONS = 500;

    private final StepProblem problem;
    private final Nodes nodes;
    private final Preconditioner preconditioner;
    private final ConjugateGradient linear;
    private final FemModel model;
    private final int size;

    ModalAnalysis(StepProblem problem, Preconditioner preconditioner, FemModel model) {
        this.problem = problem;
        this.preconditioner = preconditioner;
        this.model = model;
        nodes = problem.nodes;
        size = problem.size;
        linear = new ConjugateGradient(preconditioner);
    }

    List<VibrationMode> lowest(int count) {
        int freedoms = nodes.dimension
                * (int) IntStream.range(0, nodes.particleCount)
                        .filter(particle -> !nodes.held[particle])
                        .count();
        if (count > freedoms) {
            throw new IllegalArgumentException(
                    "count must be at most the " + freedoms + " degrees of freedom of the body, but is " + count);
        }
        factorise();
        double[][] basis = randomBasis(Math.min(freedoms, 2 * count + 8));
        double[] values = new double[basis.length];
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            for (int k = 0; k < basis.length; k++) {
                invert(basis[k]);
                orthonormalise(basis, k);
            }
            double[] before = values;
            double[] after = rayleighRitz(basis);
            values = after;
            if (IntStream.range(0, count).allMatch(k -> Math.abs(after[k] - before[k]) <= TOLERANCE * after[k])) {
                return IntStream.range(0, count)
                        .mapToObj(k -> mode(after[k], basis[k]))
                        .toList();
            }
        }
        throw new IllegalStateException("the lowest " + count + " modes did not converge; ask for more or fewer");
    }

    private void factorise() {
        problem.beginUndamped(1);
        problem.h = Math.sqrt(STIFFNESS_OVER_INERTIA / problem.fastestRate());
        problem.evaluate(false);
        problem.structure.linearise(Tangent.EXACT);
        if (!preconditioner.renew(0)) {
            throw new IllegalStateException("the body is unstable in its present shape, so it has no modes about it;"
                    + " bring it to rest first, by steps or by a static solve");
        }
    }

    private double[][] randomBasis(int width) {
        SplittableRandom random = new SplittableRandom(1);
        double[][] basis = new double[width][size];
        for (double[] vector : basis) {
            Arrays.setAll(vector, i -> i % 3 < nodes.dimension ? random.nextDouble() - 0.5 : 0);
            nodes.clearHeld(vector);
        }
        return basis;
    }

    private void invert(double[] vector) {
        double error = linear.start(timesMass(vector), size, vector);
        linear.run(vector, 1e-20 * error, preconditioner.isTrusted() ? 200 : 10 * size);
    }

    private double[] timesMass(double[] vector) {
        double[] product = new double[size];
        Arrays.setAll(product, i -> problem.masses[i] * vector[i]);
        return product;
    }

    /** Gram-Schmidt in the product by mass; the second pass removes what rounding left of the first. */
    private void orthonormalise(double[][] basis, int k) {
        for (int pass = 0; pass < 2; pass++) {
            double[] weighted = timesMass(basis[k]);
            for (int earlier = 0; earlier < k; earlier++) {
                double overlap = ConjugateGradient.dot(weighted, basis[earlier], size);
                ConjugateGradient.addScaled(basis[k], -overlap, basis[earlier], size);
            }
        }
        double length = Math.sqrt(ConjugateGradient.dot(timesMass(basis[k]), basis[k], size));
        Arrays.setAll(basis[k], i -> basis[k][i] / length);
    }

    /** Turns the basis into the best modes within its span, and returns their values of 1 + h² ω², rising. */
    private double[] rayleighRitz(double[][] basis) {
        int width = basis.length;
        double[] projected = new double[width * width];
        double[] product = new double[size];
        for (int i = 0; i < width; i++) {
            problem.multiply(basis[i], product);
            for (int j = 0; j <= i; j++) {
                projected[i * width + j] = ConjugateGradient.dot(product, basis[j], size);
                projected[j * width + i] = projected[i * width + j];
            }
        }
        double[] vectors = new double[width * width];
        double[] values = model.eigenvalues(projected, width, vectors);
        int[] order = IntStream.range(0, width)
                .boxed()
                .sorted(Comparator.comparingDouble(k -> values[k]))
                .mapToInt(Integer::intValue)
                .toArray();
        double[][] old = basis.clone();
        for (int k = 0; k < width; k++) {
            basis[k] = new double[size];
            for (int j = 0; j < width; j++) {
                ConjugateGradient.addScaled(basis[k], vectors[j * width + order[k]], old[j], size);
            }
        }
        return Arrays.stream(order).mapToDouble(k -> values[k]).toArray();
    }

    private VibrationMode mode(double value, double[] vector) {
        double frequency = Math.sqrt(Math.max(0, value - 1)) / (2 * Math.PI * problem.h);
        return new VibrationMode(
                frequency,
                IntStream.range(0, nodes.particleCount)
                        .mapToObj(p -> nodes.dimension == 2
                                ? Vec.of(vector[3 * p], vector[3 * p + 1])
                                : Vec.of(vector[3 * p], vector[3 * p + 1], vector[3 * p + 2]))
                        .toList());
    }
}
