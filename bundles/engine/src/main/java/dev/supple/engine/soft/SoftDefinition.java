package dev.supple.engine.soft;

import dev.supple.api.CellModel;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.Material;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SoftShape;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.MaterialLaw;
import dev.supple.api.spi.ServiceKind;
import dev.supple.engine.layout.Topology;
import dev.supple.engine.service.Choice;
import dev.supple.engine.service.Registry;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.Lattices;
import dev.supple.numerics.law.LawCheck;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** All that is fixed about a soft body until its settings change: checked, with defaults filled in, and immutable. */
final class SoftDefinition implements Entity {
    final SoftBodySpec spec;
    final Material material;
    final Lattice lattice;
    final Regions regions;
    final double radius;

    /** The mass of each particle, in kg. */
    final double[] masses;

    final boolean closed;
    final PackKey key;
    final Heritage heritage;
    final MaterialMap materials;

    /** The mass of each particle without the densities of regions. */
    final double[] baseMasses;

    /** Throws, with nothing changed, if the spec cannot be simulated. */
    SoftDefinition(WorldState world, SoftBodySpec given, Lattice lattice, Regions regions, Heritage heritage) {
        this.heritage = heritage;
        this.lattice = lattice;
        this.regions = regions;
        material = given.material().orElseGet(() -> defaultMaterial(given.shape()));
        CellModel cellModel = given.cellModel()
                .or(material::cellModel)
                .orElse(
                        Choice.nameOf(given.solver()).equals(SoftBodySpec.DEFAULT_SOLVER)
                                ? CellModel.VOLUME
                                : CellModel.COROTATIONAL);
        radius = given.particleRadius().orElseGet(() -> Lattices.defaultRadius(lattice));
        spec = given.material(material).cellModel(cellModel).particleRadius(radius);
        materials = new MaterialMap(spec, lattice, heritage);
        spec.plane()
                .ifPresent(plane ->
                        world.requireDimension("its plane", plane.point().dimension()));
        spec.edgeTearResistance().forEach((edge, factor) -> requireResistance(edge, factor));
        baseMasses = Masses.spread(given.mass().orElseGet(() -> Masses.defaultFor(lattice)), lattice, given.shape());
        masses = Masses.withRegions(baseMasses, lattice, materials);
        closed = Lattices.isClosed(lattice);
        Set<Feature> features = features(cellModel);
        key = new PackKey(
                world.packs.intern(topology(features)),
                spec.solver(),
                spec.shapeMatcher(),
                spec.extraSolvers(),
                features,
                spec.fem().law().orElse(""));
        requireSolvers(world.providers.registry);
        spec.fem().law().ifPresent(name -> requireLaw(world.providers.registry, name));
    }

    private SoftDefinition(SoftDefinition same, Regions regions) {
        this.regions = regions;
        spec = same.spec;
        material = same.material;
        lattice = same.lattice;
        radius = same.radius;
        masses = same.masses;
        closed = same.closed;
        key = same.key;
        heritage = same.heritage;
        materials = same.materials;
        baseMasses = same.baseMasses;
    }

    /** Returns the definition for other settings. A body's clusters are set one by one, and most change nothing else. */
    @SuppressWarnings("ReferenceEquality") // A spec is immutable, so the same one has the same settings.
    SoftDefinition revised(
            WorldState world, SoftBodySpec given, Regions changed, Heritage since, IntFunction<Vec> positions) {
        boolean sameFeatures = changed.shapeGroups().isEmpty()
                        == regions.shapeGroups().isEmpty()
                && changed.edgeSoftness().isEmpty() == regions.edgeSoftness().isEmpty();
        return given == spec && since.equals(heritage) && sameFeatures
                ? new SoftDefinition(this, changed)
                : new SoftDefinition(
                        world, MaterialMap.resolve(world, given, lattice, positions), lattice, changed, since);
    }

    private static Material defaultMaterial(SoftShape whole) {
        SoftShape shape = whole;
        while (true) {
            if (shape instanceof SoftShape.Placed placed) {
                shape = placed.shape();
            } else if (shape instanceof SoftShape.Skinned skinned) {
                shape = skinned.shape();
            } else if (shape instanceof SoftShape.Sewn sewn) {
                shape = sewn.shape();
            } else if (shape instanceof SoftShape.Appended appended) {
                shape = appended.first();
            } else if (shape instanceof SoftShape.Cloth || shape instanceof SoftShape.ClothTube) {
                return Material.CLOTH.selfContacts(false);
            } else {
                return shape instanceof SoftShape.Rope || shape instanceof SoftShape.HangingRope
                        ? Material.ROPE
                        : Material.DEFAULT;
            }
        }
    }

    private void requireResistance(int edge, double factor) {
        SoftState.requireIndex("edge", edge, lattice.count(ElementKind.EDGE));
        if (!(factor > 0)) {
            throw new IllegalArgumentException(
                    "the tear resistance of edge " + edge + " must be above 0, but is " + factor);
        }
    }

    /** Returns the particles as shape matching and volume preservation would have them, with the surface and cells. */
    Lattice restShape() {
        Lattice written = heritage.restPositions();
        return written == null
                ? lattice
                : written.with(ElementKind.SURFACE, lattice.elements(ElementKind.SURFACE))
                        .with(ElementKind.CELL, lattice.elements(ElementKind.CELL));
    }

    /** Returns the softness of a structural edge that is no link. */
    Softness softnessOfEdge(int edge) {
        Softness byMaterial = materials.of(ElementKind.EDGE, edge).edgeSoftness();
        if (regions.edgeSoftness().isEmpty() && lattice.edgeSoftness().isEmpty()) {
            return byMaterial;
        }
        return regions.edgeSoftness()
                .getOrDefault(edge, lattice.softnessOfEdge(edge).orElse(byMaterial));
    }

    /** Returns the law of an edge that is a link. */
    @Nullable
    Link linkAt(int edge) {
        return heritage.linkAt(edge) < 0 ? null : spec.links().get(heritage.linkAt(edge));
    }

    /** Returns whether any element can tear by itself. */
    boolean tears() {
        return !spec.links().isEmpty() || materials.any(each -> each.tearing().tears());
    }

    boolean isShapeMatched() {
        return spec.shapeMatching() || Choice.sameName(spec.solver(), spec.shapeMatcher());
    }

    int workingEdges() {
        boolean volumeCells = spec.cellModel().orElseThrow() == CellModel.VOLUME;
        return lattice.count(ElementKind.EDGE) - (volumeCells ? 0 : lattice.cellEdgeCount());
    }

    private Set<Feature> features(CellModel cellModel) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        boolean edges = workingEdges() > 0
                && (materials.any(each -> each.edgeSoftness().value() > 0)
                        || !spec.links().isEmpty()
                        || !lattice.edgeSoftness().isEmpty()
                        || !regions.edgeSoftness().isEmpty());
        boolean bends = materials.any(each -> each.bendSoftness().value() > 0);
        boolean keepsVolume = materials.any(each -> each.volumeSoftness().value() > 0);
        boolean cells = lattice.count(ElementKind.CELL) > 0;
        for (Feature feature : Feature.values()) {
            boolean needed = switch (feature) {
                case EDGES -> edges;
                case TENSION_ONLY -> edges && spec.tensionOnly();
                case FORCE_LIMITS -> edges && spec.links().stream().anyMatch(RestShape::limitsForce);
                case CHANGING_REST -> heritage.reshaped() || !spec.links().isEmpty() || materials.hasPlasticity();
                case FLEXURE ->
                    edges
                            && materials.any(each -> each.flexuralRigidity() > 0)
                            && !Flexures.of(this).isEmpty();
                case BEND_EDGES -> bends && lattice.count(ElementKind.BEND_EDGE) > 0;
                case DIHEDRALS -> bends && lattice.count(ElementKind.DIHEDRAL) > 0;
                case VOLUME_CELLS -> cells && cellModel == CellModel.VOLUME && keepsVolume;
                case COROTATIONAL_CELLS -> cells && cellModel == CellModel.COROTATIONAL;
                case NEO_HOOKEAN_CELLS -> cells && cellModel == CellModel.NEO_HOOKEAN;
                case MATERIAL_LAW -> spec.fem().law().isPresent();
                case PLANE_STRESS -> spec.fem().planeStress();
                case ENCLOSED_VOLUME -> spec.volumePreservation() && keepsVolume;
                case PRESSURE -> spec.pressure() != 0;
                case SHAPE_MATCHING ->
                    isShapeMatched() || !regions.shapeGroups().isEmpty();
            };
            if (needed) {
                features.add(feature);
            }
        }
        if (features.contains(Feature.MATERIAL_LAW) && !hasElasticCells(features)) {
            throw new IllegalArgumentException("a material law needs cells, and a cell model other than volume");
        }
        if (features.contains(Feature.PLANE_STRESS) && !(hasElasticCells(features) && lattice.dimension() == 2)) {
            throw new IllegalArgumentException(
                    "plane stress needs a 2D body with cells, and a cell model other than volume");
        }
        if (needsSurface(features) && !closed) {
            throw new IllegalArgumentException(
                    "volume preservation and pressure need a closed surface that is wound one way, and this body has none");
        }
        return features;
    }

    private static boolean needsSurface(Set<Feature> features) {
        return features.contains(Feature.ENCLOSED_VOLUME) || features.contains(Feature.PRESSURE);
    }

    private Topology topology(Set<Feature> features) {
        return Topology.of(lattice, kind -> switch (kind) {
            case EDGE -> features.contains(Feature.EDGES) ? workingEdges() : 0;
            case BEND_EDGE -> features.contains(Feature.BEND_EDGES) ? lattice.count(kind) : 0;
            case DIHEDRAL -> features.contains(Feature.DIHEDRALS) ? lattice.count(kind) : 0;
            case CELL -> features.contains(Feature.VOLUME_CELLS) || hasElasticCells(features) ? lattice.count(kind) : 0;
            case SURFACE -> needsSurface(features) ? lattice.count(kind) : 0;
            case WIRE -> 0;
        });
    }

    static boolean hasElasticCells(Set<Feature> features) {
        return features.contains(Feature.COROTATIONAL_CELLS) || features.contains(Feature.NEO_HOOKEAN_CELLS);
    }

    private void requireLaw(Registry registry, String name) {
        registry.requireKnown(ServiceKind.MATERIAL_LAW, name);
        Optional<String> fault = Optional.ofNullable(registry.find(MaterialLaw.class, name))
                .flatMap(law -> LawCheck.findFault(law, material.shearModulus(), material.lameLambda()));
        if (fault.isPresent()) {
            throw new IllegalArgumentException(fault.get());
        }
    }

    private void requireSolvers(Registry registry) {
        if (!spec.shapeMatcher().equals(SoftBodySpec.DEFAULT_SHAPE_MATCHER)) {
            // A misspelt name must not lie in wait for the first cluster that is matched.
            registry.requireKnown(ServiceKind.COHESION_MODEL, spec.shapeMatcher());
        }
        for (String name : key.models()) {
            registry.requireKnown(ServiceKind.COHESION_MODEL, name);
            CohesionModel model = registry.find(CohesionModel.class, name);
            String refusal = model == null ? "" : key.refusal(model);
            if (!refusal.isEmpty()) {
                throw new IllegalArgumentException(refusal);
            }
        }
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(spec, lattice, regions, heritage);
    }

    private record Saved(SoftBodySpec spec, Lattice lattice, Regions regions, Heritage heritage)
            implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new SoftDefinition(world, spec, lattice, regions, heritage);
        }
    }
}
