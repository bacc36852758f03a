package dev.supple.api.spi;

import dev.supple.api.FieldSpec;
import org.osgi.annotation.versioning.ConsumerType;

/** A kind of force that acts on every awake body of a world, such as wind, buoyancy or attraction. */
@ConsumerType
public interface ForceField extends Service {
    /** One field with its parameters. It keeps no state, since it is made anew at will and serves several threads at once. */
    @ConsumerType
    @FunctionalInterface
    interface Source {
        /** Adds the forces on one body, once at the start of each step. It should not allocate. */
        void addForces(FieldBody body);
    }

    /**
     * Returns the field that a spec describes, for a world of this dimension.
     *
     * @throws IllegalArgumentException naming any parameter that is unknown, missing or out of range
     */
    Source configure(FieldSpec spec, int dimension);

    /** Returns whether its forces depend on nothing but the body. Only then can bodies sleep in it. */
    default boolean isSteady() {
        return false;
    }
}
