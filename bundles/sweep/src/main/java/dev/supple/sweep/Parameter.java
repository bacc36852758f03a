package dev.supple.sweep;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * One axis of the grid: a place in the scene, and the values to try there.
 *
 * @param path keys and indices, as in {@code softBodies[0].material.youngModulus}; {@code [*]} is every item
 */
record Parameter(String path, List<JsonNode> values) {
    private static final Pattern SEGMENT = Pattern.compile("\\G(?:(?:^|\\.)([\\w-]+)|\\[(\\d{1,9}|\\*)])");

    /** Reads {@code PATH=A,B,C}. The values are JSON, or else bare words. */
    static Parameter parse(String text) {
        int equals = text.indexOf('=');
        String path = text.substring(0, Math.max(0, equals)).strip();
        String list = text.substring(equals + 1);
        if (path.isEmpty() || !SEGMENT.matcher(path).replaceAll("").isEmpty() || list.isBlank()) {
            throw new TypeConversionException(
                    "expected PATH=VALUES, such as settings.substeps=2,4,8, not '" + text + "'");
        }
        List<JsonNode> values = new ArrayList<>();
        try {
            Json.MAPPER.readTree("[" + list + "]").forEach(values::add);
        } catch (JsonProcessingException bareWords) {
            Pattern.compile(",").splitAsStream(list).forEach(word -> values.add(new TextNode(word.strip())));
        }
        return new Parameter(path, values.stream().distinct().toList());
    }

    /** Returns whether it changes how hard the engine tries, rather than what is simulated. */
    boolean isEffort() {
        return path.equals("settings.substeps") || path.equals("settings.iterations");
    }

    /** Puts a value into a scene. Missing objects on the way are made; missing items are refused. */
    void set(JsonNode scene, JsonNode value) {
        set(scene, SEGMENT.matcher(path).results().toList(), value);
    }

    private void set(JsonNode parent, List<MatchResult> segments, JsonNode value) {
        MatchResult segment = segments.get(0);
        List<MatchResult> rest = segments.subList(1, segments.size());
        String key = segment.group(1);
        if (key != null && parent instanceof ObjectNode object) {
            if (rest.isEmpty()) {
                object.set(key, value.deepCopy());
            } else {
                set(object.has(key) ? object.get(key) : object.putObject(key), rest, value);
            }
            return;
        }
        if (key != null || !(parent instanceof ArrayNode array)) {
            throw absent(segment);
        }
        boolean all = segment.group(2).equals("*");
        int first = all ? 0 : Integer.parseInt(segment.group(2));
        if (first >= array.size()) {
            throw absent(segment);
        }
        for (int item = first; item < (all ? array.size() : first + 1); item++) {
            if (rest.isEmpty()) {
                array.set(item, value.<JsonNode>deepCopy());
            } else {
                set(array.get(item), rest, value);
            }
        }
    }

    private IllegalArgumentException absent(MatchResult segment) {
        return new IllegalArgumentException("the scene has no " + path.substring(0, segment.end()));
    }

    static String show(JsonNode value) {
        return value.isTextual() ? value.asText() : value.toString();
    }

    /** For picocli. */
    static final class Converter implements ITypeConverter<Parameter> {
        @Override
        public Parameter convert(String text) {
            return parse(text);
        }
    }
}
