package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.FemOptions;
import dev.supple.api.Lattice;
import dev.supple.api.MaterialRegion;
import dev.supple.api.Region;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SoftShape;
import dev.supple.engine.damage.Wear;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.Fragment;
import dev.supple.meshing.Lattices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * A body torn into pieces, the first of which is the body itself. Each piece has its particles' motion, history, user's
 * pins, rest shapes and settings. What else hung on the body (holds, cluster overrides, frames, forces, skeleton) is for
 * the constraint sets to take along.
 */
public final class Split {
    public final SoftState body;

    /** The lattice that the body had. */
    public final Lattice before;

    /** The pieces, each with the fragment at the same place in {@link #fragments}. */
    public final List<SoftState> pieces = new ArrayList<>();

    public final List<Fragment> fragments;

    /** For each particle from before, the piece of its heaviest copy, and that copy's number there. Made when first asked for. */
    private int[] pieceOf = {};

    private int[] particleIn = {};

    /** Whether regions have densities, and every element that they weigh is left. If not, particles keep their masses. */
    private final boolean keepsDensities;

    private Split(SoftState body, List<Fragment> fragments) {
        this.body = body;
        this.fragments = fragments;
        before = body.lattice();
        keepsDensities = body.materials().hasDensities() && keepsAll(Masses.carrier(before));
    }

    private void findHeaviestCopies() {
        if (pieceOf.length > 0) {
            return;
        }
        pieceOf = new int[before.particleCount()];
        particleIn = new int[pieceOf.length];
        double[] share = new double[pieceOf.length];
        for (int piece = 0; piece < fragments.size(); piece++) {
            Fragment fragment = fragments.get(piece);
            for (int particle = 0; particle < fragment.shares.length; particle++) {
                int source = fragment.particleSources[particle];
                if (fragment.shares[particle] > share[source]) {
                    share[source] = fragment.shares[particle];
                    pieceOf[source] = piece;
                    particleIn[source] = particle;
                }
            }
        }
    }

    private boolean keepsAll(ElementKind kind) {
        return fragments.stream()
                        .mapToInt(fragment -> fragment.lattice.count(kind))
                        .sum()
                == before.count(kind);
    }

    /** Makes bodies of the fragments of a body, and tells the constraint sets. */
    public static Split apply(SoftState body, List<Fragment> fragments) {
        WorldState world = body.world;
        Split split = new Split(body, fragments);
        List<SoftDefinition> definitions =
                IntStream.range(0, fragments.size()).mapToObj(split::define).toList();
        body.wake();
        world.disturb(body);
        split.makePieces(definitions);
        split.pieces.stream().skip(1).forEach(world::add);
        world.constraintSets.forEach(set -> set.bodySplit(split));
        return split;
    }

    /** Returns the piece that has the heaviest copy of a particle from before. */
    public SoftState pieceOf(int particle) {
        findHeaviestCopies();
        return pieces.get(pieceOf[particle]);
    }

    /** Returns the number of that copy in its piece. */
    public int particleIn(int particle) {
        findHeaviestCopies();
        return particleIn[particle];
    }

    /** Returns, in rising order, all copies that a piece has of some particles from before. */
    public int[] copiesIn(int piece, int[] particles) {
        BitSet chosen = new BitSet();
        Arrays.stream(particles).forEach(chosen::set);
        int[] sources = fragments.get(piece).particleSources;
        return IntStream.range(0, sources.length)
                .filter(particle -> chosen.get(sources[particle]))
                .toArray();
    }

    private SoftDefinition define(int piece) {
        Fragment fragment = fragments.get(piece);
        SoftDefinition old = body.definition;
        boolean reweighed = keepsDensities && fragment.lattice.count(Masses.carrier(before)) > 0;
        double[] whole = reweighed ? old.baseMasses : old.masses;
        double[] masses = new double[fragment.shares.length];
        Arrays.setAll(masses, particle -> whole[fragment.particleSources[particle]] * fragment.shares[particle]);
        SoftBodySpec spec = old.spec
                .shape(new SoftShape.Raw(fragment.lattice))
                .pinned()
                .masses(masses)
                .materialRegions(old.spec.materialRegions().stream()
                        .map(region -> renumbered(reweighed ? region : withoutDensity(region), piece))
                        .toList())
                .edgeTearResistance(renumbered(old.spec.edgeTearResistance(), fragment.sources(ElementKind.EDGE)));
        if ((spec.volumePreservation() || spec.pressure() != 0) && !Lattices.isClosed(fragment.lattice)) {
            spec = spec.volumePreservation(false).pressure(0);
        }
        if (fragment.lattice.count(ElementKind.CELL) == 0
                && (spec.fem().planeStress() || spec.fem().law().isPresent())) {
            spec = spec.fem(FemOptions.DEFAULT);
        }
        if (piece > 0) {
            String first = old.heritage.firstName() != null ? old.heritage.firstName() : body.name;
            spec = spec.name(first + "-piece-" + (body.world.peekBodyId() + piece - 1));
        }
        Heritage heritage = old.heritage.passedOn(fragment, piece > 0 ? body : null);
        return new SoftDefinition(body.world, spec, fragment.lattice, Regions.NONE, heritage);
    }

    private static MaterialRegion withoutDensity(MaterialRegion region) {
        return new MaterialRegion(
                region.name(), region.particles(), region.group(), region.material(), OptionalDouble.empty());
    }

    private MaterialRegion renumbered(MaterialRegion region, int piece) {
        if (!(region.particles() instanceof Region.Listed listed)) {
            return region;
        }
        return MaterialMap.listing(
                region,
                copiesIn(
                        piece,
                        listed.particles().stream().mapToInt(Integer::intValue).toArray()));
    }

    private static Map<Integer, Double> renumbered(Map<Integer, Double> byEdge, int[] sources) {
        Map<Integer, Double> renumbered = new HashMap<>();
        for (int edge = 0; !byEdge.isEmpty() && edge < sources.length; edge++) {
            Double value = byEdge.get(sources[edge]);
            if (value != null) {
                renumbered.put(edge, value);
            }
        }
        return renumbered;
    }

    private void makePieces(List<SoftDefinition> definitions) {
        Transplant whole = new Transplant(body);
        SoftDefinition old = body.definition;
        Pins pins = body.pins;
        RestShape rest = body.rest;
        Wear wear = body.wear;
        for (int i = 0; i < fragments.size(); i++) {
            Fragment fragment = fragments.get(i);
            SoftState piece = i == 0 ? body : new SoftState(body.world, definitions.get(i));
            body.world.packs.remove(piece);
            System.arraycopy(body.origin, 0, piece.origin, 0, 3);
            piece.inheritEnabled(body);
            piece.definition = definitions.get(i);
            piece.pins = new Pins(piece, fragment.shares.length);
            piece.rest = null;
            piece.wear = null;
            piece.equip();
            whole.settle(piece, fragment);
            piece.pins.inherit(pins, fragment.particleSources);
            if (piece.rest != null && rest != null) {
                piece.rest.inherit(rest, fragment);
            }
            if (piece.wear != null && wear != null) {
                piece.wear.inherit(wear, fragment, old.regions.equals(Regions.NONE) ? old.spec : null);
            }
            // The vertices of the user's mesh name particles from before the tear; skins follow it by themselves.
            piece.model = null;
            if (i > 0) {
                body.skins.forEach(skin -> piece.skins.add(skin.copyFor(piece)));
            }
            pieces.add(piece);
        }
    }
}
