package dev.supple.api.spi;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * An isotropic elastic material for the FEM solvers: its energy and the first two derivatives. A body chooses one with
 * {@link dev.supple.api.FemOptions#law}, and the engine then checks the derivatives by finite differences.
 *
 * <p>The solver takes the rotation out of the deformation gradient, F = R S. The law sees Biot's strain S − I as six
 * numbers: xx, yy, zz, and then <i>twice</i> xy, yz and zx. As the material is isotropic, any formula in F holds for S. An
 * inverted cell has a negative determinant, and the energy must stay finite there. At small strains the law should agree
 * with Hooke's for Lamé's {@code mu} and {@code lambda}, in Pa, which come from the body's material. The methods are
 * called for every cell in every iteration, so they should not allocate, nor change the strain.
 */
@ConsumerType
public interface MaterialLaw extends Service {
    /** Returns the energy for each unit of volume at rest, in J/m³; 0 at no strain. */
    double energy(double[] strain, double mu, double lambda);

    /** Writes the six derivatives of the energy by the strain: Biot's stress, in Pa. */
    void stress(double[] strain, double mu, double lambda, double[] stress);

    /** Writes the derivative of stress i by strain j to {@code tangent[6 * i + j]}, which arrives full of zeros. */
    void tangent(double[] strain, double mu, double lambda, double[] tangent);
}
