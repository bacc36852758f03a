package dev.supple.constraints;

import dev.supple.generator.Floats;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Matrix;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The passes over elastic cells. A cell is a {@link Spring} whose measure is the stretch and whose force is the stress,
 * both symmetric matrices in the cell's own frame. Its inverse mass is taken as one number, the largest in any direction.
 */
final class ElasticCell {
    /** Rows and columns of a symmetric matrix's entries: those of 2D first. */
    private static final int[][] ENTRIES = {{0, 0}, {1, 1}, {0, 1}, {2, 2}, {1, 2}, {0, 2}};

    private final int dimension;
    private final int entries;
    private final boolean neoHookean;
    private final Corners corners;
    private final Index lanes;
    private final Matrix restInverse;
    private final Value volume;
    private final List<Floats> stresses;
    private final List<Floats> quaternion;
    private final Value mu;
    private final Value lambda;
    private final Floats coefficients;
    private final Value compliance;
    private final Value dampingTime;
    private final Floats cache;
    private final Stepping stepping;

    /** Declares the parameters. The rows of {@code coefficients} and {@code cache} are those of {@code ElasticCells}. */
    ElasticCell(Kernel kernel) {
        dimension = kernel.dimension();
        entries = dimension * (dimension + 1) / 2;
        neoHookean = kernel.flag("neoHookean");
        corners = new Corners(kernel, dimension, dimension + 1);
        lanes = kernel.lanes();
        List<Floats> inverse = kernel.arrays("restInverse", 9);
        restInverse = Matrix.of(
                dimension, (row, column) -> inverse.get(3 * row + column).load(lanes));
        volume = kernel.floats("volume").load(lanes);
        stresses = kernel.arrays("stress", 6);
        quaternion = kernel.arrays("rotation", 4);
        coefficients = kernel.floats("coefficients");
        mu = coefficients.load(coefficient(0));
        lambda = coefficients.load(coefficient(1));
        compliance = coefficients.load(coefficient(3));
        dampingTime = coefficients.load(coefficient(4));
        cache = kernel.floats("cache");
        stepping = Stepping.declare(kernel);
        kernel.takeScratch();
    }

    /**
     * Stores the inverse mass: the volume times the largest eigenvalue of M = Σ w g gᵀ over the corners' shape gradients g,
     * for which (trace M⁴)^¼ is a close upper bound. Anything less would make stiff cells unstable.
     */
    ElasticCell weigh() {
        Vector atFirst = Vector.of(dimension, axis -> restInverse.column(axis).sum());
        Matrix moments = symmetric(i -> Vector.of(dimension + 1, corner -> {
                    Vector gradient = corner == 0 ? atFirst : restInverse.row(corner - 1);
                    return gradient.get(ENTRIES[i][0])
                            .mul(corners.inverseMass(corner))
                            .mul(gradient.get(ENTRIES[i][1]));
                })
                .sum());
        // Scaled to a trace of 1, so that the fourth power stays within a float's range.
        Value trace = moments.trace();
        Matrix scaled = moments.mul(trace.add(Float.MIN_NORMAL).reciprocal());
        Matrix squared = scaled.mul(scaled);
        coefficients.store(
                coefficient(2),
                contract(squared, squared).sqrt().sqrt().mul(trace).mul(volume));
        return this;
    }

    /** Stores the forces on corners 1 and up, the Cauchy stress, and the energy. */
    void loads() {
        Matrix rotation = Matrix.rotation(turn(NearestRotation::find));
        Matrix piola = rotation.mul(stress());
        Index at = lanes.times(dimension * dimension + entries + 1);
        cache.store(at, piola.mul(restInverse.transpose()).mul(volume.neg()));
        Matrix cauchy = piola.mul(deformation().transpose())
                .symmetricPart()
                .mul(deformation().determinant().max(1e-3).reciprocal());
        storeSymmetric(cauchy, (i, value) -> cache.store(at.row(dimension * dimension + i), value));
        cache.store(
                at.row(dimension * dimension + entries),
                law(unturned(rotation, deformation())).energy().mul(volume));
    }

    /** As {@link Spring#prime}. What the cell's true response lacks of {@code inverseMass} counts among the drift. */
    void prime() {
        Matrix rotation = keptRotation(NearestRotation::find);
        Matrix stretch = unturned(rotation, deformation());
        apply(rotation, stress());
        Matrix drift = rate(rotation).add(stress().mul(reach())).mul(stepping.h());
        storeSymmetric(stretch.sub(drift), (i, value) -> cache.store(expected(i), value));
        cache.store(
                trust(), stepping.warmShare(compliance, lead(), inverseMass()).div(stepping.h()));
    }

    /** The first sweep of a substep. */
    void warm() {
        Matrix rotation = keptRotation(NearestRotation::improve);
        Matrix stretch = unturned(rotation, deformation());
        Matrix rate = rate(rotation);
        Matrix drift = stretch.sub(symmetric(i -> cache.load(expected(i))));
        Matrix unforced = stretch.add(rate.mul(stepping.h()));
        Matrix stress = solve(stretch, rate.add(drift.mul(cache.load(trust()))));
        storeSymmetric(
                unforced.sub(stress.mul(reach().mul(stepping.h()))), (i, value) -> cache.store(expected(i), value));
        storeStress(stress);
        apply(rotation, stress);
    }

    /** A further sweep. */
    void again() {
        Matrix rotation = Matrix.rotation(turn((deformation, kept) -> kept));
        Matrix applied = stress();
        Matrix stress = solve(unturned(rotation, deformation()), rate(rotation).add(applied.mul(reach())));
        Matrix change = stress.sub(applied);
        storeStress(stress);
        apply(rotation, change);
    }

    /** Solves {@code T = law + lead · D (freeRate − reach · T)}, with the inverse by Sherman and Morrison. */
    private Matrix solve(Matrix stretch, Matrix freeRate) {
        ElasticLaw law = law(stretch);
        Matrix swelling = law.swelling();
        Value shear = mu.add(mu).mul(lead());
        Value bulk = law.bulk().mul(lead());
        Value share = reach().mul(shear).add(1).reciprocal();
        Matrix trial = law.stress().add(freeRate.mul(shear)).mul(share);
        Value pressure = bulk.mul(share)
                .mul(contract(swelling, freeRate).sub(reach().mul(contract(swelling, trial))))
                .div(reach().mul(bulk.mul(share))
                        .mul(contract(swelling, swelling))
                        .add(1));
        return mirrored(trial.add(swelling.mul(pressure)));
    }

    private ElasticLaw law(Matrix stretch) {
        return neoHookean ? ElasticLaw.neoHookean(stretch, mu, lambda) : ElasticLaw.corotational(stretch, mu, lambda);
    }

    private void apply(Matrix rotation, Matrix stress) {
        Matrix forces = stress.mul(restInverse.transpose());
        corners.pull(
                IntStream.range(0, dimension)
                        .mapToObj(i -> rotation.mul(forces.column(i)))
                        .toList(),
                volume.mul(stepping.h()));
    }

    private Matrix deformation() {
        return Matrix.ofColumns(dimension, i -> corners.side(i + 1)).mul(restInverse);
    }

    private Matrix rate(Matrix rotation) {
        return unturned(
                rotation,
                Matrix.ofColumns(dimension, i -> corners.sideRate(i + 1)).mul(restInverse));
    }

    private static Matrix unturned(Matrix rotation, Matrix matrix) {
        return rotation.transpose().mul(matrix).symmetricPart();
    }

    /** The cell's rotation; in 3D it is derived from the one kept in history. */
    private Vector turn(BiFunction<Matrix, Vector, Vector> fromKept) {
        return dimension == 2
                ? NearestRotation.inPlane(deformation())
                : fromKept.apply(
                        deformation(), Vector.of(4, i -> quaternion.get(i).load(lanes)));
    }

    private Matrix keptRotation(BiFunction<Matrix, Vector, Vector> fromKept) {
        Vector turn = turn(fromKept);
        for (int i = 0; dimension == 3 && i < 4; i++) {
            quaternion.get(i).store(lanes, turn.get(i));
        }
        return Matrix.rotation(turn);
    }

    private Value lead() {
        return stepping.lead(dampingTime);
    }

    private Value reach() {
        return stepping.h().mul(inverseMass());
    }

    private Value inverseMass() {
        return coefficients.load(coefficient(2));
    }

    private Index coefficient(int row) {
        return lanes.times(5).row(row);
    }

    private Index expected(int entry) {
        return lanes.times(entries + 1).row(entry);
    }

    private Index trust() {
        return expected(entries);
    }

    private Matrix stress() {
        return symmetric(i -> stresses.get(i).load(lanes));
    }

    private void storeStress(Matrix stress) {
        storeSymmetric(stress, (i, value) -> stresses.get(i).store(lanes, value));
    }

    /** The sum of the products of two symmetric matrices' entries. */
    private Value contract(Matrix a, Matrix b) {
        return Vector.of(entries, i -> {
                    Value product = entry(a, i).mul(entry(b, i));
                    return ENTRIES[i][0] == ENTRIES[i][1] ? product : product.add(product);
                })
                .sum();
    }

    private Matrix mirrored(Matrix matrix) {
        return symmetric(i -> entry(matrix, i));
    }

    private static Value entry(Matrix matrix, int i) {
        return matrix.get(ENTRIES[i][0], ENTRIES[i][1]);
    }

    private Matrix symmetric(IntFunction<Value> entry) {
        Value[][] values = new Value[dimension][dimension];
        for (int i = 0; i < entries; i++) {
            values[ENTRIES[i][0]][ENTRIES[i][1]] = entry.apply(i);
            values[ENTRIES[i][1]][ENTRIES[i][0]] = entry.apply(i);
        }
        return Matrix.of(dimension, (row, column) -> values[row][column]);
    }

    private void storeSymmetric(Matrix matrix, EntryStore store) {
        for (int i = 0; i < entries; i++) {
            store.put(i, entry(matrix, i));
        }
    }

    private interface EntryStore {
        void put(int entry, Value value);
    }
}
