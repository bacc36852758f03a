package dev.supple.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The skeleton that a soft body follows. Pose it before a step: the skinned positions move there in straight lines over
 * that step. After every step each free particle is within its maximum distance of its own, whatever contacts ask. Once
 * it is removed, every method but {@link #exists} throws {@link StaleHandleException}.
 */
@ProviderType
public interface Skeleton {
    /** Returns whether its body still follows it. */
    boolean exists();

    /** Returns its bones, weights and limits. */
    SkeletonSpec spec();

    /**
     * Poses it by joint rotations.
     *
     * @param rotations for each bone, how it is turned from its bind pose relative to its parent, in the axes of the lattice
     * @param at where the first bone goes in the world; other roots keep their offsets from it
     */
    void setRotations(List<Rotation> rotations, Vec at);

    /** Poses it by the world pose of each bone. Given the bind poses, the skinned positions are the rest shape. */
    void setPoses(List<Pose> poses);

    /** Does the same without allocating, from seven numbers a bone: x, y, z and a quaternion's x, y, z, w, in 2D too. */
    void setPoses(double[] poses);

    /** Returns the world pose last given to each bone. */
    List<Pose> poses();

    /** Puts every particle on its skinned position at once, at rest: to spawn the body, or after its figure jumps. */
    void teleport();

    /** Returns where the last pose puts a particle, in metres. */
    Vec skinnedPosition(int particle);

    /** Writes all skinned positions, {@link World#dimension} numbers each, to the start of an array. */
    void copySkinnedPositions(double[] target);

    /** Frees the body of it. */
    void remove();
}
