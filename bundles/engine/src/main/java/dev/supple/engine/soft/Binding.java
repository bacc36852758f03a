package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Rotation;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.ConstraintRows;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Parallel;
import dev.supple.api.spi.Particles;
import dev.supple.engine.step.RowBuffer;
import dev.supple.meshing.Fragment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The solvers of a pack, and all that they see of it. It is a cache, made anew whenever the pack's setup changes. */
final class Binding {
    private static final ElementKind[] KINDS = ElementKind.values();

    final CohesionSolver[] solvers;
    final CohesionSolver.Rows wantedRows;
    final RowBuffer rows;

    private final Pack pack;
    private final List<Member> members;
    private final Map<ElementKind, PackElements> elements = new EnumMap<>(ElementKind.class);
    private @Nullable LoadSheet loads;
    private long loadsStamp;

    Binding(Pack pack, List<CohesionModel> models) {
        this.pack = pack;
        members =
                pack.members.stream().map(body -> new Member(body, pack.layout)).toList();
        rows = new RowBuffer(pack.world.particles, pack.world.dimension, pack.firstSlot(), pack.slotCount());
        solvers = new CohesionSolver[models.size()];
        for (int i = 0; i < solvers.length; i++) {
            pack.guard.current = i;
            solvers[i] = Objects.requireNonNull(
                    models.get(i).bind(new Batch(pack.key.featuresFor(models.get(i)))), "bind returned no solver");
        }
        wantedRows = Arrays.stream(solvers)
                .map(CohesionSolver::rows)
                .max(Comparator.naturalOrder())
                .orElse(CohesionSolver.Rows.NONE);
        // Solvers bind to the shapes as built, so that their caches do not depend on when they were made.
        followRest();
    }

    private void followRest() {
        for (int i = 0; i < pack.members.size(); i++) {
            SoftState body = pack.members.get(i);
            for (int kind = 0; body.rest != null && kind < KINDS.length; kind++) {
                PackElements known = elements.get(KINDS[kind]);
                if (known != null) {
                    known.follow(body.rest, body.lane);
                }
            }
        }
    }

    void restChanged(RestShape shape, int lane, ElementKind kind, int element) {
        PackElements known = elements.get(kind);
        if (known != null) {
            known.follow(shape, lane, element);
        }
    }

    /** Returns whether every solver has renewed its caches. */
    boolean resync() {
        followRest();
        boolean renewed = true;
        for (CohesionSolver solver : solvers) {
            renewed &= solver.resync();
        }
        return renewed;
    }

    void turn(SoftState body, Rotation rotation) {
        for (CohesionSolver solver : solvers) {
            solver.turn(members.get(pack.members.indexOf(body)), rotation);
        }
    }

    /** Returns what a piece of the body in a lane can keep of these coefficients, or null if they are not as built. */
    @Nullable
    @SuppressWarnings("ReferenceEquality") // A definition is immutable, so a new one is a change.
    Remnant remnant(
            int lane, SoftDefinition whole, SoftDefinition piece, Fragment fragment, Map<ElementKind, int[]> places) {
        for (Member member : members) {
            if (member.lane() == lane
                    && member.definition == whole
                    && whole.regions.equals(Regions.NONE)
                    && whole.key.features().equals(piece.key.features())
                    && !whole.key.features().contains(Feature.CHANGING_REST)) {
                return new Remnant(member, elements, piece, fragment, places);
            }
        }
        return null;
    }

    /** Says that the loads have changed within a step. */
    void loadsChanged() {
        loadsStamp = -1;
    }

    /** Returns the loads as things now stand. */
    LoadSheet loads() {
        LoadSheet sheet = loads;
        if (sheet == null || loadsStamp != pack.world.packs.motionStamp()) {
            sheet = sheet == null ? new LoadSheet(pack.layout) : sheet.cleared();
            publish(sheet);
            loads = sheet;
            loadsStamp = pack.world.packs.motionStamp();
        }
        return sheet;
    }

    private void publish(LoadSheet sheet) {
        try {
            for (int i = 0; i < solvers.length; i++) {
                pack.guard.current = i;
                solvers[i].publishLoads(sheet);
            }
        } catch (RuntimeException | Error thrown) {
            if (!pack.world.isStepping()) {
                throw thrown;
            }
            pack.guard.report(thrown);
            sheet.cleared();
        }
    }

    /** The pack as one model sees it. */
    private final class Batch implements BodyBatch {
        private final Set<Feature> features;
        private final List<BatchBody> bodies = List.copyOf(members);

        Batch(Set<Feature> features) {
            this.features = features;
        }

        @Override
        public int dimension() {
            return pack.world.dimension;
        }

        @Override
        public Set<Feature> features() {
            return features;
        }

        @Override
        public List<BatchBody> bodies() {
            return bodies;
        }

        @Override
        public boolean isShared() {
            return pack.isShared();
        }

        @Override
        public Particles particles() {
            return pack.world.particles;
        }

        @Override
        public Parallel parallel() {
            return pack.world.parallel;
        }

        @Override
        public int firstSlot() {
            return pack.firstSlot();
        }

        @Override
        public int slotCount() {
            return pack.slotCount();
        }

        @Override
        public Elements elements(ElementKind kind) {
            PackElements known = elements.get(kind);
            if (known == null) {
                known = new PackElements(kind, pack, members);
                elements.put(kind, known);
            }
            return known;
        }

        @Override
        public float[] history(String name) {
            return pack.history.floats(name, null);
        }

        @Override
        public float[] history(String name, ElementKind kind) {
            return pack.history.floats(name, kind);
        }

        @Override
        public double[] bodyHistory(String name, int length) {
            return pack.history.byBody(name, length);
        }

        @Override
        public double[] precisePositions(int axis) {
            return pack.precisePositions(axis);
        }

        @Override
        public ConstraintRows rows() {
            return rows;
        }
    }
}
