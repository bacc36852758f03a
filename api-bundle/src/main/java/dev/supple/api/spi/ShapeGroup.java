package dev.supple.api.spi;

import dev.supple.api.Pose;
import dev.supple.api.Softness;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** Particles that shape matching pulls toward their rest shape: a whole body, or a cluster. */
@ProviderType
public interface ShapeGroup {
    /** Returns a number that tells it from the body's other groups for as long as it lives. */
    int id();

    /** Returns the particles, in the user's numbering. Read only. */
    int[] particles();

    /** Returns the spring between each particle and its place in the matched shape. */
    Softness softness();

    /**
     * Returns where the rest shape should be, as the world pose of its centre of mass, or null for where it fits best. This
     * can change between steps with no new binding.
     */
    @Nullable
    Pose target();
}
