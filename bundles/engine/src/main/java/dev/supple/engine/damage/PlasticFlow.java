package dev.supple.engine.damage;

import dev.supple.api.CellPlasticity;
import dev.supple.api.EdgePlasticity;
import dev.supple.api.ElementKind;
import dev.supple.api.Link;
import dev.supple.api.Material;
import dev.supple.engine.soft.PackMotion;
import dev.supple.engine.soft.RestShape;
import dev.supple.engine.soft.SoftState;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.dense.PolarRotation;

/** Moves the rest shapes of overstrained elements toward their present shapes. One instance serves one thread. */
final class PlasticFlow {
    /** No edge flows to less than this share of its length, whatever its material allows. */
    private static final double SHORTEST = 0.05;

    /** A link whose force is within this share of its yield force is yielding. */
    private static final double YIELDING = 0.999;

    private final int dimension;
    private final PolarRotation polar;
    private final double[] elastic = new double[9];
    private final double[] rotation = new double[9];
    private final double[] change = new double[9];
    private final double[] plastic = new double[9];
    private final double[] work = new double[9];

    PlasticFlow(int dimension) {
        this.dimension = dimension;
        polar = new PolarRotation(dimension);
    }

    void flow(SoftState body, RestShape rest, double seconds) {
        for (int i = 0; i < RestShape.KINDS.size(); i++) {
            ElementKind kind = RestShape.KINDS.get(i);
            int count = kind == ElementKind.CELL && !body.hasElasticCells() ? 0 : body.working(kind);
            for (int element = 0; element < count; element++) {
                Material own = body.materials().of(kind, element);
                Link link = kind == ElementKind.EDGE ? body.linkAt(element) : null;
                if (link != null && Double.isFinite(link.yieldForce())) {
                    yieldLink(body, rest, element, link);
                } else if (kind == ElementKind.CELL && own.cellPlasticity().isPresent()) {
                    flowCell(body, rest, element, own.cellPlasticity().get(), seconds);
                } else if (kind != ElementKind.CELL && own.edgePlasticity().isPresent()) {
                    flowSpring(body, rest, kind, element, own.edgePlasticity().get(), seconds);
                }
            }
        }
    }

    /** The solver holds a yielding link's force at the limit, and its rest length takes up the rest of its stretch. */
    private static void yieldLink(SoftState body, RestShape rest, int edge, Link link) {
        double force = body.sampledForce(edge);
        if (Math.abs(force) >= YIELDING * link.yieldForce()) {
            double unloaded = body.geometry().measure(ElementKind.EDGE, edge) - force / link.stiffness();
            double now = rest.measure(ElementKind.EDGE, edge);
            double bound = rest.yieldBound(edge, link, force > 0);
            double flowed = force > 0 ? Math.min(unloaded, bound) : Math.max(unloaded, bound);
            if ((flowed - now) * force > 0) {
                rest.set(ElementKind.EDGE, edge, flowed);
            }
        }
    }

    private static void flowSpring(
            SoftState body, RestShape rest, ElementKind kind, int element, EdgePlasticity law, double seconds) {
        boolean fold = kind == ElementKind.DIHEDRAL;
        double now = rest.measure(kind, element);
        double stretch = body.geometry().measure(kind, element) - now;
        stretch -= fold ? 2 * Math.PI * Math.rint(stretch / (2 * Math.PI)) : 0;
        double excess = Math.abs(stretch) - law.yieldStrain() * (fold ? 1 : now);
        // Strain counts from the new rest length, which takes up only this much of the excess.
        excess /= fold ? 1 : 1 + Math.copySign(Math.min(law.yieldStrain(), 1 - SHORTEST), stretch);
        if (excess <= 0
                || (!fold
                        && law.flow()
                                == (stretch > 0 ? EdgePlasticity.Flow.COMPRESSION : EdgePlasticity.Flow.TENSION))) {
            return;
        }
        double flowed = now + Math.copySign(excess, stretch) * (1 - PackMotion.decay(law.creep() * seconds));
        double natural = rest.natural(kind, element);
        double least = fold ? -Math.PI : natural * Math.max(SHORTEST, 1 - law.max());
        double most = fold ? Math.PI : natural * (1 + law.max());
        double bounded = stretch > 0 ? Math.min(flowed, most) : Math.max(flowed, least);
        if ((bounded - now) * stretch > 0) {
            rest.set(kind, element, bounded);
        }
    }

    /** With F = Fₑ P, the excess of the elastic stretch's deviator moves from Fₑ into P, at constant volume. */
    private void flowCell(SoftState body, RestShape rest, int cell, CellPlasticity law, double seconds) {
        if (body.geometry().measure(ElementKind.CELL, cell) <= 0) {
            return;
        }
        body.geometry().deformation(rest.inverses, 9 * cell, elastic);
        if (isPlainlyElastic(law.yieldStrain())) {
            return;
        }
        stretchOf(elastic, change);
        double mean = (change[0] + change[4] + (dimension == 3 ? change[8] : 0)) / dimension;
        change[8] = dimension == 3 ? change[8] : mean;
        double strain = distance(change, mean);
        if (strain <= law.yieldStrain()) {
            return;
        }
        double share = (1 - law.yieldStrain() / strain) * (1 - PackMotion.decay(law.creep() * seconds));
        blendFromIdentity(change, mean, share / mean);
        plasticPart(rest, cell, work);
        multiply(change, 0, work, 0, elastic, 0);
        // A turn of the rest shape is no dent, and must not use up the maximum.
        stretchOf(elastic, plastic);
        double before = distance(work, 1);
        double volume = Matrices.cofactors(work, rotation);
        if (keepVolume(volume) && boundTo(Math.max(law.max(), before), volume)) {
            invert(plastic, work);
            multiply(rest.builtInverses, 9 * cell, work, 0, rest.inverses, 9 * cell);
            rest.set(ElementKind.CELL, cell, rest.measure(ElementKind.CELL, cell));
        }
    }

    /** Writes the U of F = R U. */
    private void stretchOf(double[] f, double[] stretch) {
        polar.find(f, rotation, 0);
        for (int i = 0; i < 9; i++) {
            stretch[i] = rotation[i / 3] * f[i % 3]
                    + rotation[3 + i / 3] * f[3 + i % 3]
                    + rotation[6 + i / 3] * f[6 + i % 3];
        }
    }

    /**
     * Spares most cells the polar decomposition. Two principal stretches differ by the difference of their squares over
     * their sum, so the deviator of the stretch is at most that of F Fᵀ over twice the least stretch.
     */
    private boolean isPlainlyElastic(double yieldStrain) {
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                work[3 * row + column] = Matrices.dot(elastic, 3 * row, elastic, 3 * column);
            }
        }
        double mean = (work[0] + work[4] + (dimension == 3 ? work[8] : 0)) / dimension;
        work[8] = dimension == 3 ? work[8] : mean;
        double deviator = distance(work, mean);
        return deviator * deviator < 4 * yieldStrain * yieldStrain * (mean - deviator);
    }

    /** Draws the plastic part back to a bound. Keeping the volume moves it a little again, so this is done twice. */
    private boolean boundTo(double bound, double volume) {
        for (int round = 0; round < 2 && distance(plastic, 1) > bound; round++) {
            blendFromIdentity(plastic, 1, bound / distance(plastic, 1));
            if (!keepVolume(volume)) {
                return false;
            }
        }
        return true;
    }

    /** Scales the plastic part to a determinant, by Newton's method for the root, which rounds alike on every JVM. */
    private boolean keepVolume(double volume) {
        double ratio = volume / Matrices.cofactors(plastic, rotation);
        if (!(ratio > 0.1 && ratio < 10)) {
            return false;
        }
        double scale = Math.sqrt(ratio);
        for (int step = 0; dimension == 3 && step < 5; step++) {
            scale = (2 * scale + ratio / (scale * scale)) / 3;
        }
        for (int entry = 0; entry < 3 * dimension; entry++) {
            plastic[entry] *= scale;
        }
        return true;
    }

    /** Writes a cell's P, which takes its shape as built to its rest shape. */
    void plasticPart(RestShape rest, int cell, double[] target) {
        System.arraycopy(rest.inverses, 9 * cell, target, 0, 9);
        invert(target, elastic);
        multiply(elastic, 0, rest.builtInverses, 9 * cell, target, 0);
    }

    /** Returns the Frobenius norm of a cell's plastic stretch less the identity. */
    double permanentStrain(RestShape rest, int cell) {
        plasticPart(rest, cell, work);
        polar.find(work, rotation, 0);
        double sum = 0;
        for (int entry = 0; entry < 9; entry++) {
            sum += (work[entry] - rotation[entry]) * (work[entry] - rotation[entry]);
        }
        return Math.sqrt(sum);
    }

    /** Returns the Frobenius norm of a matrix less a multiple of the identity. */
    private static double distance(double[] matrix, double diagonal) {
        double sum = 0;
        for (int entry = 0; entry < 9; entry++) {
            double difference = matrix[entry] - (entry % 4 == 0 ? diagonal : 0);
            sum += difference * difference;
        }
        return Math.sqrt(sum);
    }

    /** Replaces M by I + share (M − diagonal I). */
    private static void blendFromIdentity(double[] matrix, double diagonal, double share) {
        for (int entry = 0; entry < 9; entry++) {
            matrix[entry] = entry % 4 == 0 ? 1 + share * (matrix[entry] - diagonal) : share * matrix[entry];
        }
    }

    private void invert(double[] matrix, double[] inverse) {
        double determinant = Matrices.cofactors(matrix, rotation);
        for (int entry = 0; entry < 9; entry++) {
            inverse[entry] = rotation[3 * (entry % 3) + entry / 3] / determinant;
        }
    }

    private static void multiply(double[] a, int atA, double[] b, int atB, double[] product, int at) {
        for (int entry = 0; entry < 9; entry++) {
            int row = atA + entry / 3 * 3;
            int column = atB + entry % 3;
            product[at + entry] = a[row] * b[column] + a[row + 1] * b[column + 3] + a[row + 2] * b[column + 6];
        }
    }
}
