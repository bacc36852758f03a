package dev.supple.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Some particles of a soft body, with a frame of their own and settings for the elements that lie wholly among them.
 * Poses are those of the frame: its origin is the particles' centre of mass, and at rest it has the world's axes. Once it
 * is removed, every method but {@link #exists}, {@link #body} and {@link #frame} throws {@link StaleHandleException}.
 */
@ProviderType
public interface Cluster {
    /** Returns whether it is in its world. */
    boolean exists();

    /** Returns the soft body that it is part of: after a tear, the piece that has most of it. */
    SoftBody body();

    /**
     * Returns the rigid body that best fits its particles. Joints, attachments, colliders and forces on that act on them. A
     * single particle, or in 3D particles on one line, give a frame that does not turn and takes no torque.
     */
    RigidBody frame();

    /** Returns its particles in rising order. */
    int[] particles();

    /** Returns the factor on the stiffness of its cells. */
    double stiffnessScale();

    /** Sets the factor on the stiffness of its cells. Where clusters overlap, the factors multiply. Default 1. */
    void setStiffnessScale(double scale);

    /** Returns the softness that its structural edges have in place of the material's, if any. */
    Optional<Softness> edgeSoftness();

    /** Sets that softness, or with null goes back to the material's. Where clusters overlap, the later cluster wins. */
    void setEdgeSoftness(@Nullable Softness softness);

    /** Returns the factor on the tear thresholds of its edges and cells. */
    double tearResistance();

    /** Sets that factor: below 1 for a perforation, infinity for a part that never tears. Overlaps multiply. Default 1. */
    void setTearResistance(double factor);

    /** Returns the spring that pulls its particles toward their rest shape, if any. */
    Optional<Softness> shapeMatching();

    /** Pulls its particles toward their rest shape by this spring; null, the default, does not. */
    void setShapeMatching(@Nullable Softness softness);

    /** Returns where shape matching puts the rest shape, if not where it fits best. */
    Optional<Pose> shapeTarget();

    /** Has shape matching put the rest shape at a pose; null, the default, is where it fits best. */
    void setShapeTarget(@Nullable Pose target);

    /** Returns whether it has been pinned. */
    boolean isPinned();

    /** Pins all its particles, or releases them all. */
    void setPinned(boolean pinned);

    /** Pins it, and over the next step moves each particle to its place in the rest shape at a pose. */
    void setKinematicTarget(Pose target);

    /**
     * Removes it with its settings, pins, frame and all that hangs on the frame. The particles that no other cluster
     * covers are {@linkplain SoftParticles#remove removed} too. The root covers all of them until it is removed itself, so
     * only that can start to take particles away; with no other cluster, it takes the whole body.
     */
    void remove();

    /** Turns shape matching on, with the material's {@link Material#shapeMatchingSoftness} as it is now, or off. */
    default void setShapeMatching(boolean enabled) {
        setShapeMatching(enabled ? body().material().shapeMatchingSoftness() : null);
    }
}
