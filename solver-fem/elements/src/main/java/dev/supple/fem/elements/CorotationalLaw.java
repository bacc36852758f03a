package dev.supple.fem.elements;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.MaterialLaw;
import org.osgi.service.component.annotations.Component;

/** Hooke's law in the rotated frame: μ e:e + λ (tr e)² / 2. */
@Component(service = MaterialLaw.class)
@ServiceProvider(value = MaterialLaw.class, resolution = "optional")
public final class CorotationalLaw implements MaterialLaw {
    static final CorotationalLaw HOOKE = new CorotationalLaw();

    @Override
    public String name() {
        return "corotational";
    }

    @Override
    public double energy(double[] strain, double mu, double lambda) {
        double trace = strain[0] + strain[1] + strain[2];
        double normal = strain[0] * strain[0] + strain[1] * strain[1] + strain[2] * strain[2];
        double shear = strain[3] * strain[3] + strain[4] * strain[4] + strain[5] * strain[5];
        return mu * (normal + 0.5 * shear) + 0.5 * lambda * trace * trace;
    }

    @Override
    public void stress(double[] strain, double mu, double lambda, double[] stress) {
        double tension = lambda * (strain[0] + strain[1] + strain[2]);
        stress[0] = 2 * mu * strain[0] + tension;
        stress[1] = 2 * mu * strain[1] + tension;
        stress[2] = 2 * mu * strain[2] + tension;
        stress[3] = mu * strain[3];
        stress[4] = mu * strain[4];
        stress[5] = mu * strain[5];
    }

    @Override
    public void tangent(double[] strain, double mu, double lambda, double[] tangent) {
        addTangent(mu, lambda, tangent);
    }

    static void addTangent(double mu, double lambda, double[] tangent) {
        for (int i = 0; i < 3; i++) {
            tangent[6 * i] += lambda;
            tangent[6 * i + 1] += lambda;
            tangent[6 * i + 2] += lambda;
            tangent[7 * i] += 2 * mu;
            tangent[7 * (3 + i)] += mu;
        }
    }
}
