package dev.supple.scenes;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.Engine;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The JSON Schema of scene files, made from the tables that read them. It knows the keys of each object and the kind of
 * plain values, so an editor can complete and check them. Ranges, vectors and names are left to the reader.
 */
public final class SceneSchema {
    private final ObjectNode root =
            JsonNodeFactory.instance.objectNode().put("$schema", "http://json-schema.org/draft-07/schema#");
    private final ObjectNode definitions = root.putObject("definitions");

    private SceneSchema() {}

    /** Returns the schema, as JSON text. */
    public static String generate(Engine engine) {
        SceneSchema schema = new SceneSchema();
        try (World world = engine.newWorld(WorldSpec.of(3))) {
            schema.defineBodies();
            schema.defineScene(new Stage(world));
        }
        schema.root.putArray("allOf").add(reference("scene"));
        return schema.root.toPrettyString();
    }

    private void defineScene(Stage stage) {
        String world = "settings=settings contacts=contacts ";
        define(
                "scene",
                Scene.KEYS,
                world + "rigidBodies=[rigidBody softBodies=[softBody joints=[joint actions=[action probes=[probe");
        define("settings", WorldKeys.SETTINGS.and(), "");
        define("contacts", WorldKeys.CONTACTS.and(), "");
        define("joint", Joints.TYPES, "limits=limits motor=motor axes=[jointAxis");
        define("jointAxis", Joints.AXIS, "limits=limits motor=motor");
        define("limits", Joints.LIMITS, "");
        define("motor", Joints.MOTOR, "");
        define(
                "action",
                new Actions(stage).types(),
                world + "material=material fem=fem limits=limits motor=motor axes=[jointAxis particles=region");
        define("probe", new Quantities(stage).types, "particles=region");
    }

    private void defineBodies() {
        define(
                "softBody",
                SoftBodyEntry.KEYS,
                "shape=softShape material=material fem=fem pinned=region copies=copies attachments=[attachment "
                        + "clusters=[cluster colliders=[collider regions=[materialRegion skins=[skin skeleton=[skeletonRegion animation=animation");
        define("softShape", SoftShapes.TYPES, "weave=weave parts=[softPart links=[link");
        define("softPart", SoftShapes.PART, "shape=softShape");
        define("weave", SoftShapes.WEAVE, "warp=softness weft=softness shear=softness");
        define("link", Structures.KEYS, "");
        define(
                "material",
                Materials.MATERIAL.and(),
                "edgeSoftness=softness bendSoftness=softness volumeSoftness=softness shapeMatchingSoftness=softness");
        define("softness", Materials.SOFTNESS, "");
        define("fem", Materials.FEM.and(), "");
        define("region", Regions.KEYS, "");
        define("copies", Copies.KEYS, "");
        define("attachment", Ties.KEYS, "particles=region");
        define(
                "cluster",
                ClusterEntry.KEYS,
                "particles=region colliders=[collider motion=motion edgeSoftness=softness shapeMatching=softness");
        define("materialRegion", RegionEntry.KEYS, "particles=region material=material");
        define("skin", Meshes.SKIN_KEYS, "");
        define("skeletonRegion", SkeletonEntry.REGION, "particles=region");
        define("animation", AnimationEntry.KEYS, "");
        define("rigidBody", RigidBodyEntry.KEYS, "colliders=[collider motion=motion copies=copies");
        define("collider", RigidBodyEntry.COLLIDER.and("shape"), "shape=rigidShape");
        define("rigidShape", RigidShapes.TYPES, "parts=[rigidPart");
        define("rigidPart", RigidShapes.PART, "shape=rigidShape");
        define("motion", Motion.KEYS, "keyframes=[keyframe");
        define("keyframe", Motion.KEYFRAME, "");
    }

    /** {@code nesting} lists {@code key=definition}, or for a list of those {@code key=[definition}. */
    private void define(String name, Vocabulary keys, String nesting) {
        definitions.set(name, object(keys, nesting));
    }

    private void define(String name, Types<?> types, String nesting) {
        ObjectNode schema = definitions.putObject(name);
        schema.putArray("required").add("type");
        ArrayNode names = schema.putObject("properties").putObject("type").putArray("enum");
        ArrayNode cases = schema.putArray("allOf");
        types.vocabularies().forEach((type, keys) -> {
            names.add(type);
            ObjectNode each = cases.addObject();
            each.putObject("if").putObject("properties").putObject("type").put("const", type);
            each.set("then", object(keys, nesting));
        });
    }

    /** It sets no type, since a word or a list may stand for many objects. */
    private static ObjectNode object(Vocabulary keys, String nesting) {
        Map<String, ObjectNode> nested = new HashMap<>();
        for (String entry : nesting.isEmpty() ? new String[0] : nesting.split(" ", -1)) {
            String[] parts = entry.split("=\\[?", -1);
            nested.put(
                    parts[0],
                    entry.contains("[") ? plain("array").set("items", reference(parts[1])) : reference(parts[1]));
        }
        ObjectNode schema = JsonNodeFactory.instance.objectNode().put("additionalProperties", false);
        ObjectNode properties = schema.putObject("properties");
        for (String key : keys.known()) {
            Function<Node, ?> reader = keys.readers().get(key);
            properties.set(
                    key,
                    nested.containsKey(key)
                            ? nested.get(key)
                            : reader == null ? JsonNodeFactory.instance.objectNode() : probe(reader));
        }
        return schema;
    }

    /** Learns the kind of a value from what its reader accepts. One that takes several kinds, or none of these, is left open. */
    private static ObjectNode probe(Function<Node, ?> reader) {
        List<String> accepted = List.of("true", "1", "0.5", "\"a\"", "\"instant\"", "[]", "[1, 1, 1]").stream()
                .filter(json -> accepts(reader, json))
                .toList();
        return switch (String.join(" ", accepted)) {
            case "true" -> plain("boolean");
            case "1" -> plain("integer");
            case "1 0.5" -> plain("number");
            case "\"a\" \"instant\"" -> plain("string");
            default -> JsonNodeFactory.instance.objectNode();
        };
    }

    private static boolean accepts(Function<Node, ?> reader, String json) {
        try {
            return reader.apply(new Document(Path.of("probe"), json.getBytes(StandardCharsets.UTF_8)).root()) != null;
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    private static ObjectNode plain(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }

    private static ObjectNode reference(String definition) {
        return JsonNodeFactory.instance.objectNode().put("$ref", "#/definitions/" + definition);
    }
}
