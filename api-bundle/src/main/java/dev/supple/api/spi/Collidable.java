package dev.supple.api.spi;

import dev.supple.api.Body;
import dev.supple.api.Surface;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** Something that collides: a {@link SoftCollidable} or a {@link RigidCollidable}. In 2D the third axis holds zeros. */
@ProviderType
public interface Collidable {
    /** Returns the body that it belongs to. */
    Body body();

    /** Returns its friction, restitution and groups. */
    Surface surface();

    /** Returns one coordinate of the origin of its frame, in metres. */
    double origin(int axis);

    /** Returns whether it can move in this step. Two that cannot are no pair. */
    boolean isMoving();

    /** Returns how far, in metres, forces may take it in this step beyond where its velocity leads. */
    double slack();

    /** Returns a number that changes whenever its positions or velocities have. */
    long revision();

    /** Returns what the detector last gave {@link #setCache}. It is null again when the shape or the detector changes. */
    @Nullable
    Object cache();

    /** Keeps what the detector has worked out. It must be able to work it out again, to the same bits. */
    void setCache(Object cache);

    /** Returns whether it only reports overlaps, so that one side wholly inside the other must be found too. */
    boolean isSensor();
}
