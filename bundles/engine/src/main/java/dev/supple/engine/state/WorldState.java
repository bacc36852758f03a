package dev.supple.engine.state;

import dev.supple.api.Body;
import dev.supple.api.Settings;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Vec;
import dev.supple.api.spi.Parallel;
import dev.supple.engine.attachment.AttachmentSet;
import dev.supple.engine.damage.Damage;
import dev.supple.engine.fault.Faults;
import dev.supple.engine.force.Forces;
import dev.supple.engine.frame.SoftFrames;
import dev.supple.engine.joint.Joints;
import dev.supple.engine.rigid.RigidBodies;
import dev.supple.engine.service.Providers;
import dev.supple.engine.soft.Packs;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The whole state of one world, which every part of the engine can reach. */
public final class WorldState {
    private static final double STANDARD_GRAVITY = 9.81;
    private static final Comparator<BodyState> BY_ID = Comparator.comparingInt(body -> body.id);

    public final int dimension;
    public final Parallel parallel;
    public final Providers providers;
    public final ParticleStore particles = new ParticleStore();
    public final Packs packs = new Packs(this);

    public final RigidBodies rigidBodies;
    public final Joints joints;
    public final Faults faults = new Faults(this);
    public final Damage damage = new Damage(this);
    public final Forces forces;
    public final SoftFrames frames = new SoftFrames();
    public final AttachmentSet attachments;

    /** All bodies, by rising id. Change it through {@link #add} and {@link #remove}. */
    public final ArrayList<BodyState> bodies = new ArrayList<>();

    /** All that acts in a step besides the cohesion solvers, in the order of solving. */
    public final ArrayList<ConstraintSet> constraintSets = new ArrayList<>();

    public Vec gravity;
    public Settings settings = Settings.DEFAULT;
    public double time;
    public long stepCount;

    /** Grows whenever a sleeping body wakes. It is no part of the state. */
    public long wakings;

    /** Whether no body is simulated, for want of a collision pipeline. It is no part of the state. */
    public boolean halted;

    /** Grows with every step, and whenever the world is about to be changed. It is no part of the state. */
    public long changes;

    /** The thread that is in a call of step, hooks and waiting included. */
    private final AtomicReference<@Nullable Thread> owner = new AtomicReference<>();

    private final Index<String, BodyState> byName = new Index<>(bodies, body -> List.of(body.name));
    private final Workers workers;
    private int nextBodyId;
    private boolean open = true;
    private boolean stepping;

    public WorldState(int dimension, Workers workers, Providers providers) {
        this.dimension = dimension;
        this.workers = workers;
        parallel = workers;
        this.providers = providers;
        rigidBodies = new RigidBodies(this);
        forces = new Forces(this);
        attachments = new AttachmentSet(workers.workers());
        joints = new Joints(this);
        gravity = Vec.in(dimension, 0, -STANDARD_GRAVITY, 0);
    }

    /** Returns the id that the next body will get. */
    public int peekBodyId() {
        return nextBodyId;
    }

    /** Has the next body take an id from a snapshot file. */
    public void reissueBodyId(int id) {
        nextBodyId = id;
    }

    int nextBodyId() {
        return nextBodyId++;
    }

    public void add(BodyState body) {
        body.exists = true;
        bodies.add(body);
        byName.appended(body);
        for (ConstraintSet set : constraintSets) {
            set.bodyAdded(body);
        }
    }

    public void remove(BodyState body) {
        body.wake();
        disturb(body);
        for (ConstraintSet set : constraintSets) {
            set.bodyRemoved(body);
        }
        if (body instanceof SoftState soft) {
            packs.remove(soft);
        }
        body.exists = false;
        body.group = null;
        bodies.remove(Collections.binarySearch(bodies, body, BY_ID));
        byName.removed(body);
    }

    /** Wakes what rests on or hangs from a body that is about to jump, leave or change. */
    public void disturb(BodyState body) {
        for (int i = 0; i < constraintSets.size(); i++) {
            constraintSets.get(i).wakeNeighbours(body);
        }
    }

    public void wakeAll() {
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).wake();
        }
    }

    /** Returns the state behind a user's handle, which must be a live one of this world. */
    public BodyState stateOf(Body body) {
        if (!(body instanceof BodyHandle<?> handle) || handle.state.world != this) {
            throw new IllegalArgumentException(body + " belongs to another world");
        }
        handle.state.requireLive();
        return handle.state;
    }

    /** Returns the handles of one kind of body, in the order added. */
    public <T extends Body> List<T> handles(Class<T> kind) {
        requireOpen();
        return bodies.stream()
                .map(BodyState::handle)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public <T extends Body> Optional<T> named(Class<T> kind, String name) {
        requireOpen();
        return byName.get(name).stream()
                .map(BodyState::handle)
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }

    public boolean isOpen() {
        return open;
    }

    public void close() {
        open = false;
        packs.unbindAll();
    }

    public void setStepping(boolean stepping) {
        this.stepping = stepping;
        workers.setStepping(stepping);
        changes++;
    }

    public void requireOpen() {
        if (!open) {
            throw new StaleHandleException("the world is closed");
        }
        requireOwnThread();
    }

    /** Throws if another thread is stepping the world. */
    public void requireOwnThread() {
        Thread stepper = owner.get();
        if (stepper != null && stepper != Thread.currentThread() && !workers.isHelper(Thread.currentThread())) {
            throw inUse(stepper);
        }
    }

    /** Makes the world this thread's until {@link #release}. */
    public void claim() {
        Thread stepper = owner.compareAndExchange(null, Thread.currentThread());
        if (stepper != null) {
            throw inUse(stepper);
        }
    }

    public void release() {
        owner.set(null);
    }

    private static IllegalStateException inUse(Thread stepper) {
        return new IllegalStateException("thread '" + stepper.getName() + "' is stepping this world, so thread '"
                + Thread.currentThread().getName()
                + "' cannot use it; keep a world on one thread, or guard it with a lock");
    }

    public boolean isStepping() {
        return stepping;
    }

    /** Throws unless the world may be changed now. */
    public void requireIdle() {
        requireBetweenSteps();
        changes++;
    }

    public void requireBetweenSteps() {
        requireOpen();
        if (stepping) {
            throw new IllegalStateException("the world is in mid-step; use it between steps, or from a StepHook");
        }
    }

    /** Throws unless a user's vector, rotation or spec is of this world's dimension. */
    public void requireDimension(String what, int actual) {
        if (actual != dimension) {
            throw new IllegalArgumentException(what + " is " + actual + "D, but the world is " + dimension + "D");
        }
    }

    /** Lists all that affects the next step. */
    public void transfer(StateArchive archive) {
        if (archive.isRestoring()) {
            byName.forget();
            for (int i = 0; i < bodies.size(); i++) {
                bodies.get(i).exists = false;
            }
        }
        gravity = archive.reference(gravity);
        settings = archive.reference(settings);
        time = archive.value(time);
        stepCount = archive.value(stepCount);
        particles.transfer(archive);
        archive.list(bodies);
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).transfer(archive);
        }
        packs.transfer(archive);
        faults.transfer(archive);
        for (int i = 0; i < constraintSets.size(); i++) {
            constraintSets.get(i).transfer(archive);
        }
        nextBodyId = archive.value(nextBodyId);
    }
}
