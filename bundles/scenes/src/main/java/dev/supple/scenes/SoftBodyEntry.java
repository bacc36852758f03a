package dev.supple.scenes;

import dev.supple.api.Material;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Surface;
import dev.supple.meshing.ShapeTree;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One item of "softBodies". */
final class SoftBodyEntry {
    /** What an action can also change while the body runs. */
    static final Keys<SoftBodySpec> SETTINGS = new Keys<SoftBodySpec>()
            .key(
                    "material",
                    (spec, node) -> spec.material(
                            Materials.material(node, spec.material().orElse(Material.DEFAULT))))
            .key("mass", Node::number, SoftBodySpec::mass)
            .key("density", Node::number, SoftBodySpec::density)
            .key("particleMass", Node::number, SoftBodySpec::particleMass)
            .key("masses", Node::numbers, SoftBodySpec::masses)
            .key("particleRadius", Node::number, SoftBodySpec::particleRadius)
            .key("linearDamping", Node::number, SoftBodySpec::linearDamping)
            .key("gravityScale", Node::number, SoftBodySpec::gravityScale)
            .key("solver", Node::text, SoftBodySpec::solver)
            .key("shapeMatcher", Node::text, SoftBodySpec::shapeMatcher)
            .key("extraSolvers", node -> node.list(Node::text), SoftBodySpec::extraSolvers)
            .key("cellModel", Materials::cellModel, SoftBodySpec::cellModel)
            .key("fem", (spec, node) -> spec.fem(Materials.FEM.read(node, spec.fem())))
            .key("tensionOnly", Node::bool, SoftBodySpec::tensionOnly)
            .key("shapeMatching", Node::bool, SoftBodySpec::shapeMatching)
            .key("volumeFactor", Node::number, SoftBodySpec::volumeFactor)
            .key("volumePreservation", Node::bool, SoftBodySpec::volumePreservation)
            .key("pressure", Node::number, SoftBodySpec::pressure)
            .including(Materials.SURFACE, SoftBodyEntry::surface, SoftBodySpec::surface)
            .key("collides", (spec, node) -> node.bool() ? spec.surface(surface(spec)) : spec.noSurface())
            .key("selfContacts", Node::bool, SoftBodySpec::selfContacts)
            .key("oriented", Node::bool, SoftBodySpec::oriented)
            .key("skinCollision", Node::bool, SoftBodySpec::skinCollision)
            .key("plane", (spec, node) -> spec.plane(node.isFalse() ? null : Damage.plane(node)))
            .key("edgeTearResistance", Damage::resistance, SoftBodySpec::edgeTearResistance)
            .key("dominance", Node::integer, SoftBodySpec::dominance)
            .key("canSleep", Node::bool, SoftBodySpec::canSleep)
            .key("extraSubsteps", Node::integer, SoftBodySpec::extraSubsteps)
            .key("extraIterations", Node::integer, SoftBodySpec::extraIterations);

    private static final Keys<SoftBodySpec> START = new Keys<SoftBodySpec>()
            .key("name", Node::text, SoftBodySpec::name)
            .key("velocity", Node::vec, SoftBodySpec::velocity);

    static final Vocabulary KEYS = START.and(
                    "shape",
                    "translation",
                    "rotation",
                    "copies",
                    "pinned",
                    "attachments",
                    "clusters",
                    "colliders",
                    "skeleton",
                    "animation",
                    "skins",
                    "regions")
            .plus(SETTINGS.and());

    private final Node node;
    private final SoftBodySpec spec;
    private final Copies copies;
    private final Optional<AnimationEntry> animation;

    SoftBodyEntry(Node node, Census census) {
        this.node = KEYS.check(node);
        spec = configured(node, START.apply(node, SoftShapes.placed(node)));
        copies = new Copies(node);
        census.add(
                node,
                copies.count() * (1.0 + node.items("clusters").size()),
                copies.count() * ShapeTree.leastParticles(spec.shape()));
        animation = node.find("animation").map(given -> new AnimationEntry(node));
    }

    static SoftBodySpec configured(Node node, SoftBodySpec spec) {
        node.atMostOneOf("mass", "density", "particleMass", "masses");
        return SETTINGS.apply(node, spec);
    }

    void addTo(Stage stage, @Nullable String solver) {
        SoftBody first = null;
        for (int index = 0; index < copies.count(); index++) {
            SoftBodySpec each = copy(index, solver);
            SoftBody body =
                    stage.register(node, node.checked(() -> stage.world().add(each)));
            if (first == null) {
                first = body;
                stage.built.add(node, 0, (double) copies.count() * body.particleCount());
            }
            equip(new Copy(body, first, copies.suffix(index), copies.offset(index)), stage);
        }
    }

    private void equip(Copy copy, Stage stage) {
        node.find("pinned").ifPresent(region -> copy.body().particles().pin(Regions.particles(region, copy.first())));
        node.items("regions").forEach(region -> RegionEntry.add(region, copy));
        node.items("clusters").forEach(cluster -> ClusterEntry.add(cluster, copy, stage));
        if (node.has("colliders")) {
            ClusterEntry.addColliders(node, copy.body().frame());
        }
        animation.ifPresent(entry -> entry.play(copy, stage.world()));
        node.find("skeleton").ifPresent(regions -> stage.later(() -> SkeletonEntry.bind(regions, copy, stage)));
        for (Node tie : node.items("attachments")) {
            stage.later(() -> tie.checked(Ties.read(Ties.KEYS.check(tie), copy, tie.get("body"), stage)));
        }
    }

    private SoftBodySpec copy(int copy, @Nullable String solver) {
        SoftBodySpec moved = spec.at(copies.offset(copy));
        SoftBodySpec named =
                spec.name().map(name -> moved.name(name + copies.suffix(copy))).orElse(moved);
        return solver == null ? named : named.solver(solver);
    }

    private static Surface surface(SoftBodySpec spec) {
        return spec.surface().orElse(Surface.DEFAULT);
    }
}
