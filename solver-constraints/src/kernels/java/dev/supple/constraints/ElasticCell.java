package dev.supple.constraints;

import dev.supple.generator.Floats;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Matrix;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The passes over elastic cells. With F = V R, the first Piola stress of an isotropic law is T R with T symmetric, and a
 * corner feels {@code −volume · T G}, where G is its shape gradient turned by R. Unlike Cauchy stress, T stays finite
 * when a cell is flat or inverted. A cell is a spring whose force is T: it is relaxed toward {@code law(V) + lead · D
 * dV/dt}, with the stiffness {@code D = 2μ + λ N ⊗ N} and N the gradient of the law's measure of volume.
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
    private final Value inverseMass;
    private final Value compliance;
    private final Floats cache;
    private final Index cached;
    private final Stepping stepping;
    private final Value lead;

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
        Vector coefficients = kernel.floats("coefficients").loadVector(lanes.times(5), 5);
        mu = coefficients.get(0);
        lambda = coefficients.get(1);
        inverseMass = coefficients.get(2);
        compliance = coefficients.get(3);
        cache = kernel.floats("cache");
        cached = lanes.times(dimension * dimension + 2 * entries + 1);
        stepping = Stepping.declare(kernel);
        lead = stepping.lead(coefficients.get(4));
        kernel.takeScratch();
    }

    /** Caches the gradients and the law's stress, and applies the last substep's stress. */
    void warmStart() {
        Matrix deformation = deformation();
        Vector turn = turn(deformation);
        if (dimension == 3) {
            IntStream.range(0, 4).forEach(i -> quaternion.get(i).store(lanes, turn.get(i)));
        }
        Matrix rotation = Matrix.rotation(turn);
        cacheLaw(deformation.mul(rotation.transpose()).symmetricPart());
        Matrix gradients = cacheGradients(rotation);
        Matrix stress = stress().mul(stepping.warmShare(compliance, lead, inverseMass));
        storeStress(stress);
        apply(stress, gradients);
    }

    /** Corrects the stress, from the cache. The inverse of {@code 1 + give · D} is by Sherman and Morrison. */
    void relax() {
        Matrix gradients = cache.loadMatrix(cached, dimension);
        Matrix rate = Matrix.ofColumns(dimension, i -> corners.sideRate(i + 1))
                .mul(gradients.transpose())
                .symmetricPart();
        Matrix swelling = neoHookean ? symmetric(i -> cache.load(second(i))) : identity();
        Value bulk = (neoHookean ? cache.load(second(entries)) : lambda).mul(lead);
        Value shear = mu.add(mu).mul(lead);
        Matrix applied = stress();
        Matrix excess = symmetric(i -> cache.load(first(i)))
                .sub(applied)
                .add(rate.mul(shear))
                .add(swelling.mul(bulk.mul(swelling.dot(rate))));
        Value give = stepping.h().mul(inverseMass);
        Value share = give.mul(shear).add(1).reciprocal();
        Value coupling = give.mul(bulk).mul(share);
        Value along = coupling.mul(swelling.dot(excess))
                .div(coupling.mul(swelling.dot(swelling)).add(1));
        Matrix change = excess.sub(swelling.mul(along)).mul(share);
        storeStress(applied.add(change));
        apply(change, gradients);
    }

    /** Caches the forces on corners 1 and up, the Cauchy stress, and the energy. */
    void loads() {
        Matrix deformation = deformation();
        Matrix rotation = Matrix.rotation(turn(deformation));
        Matrix stretch = deformation.mul(rotation.transpose()).symmetricPart();
        cache.store(cached, stress().mul(rotation.mul(restInverse.transpose())).mul(volume.neg()));
        Value ratio = stretch.determinant();
        Matrix cauchy =
                stress().mul(stretch).symmetricPart().mul(ratio.max(1e-3).reciprocal());
        storeSymmetric(cauchy, (i, value) -> cache.store(first(i), value));
        Matrix strain = stretch.sub(identity());
        // The Neo-Hookean energy is arranged so that its terms of first order in the strain cancel before rounding.
        Value density = neoHookean
                ? mu.mul(strain.dot(strain).mul(0.5).sub(higherOrderSwell(strain)))
                        .add(lambda.add(mu)
                                .mul(strain.trace()
                                        .add(higherOrderSwell(strain))
                                        .square())
                                .mul(0.5))
                : mu.mul(strain.dot(strain))
                        .add(lambda.mul(strain.trace().square()).mul(0.5));
        cache.store(second(0), density.mul(volume));
    }

    /** det(1 + strain) − 1 − trace(strain). */
    private Value higherOrderSwell(Matrix strain) {
        return dimension == 2
                ? strain.determinant()
                : strain.cofactors().trace().add(strain.determinant());
    }

    private Matrix deformation() {
        return Matrix.ofColumns(dimension, i -> corners.side(i + 1)).mul(restInverse);
    }

    private Vector turn(Matrix deformation) {
        return dimension == 2
                ? NearestRotation.inPlane(deformation)
                : NearestRotation.improve(
                        deformation, Vector.of(4, i -> quaternion.get(i).load(lanes)));
    }

    /**
     * Corotational: {@code T = 2μ (V − 1) + λ trace(V − 1)}. Stable Neo-Hookean, from the energy {@code μ (|F|² − d) / 2 −
     * μ (J − 1) + (λ + μ) (J − 1)² / 2}: {@code T = μ (V − N) + (λ + μ) (J − 1) N} with N the cofactors of V.
     */
    private void cacheLaw(Matrix stretch) {
        Matrix law;
        if (neoHookean) {
            Matrix swelling = stretch.cofactors();
            Value pressure = lambda.add(mu).mul(stretch.determinant().sub(1));
            storeSymmetric(swelling, (i, value) -> cache.store(second(i), value));
            // At rest the −μ N term takes μ off the stiffness along N; in a swollen cell it no longer does.
            Value relief = mu.constant(dimension).div(swelling.dot(swelling).max(dimension));
            cache.store(second(entries), lambda.add(mu.sub(mu.mul(relief))));
            law = stretch.sub(swelling).mul(mu).add(swelling.mul(pressure));
        } else {
            Matrix strain = stretch.sub(identity());
            law = strain.mul(mu.add(mu)).add(Matrix.diagonal(dimension, lambda.mul(strain.trace())));
        }
        storeSymmetric(law, (i, value) -> cache.store(first(i), value));
    }

    private Matrix cacheGradients(Matrix rotation) {
        Matrix gradients = rotation.mul(restInverse.transpose());
        cache.store(cached, gradients);
        return gradients;
    }

    private void apply(Matrix stress, Matrix gradients) {
        Matrix forces = stress.mul(gradients);
        corners.pull(IntStream.range(0, dimension).mapToObj(forces::column).toList(), volume.mul(stepping.h()));
    }

    private Matrix identity() {
        return Matrix.diagonal(dimension, mu.constant(1));
    }

    private Matrix stress() {
        return symmetric(i -> stresses.get(i).load(lanes));
    }

    private void storeStress(Matrix stress) {
        storeSymmetric(stress, (i, value) -> stresses.get(i).store(lanes, value));
    }

    /** The rows of the first symmetric matrix in the cache, after the gradients. */
    private Index first(int entry) {
        return cached.row(dimension * dimension + entry);
    }

    private Index second(int entry) {
        return first(entries + entry);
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
            store.put(i, matrix.get(ENTRIES[i][0], ENTRIES[i][1]));
        }
    }

    private interface EntryStore {
        void put(int entry, Value value);
    }
}
