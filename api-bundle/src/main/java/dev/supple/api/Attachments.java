package dev.supple.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What ties a soft body to others. An attachment acts both ways: a dynamic body holds the point and is pulled by it. A
 * particle tied to a fixed or kinematic body moves exactly with it, like a pin. A point on a rigid body is anchored where
 * it is at the time of the call. A particle cannot be tied to the frame of a cluster that it is in.
 */
@ProviderType
public interface Attachments {
    /** Ties a point, such as one that a ray hit, to a rigid body or a soft frame. */
    Attachment attach(MaterialPoint point, RigidBody body);

    /** Ties each particle of a region, which must not be empty, to a rigid body or a soft frame. */
    Attachment attach(Region region, RigidBody body);

    /** Ties a point to one of another soft body, or of this one. If they are apart, they are drawn together. */
    Attachment attach(MaterialPoint point, SoftBody other, MaterialPoint otherPoint);

    /**
     * Ties each particle of a region to another soft body. If that has cells, the particle stays where it is and follows
     * the nearest cell. If not, it is drawn to the nearest particle.
     */
    Attachment attach(Region region, SoftBody other);

    /** Undoes every tie that a particle has a part in. The rest of a region stays tied. */
    void detach(int particle);

    /** Returns the attachments with this body at either end, in the order made. */
    List<Attachment> all();

    /** Undoes every attachment between this body and another, and returns how many there were. */
    int detachFrom(Body other);

    /** Ties a particle to a rigid body or a soft frame. A particle that is tied twice keeps both. */
    default Attachment attach(int particle, RigidBody body) {
        return attach(MaterialPoint.particle(particle), body);
    }

    /** Ties a particle to one of another soft body, or of this one. If they are apart, they are drawn together. */
    default Attachment attach(int particle, SoftBody other, int otherParticle) {
        return attach(MaterialPoint.particle(particle), other, MaterialPoint.particle(otherParticle));
    }
}
