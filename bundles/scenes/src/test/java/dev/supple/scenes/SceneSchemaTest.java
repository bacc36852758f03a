package dev.supple.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.supple.api.Supple;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SceneSchemaTest {
    private final ObjectMapper json = new ObjectMapper();
    private final JsonNode schema = json.readTree(SceneSchema.generate(Supple.engine()));

    SceneSchemaTest() throws IOException {}

    @Test
    void everyExampleFits() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("supple.root"), "distribution", "examples"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".json")).toList()) {
                assertThat(misfits(json.readTree(file.toFile()), schema, ""))
                        .as("%s", file)
                        .isEmpty();
            }
        }
    }

    @Test
    void aWrongKeyOrKindOfValueDoesNot() throws IOException, SceneException {
        assertThat(Scenes.parse("{'$schema': 'scene.schema.json'}").steps()).isPositive();
        JsonNode scene = json.readTree("""
                {"$schema": "a", "softBodies": [{"canSleep": 1, "shape": {"type": "rope", "radius": 1}, "material": {"young": 1}}]}""");
        assertThat(misfits(scene, schema, "")).containsExactly("canSleep", "radius", "young");
    }

    /** Applies the few keywords that the schema uses. */
    private List<String> misfits(JsonNode value, JsonNode rule, String key) {
        if (rule.has("$ref")) {
            return misfits(value, schema.at(rule.get("$ref").asText().substring(1)), key);
        }
        boolean fits = switch (rule.path("type").asText()) {
            case "boolean" -> value.isBoolean();
            case "integer", "number" -> value.isNumber();
            case "string" -> value.isTextual();
            case "array" -> value.isArray();
            default -> !rule.isMissingNode();
        };
        List<String> found = new ArrayList<>(fits ? List.of() : List.of(key));
        for (JsonNode part : rule.path("allOf")) {
            if (!part.has("if") || part.at("/if/properties/type/const").equals(value.path("type"))) {
                found.addAll(misfits(value, part.has("if") ? part.get("then") : part, key));
            }
        }
        if (rule.has("items")) {
            value.forEach(item -> found.addAll(misfits(item, rule.get("items"), key)));
        }
        if (rule.has("additionalProperties")) {
            value.properties()
                    .forEach(entry -> found.addAll(
                            misfits(entry.getValue(), rule.get("properties").path(entry.getKey()), entry.getKey())));
        }
        return found;
    }
}
