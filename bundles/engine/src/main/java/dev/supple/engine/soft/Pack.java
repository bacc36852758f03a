package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.MaterialLaw;
import dev.supple.engine.layout.PackLayout;
import dev.supple.engine.service.Providers;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.RowBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A range of slots with the bodies in it, one spread over all lanes or one a lane, and the solvers bound to them. */
public final class Pack implements Entity {
    private static final double[][] NO_PRECISE = {};

    public final PackMotion motion = new PackMotion(this);

    public final PackGuard guard = new PackGuard(this);

    public final PackRange positionRange = new PackRange(this);
    public final PackRange velocityRange = new PackRange(this);

    /** The node of its first simulated body, while islands are built. */
    public int firstNode;

    final WorldState world;
    final PackKey key;
    final PackLayout layout;
    final History history;

    /** The bodies, by rising lane. */
    final ArrayList<SoftState> members = new ArrayList<>();

    /** The positions in double precision, by axis and local slot, if a solver asked for them. */
    double[][] precise = NO_PRECISE;

    /** The law that its bodies name, while its provider is there. */
    @Nullable
    MaterialLaw law;

    /** What its first binding can copy from the last one before a tear. */
    @Nullable
    Remnant remnant;

    private final @Nullable PackLayout patched;
    private final int firstSlot;
    private final List<String> modelNames;
    private final @Nullable CohesionModel[] models;

    /** Names the setup that solvers cache. No two setups of a world, in any snapshot, have one stamp. */
    private long stamp;

    private boolean held;
    private String refusal = "";
    private @Nullable Binding binding;
    private long boundStamp;
    private boolean resyncDue;
    private boolean preciseRequested;

    /** @param patched the layout that a tear has left, or null for the topology's own */
    Pack(WorldState world, PackKey key, boolean shared, @Nullable PackLayout patched) {
        this.world = world;
        this.key = key;
        this.patched = patched;
        layout = patched != null ? patched : key.topology().layout(shared);
        history = new History(layout);
        firstSlot = world.particles.allocate(layout.slotCount);
        modelNames = key.models();
        models = new CohesionModel[modelNames.size()];
    }

    public int firstSlot() {
        return firstSlot;
    }

    public int slotCount() {
        return layout.slotCount;
    }

    /** Returns whether each lane is a body of its own. */
    public boolean isShared() {
        return layout.shared;
    }

    /** Returns the bodies, by rising lane. Read only. */
    public List<SoftState> members() {
        return members;
    }

    /** Returns whether its bodies stand still for want of a solver. */
    public boolean isHeld() {
        return held;
    }

    String heldReason() {
        return refusal;
    }

    public CohesionSolver[] solvers() {
        return bound().solvers;
    }

    /** Returns which rows its solvers take over from the constraint sets. It is known from the start of a step on. */
    public CohesionSolver.Rows wantedRows() {
        return binding == null ? CohesionSolver.Rows.NONE : binding.wantedRows;
    }

    public RowBuffer rows() {
        return bound().rows;
    }

    private Binding bound() {
        return Objects.requireNonNull(binding);
    }

    double position(int slot, int axis) {
        return precise.length > 0
                ? precise[axis][slot - firstSlot]
                : world.particles.position(axis)[slot];
    }

    void setPosition(int slot, int axis, double value) {
        world.particles.position(axis)[slot] = (float) value;
        if (precise.length > 0) {
            precise[axis][slot - firstSlot] = value;
        }
    }

    double[] precisePositions(int axis) {
        if (precise.length == 0) {
            List<Parcel> positions = members.stream().map(Parcel::new).toList();
            precise = new double[3][layout.slotCount];
            positions.forEach(Parcel::writePositions);
        }
        preciseRequested = true;
        return precise[axis];
    }

    /** Says that something which solvers cache has changed. */
    void touch() {
        stamp = world.packs.nextStamp();
    }

    void requestResync() {
        resyncDue = true;
    }

    /** Gives a body the first free lane. */
    int admit(SoftState body) {
        int lane = 0;
        while (lane < members.size() && members.get(lane).lane == lane) {
            lane++;
        }
        body.lane = lane;
        members.add(body);
        members.sort(Comparator.comparingInt(member -> member.lane));
        touch();
        return lane;
    }

    /** Looks up its cohesion models, and lets go of any that has left or been replaced. */
    @SuppressWarnings("ReferenceEquality") // A new instance is a new provider.
    void findModels(Providers providers) {
        for (int i = 0; i < models.length; i++) {
            // A pack that all its bodies are leaving needs no provider, and nobody should wait for one.
            CohesionModel model = isWanted() ? providers.require(CohesionModel.class, modelNames.get(i)) : null;
            if (model != models[i]) {
                models[i] = model;
                binding = null;
            }
        }
        useLaw(key.law().isEmpty() || !isWanted() ? null : providers.require(MaterialLaw.class, key.law()));
    }

    private void useLaw(@Nullable MaterialLaw found) {
        binding = Objects.equals(found, law) ? binding : null;
        law = found;
    }

    private boolean isWanted() {
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).definition.key.equals(key)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a model has arrived that cannot take a shared batch. */
    boolean mustSplit() {
        for (CohesionModel model : models) {
            if (layout.shared && model != null && !model.sharesLanes()) {
                return true;
            }
        }
        return false;
    }

    /** Brings the solvers up to date, or holds the bodies if there are none to be had. */
    void refresh() {
        try {
            rebindIfStale();
        } catch (RuntimeException | Error thrown) {
            if (!world.isStepping()) {
                throw thrown;
            }
            guard.report(thrown);
            world.faults.settle();
            binding = null;
            rebindIfStale();
        }
        resyncDue = false;
    }

    private void rebindIfStale() {
        if (binding == null || boundStamp != stamp || (resyncDue && !binding.resync())) {
            refusal = findRefusal();
            setHeld(!refusal.isEmpty());
            binding = held ? new Binding(this, List.of()) : bind();
            boundStamp = stamp;
        }
    }

    /** Lets its bodies be pushed again at once. The next step finds out whether they can move. */
    void resume() {
        setHeld(false);
        binding = null;
    }

    /** Returns the model of one of its {@link #solvers}, or with none the pack. */
    Object model(int solver) {
        return solver >= 0 && solver < models.length ? Objects.requireNonNullElse(models[solver], this) : this;
    }

    private String findRefusal() {
        if (members.stream().allMatch(member -> member.fault() != null)) {
            return "a fault holds its bodies";
        }
        for (int i = 0; i < models.length; i++) {
            CohesionModel model = models[i];
            String reason =
                    model == null ? "the provider of solver '" + modelNames.get(i) + "' has left" : key.refusal(model);
            if (!reason.isEmpty()) {
                return reason;
            }
        }
        return law == null && !key.law().isEmpty() ? "the provider of material law '" + key.law() + "' has left" : "";
    }

    private void setHeld(boolean hold) {
        if (held != hold) {
            held = hold;
            for (SoftState member : members) {
                member.wake();
                member.stop();
                member.writeMasses();
                world.disturb(member);
            }
        }
    }

    private Binding bind() {
        history.forgetRequests();
        preciseRequested = false;
        Binding fresh = new Binding(
                this, Arrays.stream(models).map(Objects::requireNonNull).toList());
        history.dropUnrequested();
        remnant = null;
        precise = preciseRequested ? precise : NO_PRECISE;
        return fresh;
    }

    /**
     * Returns its solvers between steps, or null if reaching them would change the state: the pack is about to be
     * rearranged or held, which only a step may do.
     */
    @Nullable
    Binding bindingBetweenSteps() {
        if (binding == null || boundStamp != stamp || resyncDue) {
            for (int i = 0; i < models.length; i++) {
                CohesionModel model = world.providers.registry.find(CohesionModel.class, modelNames.get(i));
                binding = Objects.equals(model, models[i]) ? binding : null;
                models[i] = model;
            }
            useLaw(world.providers.registry.find(MaterialLaw.class, key.law()));
            if (held || mustSplit() || !findRefusal().isEmpty()) {
                return null;
            }
            refresh();
        }
        return binding;
    }

    /** Returns its binding as it is, however stale. */
    @Nullable
    Binding lastBinding() {
        return binding;
    }

    void restChanged(RestShape shape, int lane, ElementKind kind, int element) {
        if (binding != null) {
            binding.restChanged(shape, lane, kind, element);
        }
    }

    /** Says, between substeps, that {@link SoftState#sampledForce} must ask the solvers afresh. */
    public void sampleLoads() {
        bound().loadsChanged();
    }

    double sampledForce(int edge, int lane) {
        int index = layout.elements(ElementKind.EDGE).indexOf(edge, lane);
        return index < 0 ? 0 : bound().loads().force(ElementKind.EDGE)[index];
    }

    /** Lets go of all plug-ins. */
    void unbind() {
        binding = null;
        law = null;
        Arrays.fill(models, null);
    }

    void transfer(StateArchive archive) {
        archive.list(members);
        stamp = archive.stamp(stamp);
        boolean wasHeld = held;
        held = archive.value(held);
        refusal = archive.reference(refusal);
        if (archive.isPortable()) {
            return;
        }
        double[][] preciseBefore = precise;
        precise = archive.reference(precise);
        for (double[] axis : precise) {
            archive.array(axis, axis.length);
        }
        boolean sameArrays = history.transfer(archive);
        if (archive.isRestoring()) {
            resyncDue = true;
            // A provider may have changed since, and solvers hold the arrays that they were given.
            binding = sameArrays && wasHeld == held && preciseBefore == precise ? binding : null;
        }
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(key, isShared(), patched);
    }

    private record Saved(
            PackKey key, boolean shared, @Nullable PackLayout patched) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new Pack(world, key, shared, patched);
        }
    }
}
