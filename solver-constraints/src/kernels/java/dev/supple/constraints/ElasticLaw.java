package dev.supple.constraints;

import dev.supple.generator.Matrix;
import dev.supple.generator.Value;

/**
 * An isotropic law at the stretch S, where F = R S. Its first Piola stress is R T with T symmetric; unlike Cauchy stress,
 * T stays finite when a cell is flat or inverted. The solver takes the stiffness to be {@code 2μ + bulk · N ⊗ N}.
 *
 * @param stress T
 * @param swelling N, the gradient of the law's measure of volume
 * @param energy per volume at rest
 */
record ElasticLaw(Matrix stress, Matrix swelling, Value bulk, Value energy) {
    /** {@code T = 2μ (S − 1) + λ trace(S − 1)}. */
    static ElasticLaw corotational(Matrix stretch, Value mu, Value lambda) {
        Matrix identity = Matrix.diagonal(stretch.size(), mu.constant(1));
        Matrix strain = stretch.sub(identity);
        Value pressure = lambda.mul(strain.trace());
        return new ElasticLaw(
                strain.mul(mu.add(mu)).add(identity.mul(pressure)),
                identity,
                lambda,
                mu.mul(strain.dot(strain)).add(pressure.mul(strain.trace()).mul(0.5)));
    }

    /** The energy is {@code μ (|F|² − d) / 2 − μ (J − 1) + (λ + μ) (J − 1)² / 2}, and N is the cofactors of S. */
    static ElasticLaw neoHookean(Matrix stretch, Value mu, Value lambda) {
        int dimension = stretch.size();
        Matrix swelling = stretch.cofactors();
        Value pressure = lambda.add(mu).mul(stretch.determinant().sub(1)).sub(mu);
        // At rest the term −μ N takes μ off the stiffness along N; in a swollen cell it no longer does.
        Value relief = mu.mul(dimension).div(swelling.dot(swelling).max(dimension));

        // The energy is arranged so that its terms of first order in the strain cancel before rounding.
        Matrix strain = stretch.sub(Matrix.diagonal(dimension, mu.constant(1)));
        Value higherOrder = dimension == 2
                ? strain.determinant()
                : strain.cofactors().trace().add(strain.determinant());
        Value energy = mu.mul(strain.dot(strain).mul(0.5).sub(higherOrder))
                .add(lambda.add(mu)
                        .mul(strain.trace().add(higherOrder).square())
                        .mul(0.5));
        return new ElasticLaw(
                stretch.mul(mu).add(swelling.mul(pressure)),
                swelling,
                lambda.add(mu).sub(relief),
                energy);
    }
}
