package dev.supple.api;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A soft body in a world. Particles and elements keep the numbers of its {@link #lattice}. Bulk reads write
 * {@link World#dimension} numbers a particle, in world coordinates, and allocate nothing.
 */
@ProviderType
public interface SoftBody extends Body {
    /** Returns the particles as they started, and the edges, cells and boundary between them. A tear replaces the object. */
    Lattice lattice();

    /** Returns the number of particles. */
    int particleCount();

    /** Returns the position of a particle, in metres. */
    Vec position(int particle);

    /** Returns the velocity of a particle, in m/s. */
    Vec velocity(int particle);

    /** Returns all positions in a new array. */
    double[] positions();

    /** Writes all positions to the start of an array. */
    void copyPositions(float[] target);

    /** Writes all positions to the start of an array. */
    void copyPositions(double[] target);

    /** Writes all positions at the buffer's position, which stays where it is. */
    void copyPositions(FloatBuffer target);

    /** Returns the body's particles, to read and move them one by one or in bulk, and to pin them. */
    SoftParticles particles();

    /** Returns how its particles relate to the meshes that it was made from, and its skins. */
    SoftMeshes meshes();

    /** Returns the meshes that follow it. */
    default List<Skin> skins() {
        return meshes().skins();
    }

    /** Returns the forces and strains in the body. */
    SoftLoads loads();

    /** Returns the static solve, the modes of vibration and the report of an implicit solver. */
    Analysis analysis();

    /** Returns what ties it to other bodies. */
    Attachments attachments();

    /** Returns the forces on it, to add more and to apply impulses. */
    SoftForces forces();

    /** Has it follow a skeleton, which starts in its bind pose, in place of any other. */
    Skeleton bindSkeleton(SkeletonSpec spec);

    /** Returns the skeleton that it follows, if any. */
    Optional<Skeleton> skeleton();

    /** Returns its clusters: sets of particles with a frame and settings of their own. */
    Clusters clusters();

    /** Returns the frame of the whole body, on which joints, colliders and forces act as on a rigid body. */
    default RigidBody frame() {
        return clusters().root().frame();
    }

    /** Returns its permanent deformation, to read, write and undo. */
    Dents dents();

    /** Returns the ways to tear and cut it, and how near its elements are to tearing. */
    Tears tears();

    /** Returns the links of a structure, to read and drive. */
    Links links();

    /** Returns its regions with a material of their own. */
    MaterialRegions materialRegions();

    /** Returns a report on its health. */
    Diagnostics diagnostics();

    /** Returns, for a piece that was torn or cut off, the name of the body that was first added. */
    Optional<String> tornFrom();

    /** Returns the settings in force, with the material, cell model and particle radius filled in. */
    SoftBodySpec spec();

    /**
     * Changes any settings while the body runs, as in {@code body.reconfigure(body.spec().selfContacts(true))}. It keeps
     * its motion. The shape cannot change, and the spec's name, pins and velocity, which only start a body, are ignored.
     *
     * @throws IllegalArgumentException if a solver does not honour what the body would need; nothing changes then
     */
    void reconfigure(SoftBodySpec spec);

    /** Returns the material. */
    Material material();

    /** Replaces the material from the next step on. */
    void setMaterial(Material material);

    /** Returns the name of the cohesion model that holds the body together. */
    String solver();

    /**
     * Swaps the cohesion model from the next step on.
     *
     * @throws IllegalArgumentException if there is none of this name, or it does not honour all the body's elements
     */
    void setSolver(String name);

    /** Returns why the body is held still, if it is: the provider of one of its solvers has left, or there was a {@link #fault}. */
    Optional<String> heldReason();

    /** Returns the volume of the cells, or with none that inside a closed surface, else 0: m³, in 2D m². */
    double volume();

    /** Returns {@link #volume} at rest. */
    double restVolume();

    /** Returns the box about the particles' centres. */
    Bounds bounds();

    /** Returns the potential energy in the world's gravity, in J, counted from the origin. */
    double gravitationalEnergy();

    /** Returns the sum of the kinetic, gravitational and elastic energies, in J. */
    double energy();

    /** Moves the whole body rigidly, pins and velocities too, with no contact on the way: x becomes {@code motion.apply(x)}. */
    void teleport(Pose motion);
}
