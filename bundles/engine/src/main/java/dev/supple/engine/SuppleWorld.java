package dev.supple.engine;

import dev.supple.api.Body;
import dev.supple.api.Contacts;
import dev.supple.api.DebugLayer;
import dev.supple.api.DebugRenderer;
import dev.supple.api.Fault;
import dev.supple.api.Field;
import dev.supple.api.FieldSpec;
import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Queries;
import dev.supple.api.Recovery;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.ServiceRegistry;
import dev.supple.api.Settings;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.StepHook;
import dev.supple.api.StepReport;
import dev.supple.api.TearEvent;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.engine.contact.ContactSet;
import dev.supple.engine.damage.PlaneHold;
import dev.supple.engine.debug.DebugGeometry;
import dev.supple.engine.frame.SoftFrames;
import dev.supple.engine.service.Providers;
import dev.supple.engine.service.Registry;
import dev.supple.engine.skeleton.Skeletons;
import dev.supple.engine.snapshot.SnapshotFile;
import dev.supple.engine.soft.SoftBodies;
import dev.supple.engine.state.StateHasher;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.Stepper;
import dev.supple.engine.step.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A world as its user sees it: it checks each call, and hands it to the part of the engine that does the work. */
final class SuppleWorld implements World {
    /** The longest step, in seconds. One beyond it is nearly always milliseconds given for seconds. */
    private static final double LONGEST_STEP = 10;

    /** The shortest step above 0, in seconds. Solvers divide by its square, in floats. */
    private static final double SHORTEST_STEP = 1e-9;

    private final Workers workers;
    private final WorldState state;
    private final Stepper stepper;
    private final DebugGeometry debugGeometry = new DebugGeometry();
    private final ContactSet contacts;

    /** Replaced, never changed, so that a hook may add or remove hooks. */
    private List<StepHook> hooks = List.of();

    private boolean insideStep;

    SuppleWorld(WorldSpec spec, Registry registry) {
        workers = new Workers(spec.threads(), spec.executor().orElse(null));
        state = new WorldState(spec.dimension(), workers, new Providers(registry));
        // The constraint sets, in the order of solving: a later one has the last word.
        state.constraintSets.add(state.rigidBodies);
        state.constraintSets.add(state.forces);
        state.constraintSets.add(state.frames);
        state.constraintSets.add(state.joints);
        state.constraintSets.add(state.attachments);
        contacts = new ContactSet(state);
        state.constraintSets.add(contacts);
        state.constraintSets.add(state.attachments.afterContacts);
        state.constraintSets.add(state.frames.closing);
        state.constraintSets.add(new Skeletons(state));
        state.constraintSets.add(new PlaneHold(state));
        state.constraintSets.add(state.damage);
        state.damage.tangles = () -> contacts.recovery().tangles();
        stepper = new Stepper(state);
    }

    @Override
    public int dimension() {
        return state.dimension;
    }

    @Override
    public SoftBody add(SoftBodySpec spec) {
        state.requireIdle();
        return SoftBodies.add(state, spec).handle();
    }

    @Override
    public RigidBody add(RigidBodySpec spec) {
        return state.rigidBodies.add(spec).handle();
    }

    @Override
    public Field add(FieldSpec spec) {
        return state.forces.add(spec);
    }

    @Override
    public Joint join(RigidBody first, RigidBody second, JointSpec spec) {
        return state.joints.add(first, second, spec);
    }

    @Override
    public void remove(Body body) {
        state.requireIdle();
        SoftFrames.removeWithCluster(state.stateOf(body));
    }

    @Override
    public List<SoftBody> softBodies() {
        return state.handles(SoftBody.class);
    }

    @Override
    public Optional<SoftBody> softBody(String name) {
        return state.named(SoftBody.class, name);
    }

    @Override
    public List<RigidBody> rigidBodies() {
        return state.handles(RigidBody.class);
    }

    @Override
    public Optional<RigidBody> rigidBody(String name) {
        return state.named(RigidBody.class, name);
    }

    @Override
    public List<Joint> joints() {
        return state.joints.handles();
    }

    @Override
    public List<Field> fields() {
        return state.forces.handles();
    }

    @Override
    public void step(double seconds) {
        advance(seconds, true);
    }

    @Override
    public boolean tryStep(double seconds) {
        return advance(seconds, false);
    }

    @Override
    public void prepare() {
        requireSteppable(0);
        stepper.prepare();
    }

    private boolean advance(double seconds, boolean wait) {
        requireSteppable(seconds);
        if (seconds == 0) {
            return true;
        }
        state.claim();
        insideStep = true;
        try {
            if (!wait && !stepper.findProviders()) {
                return false;
            }
            List<StepHook> current = hooks;
            for (int i = 0; i < current.size(); i++) {
                current.get(i).beforeStep(this, seconds);
            }
            state.requireOpen();
            boolean stepped = stepper.step(seconds, wait);
            for (int i = 0; stepped && i < current.size(); i++) {
                current.get(i).afterStep(this, seconds);
            }
            return stepped;
        } finally {
            insideStep = false;
            state.release();
        }
    }

    private void requireSteppable(double seconds) {
        state.requireIdle();
        if (insideStep) {
            throw new IllegalStateException("a hook or listener may not step the world that calls it");
        }
        if (seconds != 0 && !(seconds >= SHORTEST_STEP && seconds <= LONGEST_STEP)) {
            throw new IllegalArgumentException("a step must be 0, or from " + SHORTEST_STEP + " to " + LONGEST_STEP
                    + " seconds, but is " + seconds);
        }
    }

    @Override
    public double time() {
        return state.time;
    }

    @Override
    public long stepCount() {
        return state.stepCount;
    }

    @Override
    public Vec gravity() {
        return state.gravity;
    }

    @Override
    public void setGravity(Vec gravity) {
        state.requireIdle();
        state.requireDimension("gravity", gravity.dimension());
        if (!gravity.equals(state.gravity)) {
            state.gravity = gravity;
            state.wakeAll();
        }
    }

    @Override
    public Settings settings() {
        return state.settings;
    }

    @Override
    public void setSettings(Settings settings) {
        state.requireIdle();
        state.settings = Objects.requireNonNull(settings, "settings");
        state.wakeAll();
    }

    @Override
    public Contacts contacts() {
        state.requireOpen();
        return contacts.handle();
    }

    @Override
    public Queries queries() {
        state.requireOpen();
        return contacts.queries();
    }

    @Override
    public Recovery recovery() {
        state.requireOpen();
        return contacts.recovery();
    }

    @Override
    public List<TearEvent> tearEvents() {
        state.requireOpen();
        return state.damage.events();
    }

    @Override
    public void addTearListener(Consumer<TearEvent> listener) {
        state.damage.addListener(listener);
    }

    @Override
    public void removeTearListener(Consumer<TearEvent> listener) {
        state.damage.removeListener(listener);
    }

    @Override
    public StepReport lastStep() {
        return stepper.report();
    }

    @Override
    public void debugDraw(DebugLayer layer, DebugRenderer renderer) {
        state.requireIdle();
        debugGeometry.draw(this, layer, renderer);
    }

    @Override
    public List<Fault> faults() {
        return state.faults.list();
    }

    @Override
    public void addHook(StepHook hook) {
        hooks = List.copyOf(Stream.concat(hooks.stream(), Stream.of(Objects.requireNonNull(hook, "hook")))
                .toList());
    }

    @Override
    public void removeHook(StepHook hook) {
        hooks = hooks.stream().filter(other -> !other.equals(hook)).toList();
    }

    @Override
    public Snapshot save() {
        WorldSnapshot snapshot = new WorldSnapshot(state);
        save(snapshot);
        return snapshot;
    }

    @Override
    public void save(Snapshot target) {
        WorldSnapshot.of(state, target).record();
    }

    @Override
    public void save(Path file) throws IOException {
        new SnapshotFile(state, stepper, file).save(file);
    }

    @Override
    public void save(OutputStream out) throws IOException {
        new SnapshotFile(state, stepper, null).save(out);
    }

    @Override
    public void load(Path file) throws IOException {
        new SnapshotFile(state, stepper, file).load(file);
    }

    @Override
    public void load(InputStream in) throws IOException {
        new SnapshotFile(state, stepper, null).load(in);
    }

    @Override
    public void restore(Snapshot snapshot) {
        WorldSnapshot.of(state, snapshot).restore();
    }

    @Override
    public String stateHash() {
        state.requireIdle();
        StateHasher hasher = new StateHasher();
        state.transfer(hasher);
        return hasher.digits();
    }

    @Override
    public ServiceRegistry services() {
        return state.providers.registry;
    }

    @Override
    public void close() {
        if (state.isOpen()) {
            state.requireIdle();
            state.close();
            workers.close();
        }
    }
}
