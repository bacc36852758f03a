package dev.supple.engine.force;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.FieldSpec;
import dev.supple.api.Vec;
import dev.supple.api.spi.ForceField;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The service behind {@link FieldSpec#wind}. */
@Component(service = ForceField.class)
@ServiceProvider(value = ForceField.class, resolution = "optional")
public final class Wind implements ForceField {
    @Override
    public String name() {
        return "wind";
    }

    @Override
    public boolean isSteady() {
        return true;
    }

    @Override
    public Source configure(FieldSpec spec, int dimension) {
        spec.requireOnly(List.of("airDensity", "dragCoefficient", "liftCoefficient"), List.of("velocity"));
        double halfDensity = number(spec, "airDensity", 1.2) / 2;
        return new Airflow(
                spec.vectors().getOrDefault("velocity", Vec.zero(dimension)),
                halfDensity * number(spec, "dragCoefficient", 1.2),
                halfDensity * number(spec, "liftCoefficient", 1));
    }

    private static double number(FieldSpec spec, String name, double usual) {
        double value = spec.numbers().getOrDefault(name, usual);
        if (value < 0) {
            throw new IllegalArgumentException("the wind's " + name + " must be at least 0, but is " + value);
        }
        return value;
    }
}
