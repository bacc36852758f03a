package dev.supple.api.spi;

import java.util.Locale;

/** The kinds of service that an engine takes. */
public enum ServiceKind {
    /** Holds a body together. */
    COHESION_MODEL(CohesionModel.class),
    /** Adds forces in each step. */
    FORCE_FIELD(ForceField.class),
    /** Says how elastic cells resist strain. */
    MATERIAL_LAW(MaterialLaw.class),
    /** Finds contacts. */
    COLLISION_PIPELINE(CollisionPipeline.class),
    /** Detects or undoes one kind of tangle. */
    RECOVERY_MECHANISM(RecoveryMechanism.class);

    private final Class<? extends Service> type;

    ServiceKind(Class<? extends Service> type) {
        this.type = type;
    }

    /** Returns the interface under which providers register. */
    public Class<? extends Service> type() {
        return type;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
