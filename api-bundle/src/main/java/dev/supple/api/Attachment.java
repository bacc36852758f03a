package dev.supple.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The ties made by one call of {@link Attachments}. They go when either body does; after that, reading or detaching them
 * throws {@link StaleHandleException}.
 */
@ProviderType
public interface Attachment {
    /** Returns whether it still ties anything. */
    boolean exists();

    /** Returns the soft body that it was made on. */
    SoftBody body();

    /** Returns the body at the other end. */
    Body other();

    /** Returns the tied points of {@link #body}. */
    List<MaterialPoint> points();

    /**
     * Returns the force in N that it put on {@link #body} in the last substep; the other end felt the opposite. For particles
     * on a fixed or kinematic body it is the sum of their {@linkplain SoftLoads#reaction reactions}.
     */
    Vec force();

    /** Undoes it. Both ends keep their velocities. */
    void detach();
}
