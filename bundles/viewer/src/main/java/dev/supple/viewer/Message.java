package dev.supple.viewer;

import com.fasterxml.jackson.databind.JsonNode;
import dev.supple.api.Vec;
import java.util.List;
import java.util.function.Predicate;

/** A JSON object from the page. Each read refuses a value of the wrong kind with an {@link IllegalArgumentException}. */
record Message(JsonNode json) {
    /** Far beyond any scene, and small enough that the engine's floats can square it. */
    private static final double FARTHEST = 1e9;

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    boolean flag(String key) {
        return has(key) && get(key, JsonNode::isBoolean, "true or false").booleanValue();
    }

    String text(String key) {
        return get(key, JsonNode::isTextual, "a string").textValue();
    }

    List<String> texts(String key) {
        return get(key, node -> node.isArray() && node.valueStream().allMatch(JsonNode::isTextual), "a list of strings")
                .valueStream()
                .map(JsonNode::textValue)
                .toList();
    }

    double number(String key, double least, double most) {
        return get(key, node -> isWithin(node, least, most), "a number from " + least + " to " + most)
                .doubleValue();
    }

    int integer(String key, int least, int most) {
        return get(
                        key,
                        node -> node.isInt() && isWithin(node, least, most),
                        "a whole number from " + least + " to " + most)
                .intValue();
    }

    /** Returns a counter that the page echoes, or −1 if it has none yet. */
    long counter(String key) {
        return has(key) ? get(key, JsonNode::isIntegralNumber, "a whole number").longValue() : -1;
    }

    /** The page gives three coordinates in 2D too. */
    Vec point(String key, int dimension) {
        JsonNode point = get(
                key,
                node -> node.isArray()
                        && node.size() == 3
                        && node.valueStream().allMatch(each -> isWithin(each, -FARTHEST, FARTHEST)),
                "three coordinates");
        return Vec.in(
                dimension,
                point.get(0).doubleValue(),
                point.get(1).doubleValue(),
                dimension == 3 ? point.get(2).doubleValue() : 0);
    }

    private static boolean isWithin(JsonNode node, double least, double most) {
        return node.isNumber() && node.doubleValue() >= least && node.doubleValue() <= most;
    }

    private JsonNode get(String key, Predicate<JsonNode> fits, String expected) {
        if (!fits.test(json.path(key))) {
            throw new IllegalArgumentException(key + " must be " + expected);
        }
        return json.path(key);
    }
}
