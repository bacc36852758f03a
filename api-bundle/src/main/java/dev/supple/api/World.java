package dev.supple.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One simulation, in 2D or 3D, in SI units. A world and its handles serve one thread at a time; separate worlds are
 * independent. The same calls give the same bits on any thread count, vector width and JDK.
 */
@ProviderType
public interface World extends AutoCloseable {
    /** Returns 2 or 3. */
    int dimension();

    /**
     * Adds a soft body.
     *
     * @throws IllegalArgumentException if the spec is of another dimension, is degenerate, or needs what its solver does
     *     not honour; the world is unchanged then
     */
    SoftBody add(SoftBodySpec spec);

    /**
     * Adds a rigid body.
     *
     * @throws IllegalArgumentException if the spec is of another dimension; the world is unchanged then
     */
    RigidBody add(RigidBodySpec spec);

    /**
     * Adds a force field, and wakes all bodies.
     *
     * @throws IllegalArgumentException if there is no service of its name, or that refuses its parameters
     */
    Field add(FieldSpec spec);

    /** Joins two rigid bodies or soft frames, and wakes them. */
    Joint join(RigidBody first, RigidBody second, JointSpec spec);

    /** Removes a body, with all that hangs on it, and wakes what it touched. */
    void remove(Body body);

    /** Removes all bodies, joints and force fields. Settings, time, hooks and listeners stay. */
    default void clear() {
        softBodies().forEach(this::remove);
        rigidBodies().forEach(this::remove);
        fields().forEach(Field::remove);
    }

    /** Returns the soft bodies in the order added, as a list that later changes leave alone. */
    List<SoftBody> softBodies();

    /** Returns the first soft body of a name. */
    Optional<SoftBody> softBody(String name);

    /** Returns the rigid bodies, and the soft frames that have been asked for, in the order added. */
    List<RigidBody> rigidBodies();

    /** Returns the first rigid body of a name. */
    Optional<RigidBody> rigidBody(String name);

    /** Returns the joints in the order made. */
    List<Joint> joints();

    /** Returns the force fields in the order added. */
    List<Field> fields();

    /**
     * Advances by a time in seconds; 0 changes nothing. If the provider of a service in use has left, this waits for
     * it up to {@link Settings#providerTimeout()}, and then holds its bodies still and advances the rest.
     */
    void step(double seconds);

    /** Advances like {@link #step}, but returns false at once, with nothing changed, where that would wait. */
    boolean tryStep(double seconds);

    /**
     * Lays out new and changed bodies and binds their solvers now, while a level loads, so that the next step need not. It
     * is optional, and does nothing while a provider is missing.
     */
    void prepare();

    /** Returns the simulated time in seconds. */
    double time();

    /** Returns the number of steps taken. */
    long stepCount();

    /** Returns gravity in m/s². */
    Vec gravity();

    /** Sets gravity in m/s². Default 9.81 along −y. */
    void setGravity(Vec gravity);

    /** Returns the settings. */
    Settings settings();

    /** Replaces the settings from the next step on. */
    void setSettings(Settings settings);

    /** Returns the contacts: their settings, forces and events. */
    Contacts contacts();

    /** Returns ray casts, shape casts, and point and overlap queries. */
    Queries queries();

    /** Returns the mechanisms that undo tangles, and the tangles that they have found. */
    Recovery recovery();

    /** Returns the tears of the last step, by rising body id. */
    List<TearEvent> tearEvents();

    /** Has a listener told of each tear and cut: after the step, or at once for those done at once. */
    void addTearListener(Consumer<TearEvent> listener);

    /** Takes a listener away. */
    void removeTearListener(Consumer<TearEvent> listener);

    /** Returns the cost of the last step. The object is the same each time, and every step overwrites it. */
    StepReport lastStep();

    /** Hands a renderer the points, lines and triangles that show one aspect of the world. It changes nothing. */
    void debugDraw(DebugLayer layer, DebugRenderer renderer);

    /** Returns the faults that steps have contained, oldest first; of very many, the first 1,000. Each is also logged. */
    List<Fault> faults();

    /** Has a hook called around each step, after those added before. */
    void addHook(StepHook hook);

    /** Takes a hook away. */
    void removeHook(StepHook hook);

    /** Returns all that decides the world's future, in a new snapshot. */
    Snapshot save();

    /** Overwrites an earlier snapshot of this world; once it is large enough, that allocates nothing. */
    void save(Snapshot target);

    /** Writes all that decides the world's future to a file, whole or not at all. Missing folders are made. */
    void save(Path file) throws IOException;

    /** Writes the same bytes to a stream, which stays open. */
    void save(OutputStream out) throws IOException;

    /**
     * Replaces the world's contents by those of a saved one of the same dimension, from any process. It then goes on bit for
     * bit as that one would. The handles of bodies with the same id and name stay valid, and so do those of what hangs on
     * them; the rest go stale. Hooks, listeners, the contact filter and user data are not saved, and stay as they are.
     *
     * @throws SnapshotException if the file is damaged, of a newer format, or needs a service that is not installed; the
     *     world is unchanged then
     */
    void load(Path file) throws IOException;

    /** Loads from a stream, which stays open just after the snapshot's last byte. */
    void load(InputStream in) throws IOException;

    /** Goes back to a snapshot of this world. The bodies of that moment return under their handles; later ones go stale. */
    void restore(Snapshot snapshot);

    /** Returns a hash of the state, as 16 hexadecimal digits. Equal histories give equal hashes. */
    String stateHash();

    /** Returns the services that this world chooses from. */
    ServiceRegistry services();

    /** Ends the world's threads and makes its handles stale. Closing twice is harmless. */
    @Override
    void close();
}
