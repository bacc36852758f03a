package dev.supple.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The ways to give a soft body its mass. */
@ProviderType
public sealed interface Mass {
    /** A total in kg, spread evenly over the particles. */
    record Total(double mass) implements Mass {
        /** Refuses a mass that is not positive. */
        public Total {
            Checks.positive("mass", mass);
        }
    }

    /**
     * A density, spread by size: kg/m³ over cells (kg/m² in 2D); with no cells, kg/m² over triangles; with neither, kg/m
     * along segments, wires or edges.
     */
    record Density(double density) implements Mass {
        /** Refuses a density that is not positive. */
        public Density {
            Checks.positive("density", density);
        }
    }

    /** The same mass for every particle, in kg. */
    record PerParticle(double mass) implements Mass {
        /** Refuses a mass that is not positive. */
        public PerParticle {
            Checks.positive("particleMass", mass);
        }
    }

    /** One mass for each particle, in kg. */
    record Listed(List<Double> masses) implements Mass {
        /** Refuses a mass that is not positive. */
        public Listed {
            masses = List.copyOf(masses);
            masses.forEach(mass -> Checks.positive("each mass (pin a particle to hold it)", mass));
        }
    }
}
