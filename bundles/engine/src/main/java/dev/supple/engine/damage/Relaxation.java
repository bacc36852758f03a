package dev.supple.engine.damage;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.engine.soft.RestShape;
import dev.supple.engine.soft.SoftState;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.ConjugateGradient;
import dev.supple.numerics.sparse.NodeGraph;
import dev.supple.numerics.sparse.SupernodalCholesky;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the positions that fit a dented body's rest shapes best. Each element asks for distances between its particles,
 * and Levenberg and Marquardt's method meets them, from where the body stands, so that what is free to hinge stays put.
 */
final class Relaxation {
    private static final int MOST_STEPS = 20;

    /** It stops once a step takes under this share off the misfit. */
    private static final double PROGRESS = 1e-4;

    private record Distance(int a, int b, double length) {}

    private final SoftState body;
    private final Lattice lattice;
    private final List<Distance> distances = new ArrayList<>();
    private final double[] direction = new double[3];

    Relaxation(SoftState body, RestShape rest, PlasticFlow flow) {
        this.body = body;
        lattice = body.lattice();
        for (ElementKind kind : List.of(ElementKind.EDGE, ElementKind.BEND_EDGE)) {
            for (int edge = 0; edge < body.working(kind); edge++) {
                // A drive is no dent, so only the set counts.
                double natural = rest.natural(kind, edge);
                double length = natural > 0
                        ? body.restGeometry().measure(kind, edge) * rest.measure(kind, edge) / natural
                        : rest.measure(kind, edge);
                distances.add(new Distance(lattice.corner(kind, edge, 0), lattice.corner(kind, edge, 1), length));
            }
        }
        for (int fold = 0; fold < body.working(ElementKind.DIHEDRAL); fold++) {
            addFold(fold, rest.measure(ElementKind.DIHEDRAL, fold));
        }
        double[] plastic = new double[9];
        for (int cell = 0; body.hasElasticCells() && cell < lattice.count(ElementKind.CELL); cell++) {
            flow.plasticPart(rest, cell, plastic);
            addCell(cell, plastic);
        }
    }

    /** The wings of a hinge at an angle θ are h₁² + h₂² + 2 h₁ h₂ cos θ apart, squared, besides their shift along it. */
    private void addFold(int fold, double angle) {
        int first = lattice.corner(ElementKind.DIHEDRAL, fold, 2);
        int second = lattice.corner(ElementKind.DIHEDRAL, fold, 3);
        double built = body.restGeometry().measure(ElementKind.DIHEDRAL, fold);
        double[][] gradient = body.restGeometry().gradient;
        double heights = 1
                / Math.sqrt(
                        Matrices.dot(gradient[2], 0, gradient[2], 0) * Matrices.dot(gradient[3], 0, gradient[3], 0));
        double apart = lattice.position(first).distanceTo(lattice.position(second));
        distances.add(new Distance(
                first,
                second,
                Math.sqrt(Math.max(0, apart * apart + 2 * heights * (StrictMath.cos(angle) - StrictMath.cos(built))))));
    }

    private void addCell(int cell, double[] plastic) {
        for (int first = 0; first < lattice.dimension(); first++) {
            for (int second = first + 1; second <= lattice.dimension(); second++) {
                int a = lattice.corner(ElementKind.CELL, cell, first);
                int b = lattice.corner(ElementKind.CELL, cell, second);
                Arrays.setAll(direction, axis -> lattice.coordinate(b, axis) - lattice.coordinate(a, axis));
                Matrices.turn(plastic, 0, direction, 0);
                distances.add(new Distance(a, b, Math.sqrt(Matrices.dot(direction, 0, direction, 0))));
            }
        }
    }

    /** Returns the positions, in the world's number of dimensions, about the body's origin. */
    double[] solve() {
        double[] start = new double[3 * lattice.particleCount()];
        Arrays.setAll(start, i -> body.local(i / 3, i % 3));
        NodeGraph.Builder graph = new NodeGraph.Builder(lattice.particleCount());
        distances.forEach(distance -> graph.couple(new int[] {distance.a, distance.b}, 0, 2));
        BlockPattern pattern = new BlockPattern(graph.build(), lattice.dimension(), start);
        SupernodalCholesky factor = new SupernodalCholesky(pattern);
        double[] position = start;
        double misfit = misfit(position);
        double caution = 1e-4;
        for (int step = 0; step < MOST_STEPS; step++) {
            double[] trial = new double[position.length];
            if (factor.factor(linearise(pattern, position, caution, trial))) {
                factor.solve(trial);
            }
            ConjugateGradient.addScaled(trial, 1, position, trial.length);
            double gain = misfit - misfit(trial);
            if (gain > 0) {
                position = trial;
                misfit -= gain;
            }
            if (Math.abs(gain) <= PROGRESS * misfit) {
                break;
            }
            caution = gain > 0 ? Math.max(caution / 10, 1e-9) : 30 * caution;
        }
        double[] solved = position;
        double[] packed = new double[lattice.dimension() * lattice.particleCount()];
        Arrays.setAll(packed, i -> solved[3 * (i / lattice.dimension()) + i % lattice.dimension()]);
        return packed;
    }

    /** Returns by how much a distance is too long, and sets {@link #direction} to its unit vector. */
    private double excess(Distance distance, double[] position) {
        for (int axis = 0; axis < 3; axis++) {
            direction[axis] = position[3 * distance.b + axis] - position[3 * distance.a + axis];
        }
        double length = Math.sqrt(Matrices.dot(direction, 0, direction, 0));
        Matrices.scale(direction, 0, length > 0 ? 1 / length : 0);
        return length - distance.length;
    }

    private double misfit(double[] position) {
        double sum = 0;
        for (Distance distance : distances) {
            double excess = excess(distance, position);
            sum += excess * excess;
        }
        return sum;
    }

    private double[] linearise(BlockPattern pattern, double[] position, double caution, double[] pull) {
        double[] matrix = new double[pattern.valueCount()];
        for (int i = 0; i < position.length; i++) {
            matrix[pattern.diagonal(i / 3) + 4 * (i % 3)] = caution;
        }
        for (Distance distance : distances) {
            double excess = excess(distance, position);
            int between = pattern.stores(distance.a, distance.b)
                    ? pattern.offset(distance.a, distance.b)
                    : pattern.offset(distance.b, distance.a);
            Matrices.addScaled(pull, 3 * distance.a, excess, direction, 0);
            Matrices.addScaled(pull, 3 * distance.b, -excess, direction, 0);
            Matrices.addOuter(matrix, pattern.diagonal(distance.a), 1, direction, 0, direction, 0);
            Matrices.addOuter(matrix, pattern.diagonal(distance.b), 1, direction, 0, direction, 0);
            Matrices.addOuter(matrix, between, -1, direction, 0, direction, 0);
        }
        return matrix;
    }
}
