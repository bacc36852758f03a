package dev.supple.scenes;

import dev.supple.api.CellModel;
import dev.supple.api.FemElement;
import dev.supple.api.FemOptions;
import dev.supple.api.Material;
import dev.supple.api.Softness;
import dev.supple.api.Surface;
import java.util.List;
import java.util.Map;

/** Materials, softnesses and surfaces. */
final class Materials {
    /** These stand directly in a soft body or a collider. */
    static final Keys<Surface> SURFACE = new Keys<Surface>()
            .key("friction", Node::number, Surface::friction)
            .key("restitution", Node::number, Surface::restitution)
            .key("groups", Materials::bits, Surface::groups)
            .key("mask", Materials::bits, Surface::mask)
            .key("events", Node::bool, Surface::events)
            .key("forceThreshold", Node::number, Surface::forceThreshold);

    static final Keys<FemOptions> FEM = new Keys<FemOptions>()
            .key("element", node -> node.constant(List.of(FemElement.values())), FemOptions::element)
            .key("planeStress", Node::bool, FemOptions::planeStress)
            .key("law", Node::text, FemOptions::law)
            .key("secondOrder", Node::bool, FemOptions::secondOrder)
            .key("tolerance", Node::number, FemOptions::tolerance)
            .key("maxIterations", Node::integer, FemOptions::maxIterations)
            .key("maxDirectUnknowns", Node::integer, FemOptions::maxDirectUnknowns);

    private static final Map<String, Material> PRESETS = Map.of(
            "default", Material.DEFAULT,
            "cloth", Material.CLOTH,
            "rope", Material.ROPE,
            "rubber", Material.RUBBER,
            "jelly", Material.JELLY);

    static final Keys<Material> MATERIAL = new Keys<Material>()
            .key("preset", (replaced, node) -> node.choice(PRESETS))
            .key("edgeSoftness", Materials::softness, Material::edgeSoftness)
            .key("bendSoftness", Materials::softness, Material::bendSoftness)
            .key("volumeSoftness", Materials::softness, Material::volumeSoftness)
            .key("shapeMatchingSoftness", Materials::softness, Material::shapeMatchingSoftness)
            .key("youngModulus", Node::number, Material::youngModulus)
            .key("poissonRatio", Node::number, Material::poissonRatio)
            .key("elasticDampingRatio", Node::number, Material::elasticDampingRatio)
            .key("deformationDamping", Node::number, Material::deformationDamping)
            .key("flexuralRigidity", Node::number, Material::flexuralRigidity)
            .including(Damage.MATERIAL, material -> material, (before, after) -> after);

    static final Vocabulary SOFTNESS = Vocabulary.of("frequency", "stiffness", "modulus", "dampingRatio");

    private Materials() {}

    /** Reads the name of a preset, or an object of changes to a material. */
    static Material material(Node node, Material start) {
        return node.isText() ? node.choice(PRESETS) : MATERIAL.read(node, start);
    }

    static Softness softness(Node node) {
        if (node.isText()) {
            return node.choice(Map.of("rigid", Softness.RIGID, "none", Softness.NONE));
        }
        node.require(!node.isNumber(), "an object such as {\"frequency\": 30, \"dampingRatio\": 1}");
        String measure = SOFTNESS.check(node).oneOf("frequency", "stiffness", "modulus");
        double value = node.get(measure).notNegative();
        double dampingRatio = node.get("dampingRatio", Node::notNegative, 1.0);
        return switch (measure) {
            case "frequency" -> Softness.hertz(value, dampingRatio);
            case "stiffness" -> Softness.stiffness(value, dampingRatio);
            default -> Softness.modulus(value, dampingRatio);
        };
    }

    static CellModel cellModel(Node node) {
        return node.constant(List.of(CellModel.values()));
    }

    /** Reads a list of group numbers into one bit each. */
    private static int bits(Node groups) {
        return groups.items().stream()
                .mapToInt(group -> 1 << group.integer(0, Integer.SIZE - 1))
                .reduce(0, (a, b) -> a | b);
    }
}
