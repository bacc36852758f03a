package dev.supple.api.spi;

import dev.supple.api.Lattice;
import dev.supple.api.MaterialPoint;
import dev.supple.api.Skin;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** The skin of a soft body, where it is now. Its frame has the world's axes. Particles have the user's numbering. */
@ProviderType
public interface SoftCollidable extends Collidable {
    /** Returns the rest shape, with the surface and wire elements that collide. Only they and the particles count. */
    Lattice lattice();

    /** Returns the thickness of the skin round each particle, segment and triangle, in metres. */
    float radius();

    /** Returns whether the surface is closed and keeps things out, so that what is behind it is pushed to its front. */
    boolean isOriented();

    /** Returns whether, if oriented, its edges meet the edges of other oriented bodies. Other edges always meet. */
    boolean hasEdgeContacts();

    /** Returns x, y and z of each particle, in metres from the {@link #origin}. Read only. */
    float[] positions();

    /** Returns x, y and z of each particle's velocity, in m/s. Read only. */
    float[] velocities();

    /** Returns the least x, y and z of the {@link #positions}, and then the greatest. Read only. */
    float[] positionRange();

    /** Returns the least x, y and z of the {@link #velocities}, and then the greatest. Read only. */
    float[] velocityRange();

    /** Returns the skin whose vertices stand for particles here, or null if these are the body's own. */
    @Nullable
    Skin skin();

    /** Returns a weighted mean of these particles as a point of the body. */
    MaterialPoint materialPoint(int[] particles, double[] weights);
}
