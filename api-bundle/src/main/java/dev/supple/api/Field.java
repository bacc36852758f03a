package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/** A force field in a world. Once it is removed, every method but {@link #exists} throws {@link StaleHandleException}. */
@ProviderType
public interface Field {
    /** Returns whether the field is in its world. */
    boolean exists();

    /** Returns its service and parameters. */
    FieldSpec spec();

    /** Replaces them from the next step on, and wakes all bodies. If the service refuses them, nothing changes. */
    void setSpec(FieldSpec spec);

    /** Returns whether its service is there. Once a step has given up waiting for it, the field exerts no force. */
    boolean isProvided();

    /** Takes the field out of its world, and wakes all bodies. */
    void remove();
}
