package dev.supple.scenes;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.supple.api.Mesh;
import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.Vec;
import dev.supple.meshfiles.Rig;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value in a scene that knows its place. Reading it as what it is not throws a {@link Mistake} that names the place. */
final class Node {
    private static final int MAX_QUOTED = 60;
    private static final Pattern WORD_BREAK = Pattern.compile("_(.)");

    private final Document document;
    private final JsonNode json;
    private final @Nullable Node parent;
    /** The key in the parent object, or the index in the parent array. */
    private final Object key;

    Node(Document document, JsonNode root) {
        this(document, root, null, "");
    }

    private Node(Document document, JsonNode json, @Nullable Node parent, Object key) {
        this.document = document;
        this.json = json;
        this.parent = parent;
        this.key = key;
    }

    int dimension() {
        return document.dimension();
    }

    boolean isText() {
        return json.isTextual();
    }

    boolean isNumber() {
        return json.isNumber();
    }

    boolean isList() {
        return json.isArray();
    }

    boolean isFalse() {
        return json.isBoolean() && !json.booleanValue();
    }

    boolean isObject() {
        return json.isObject();
    }

    List<String> keys() {
        require(json.isObject(), "an object");
        return json.properties().stream().map(Map.Entry::getKey).toList();
    }

    boolean has(String name) {
        return find(name).isPresent();
    }

    Optional<Node> find(String name) {
        require(json.isObject(), "an object");
        return Optional.ofNullable(json.get(name)).map(value -> new Node(document, value, this, name));
    }

    Node get(String name) {
        return find(name).orElseThrow(() -> mistake("expected the key \"" + name + "\""));
    }

    <V> V get(String name, Function<Node, V> reader, V absent) {
        return find(name).map(reader).orElse(absent);
    }

    /** Returns the items of a list that may be left out. */
    List<Node> items(String name) {
        return get(name, Node::items, List.of());
    }

    /** Returns which of some keys is there, if any; two of them are a mistake. */
    Optional<String> atMostOneOf(String... names) {
        List<String> given = Arrays.stream(names).filter(this::has).toList();
        if (given.size() > 1) {
            throw get(given.get(1))
                    .mistake("give either \"" + given.get(0) + "\" or \"" + given.get(1) + "\", not both");
        }
        return given.stream().findFirst();
    }

    String oneOf(String... names) {
        return atMostOneOf(names).orElseThrow(() -> mistake("expected one of the keys " + String.join(", ", names)));
    }

    List<Node> items() {
        require(json.isArray(), "a list");
        return IntStream.range(0, json.size())
                .mapToObj(i -> new Node(document, json.get(i), this, i))
                .toList();
    }

    List<Node> items(int count, String what) {
        require(json.isArray() && json.size() == count, "a list of " + count + " " + what);
        return items();
    }

    <V> List<V> list(Function<Node, V> reader) {
        return items().stream().map(reader).toList();
    }

    String text() {
        require(json.isTextual(), "text in quotes");
        return json.textValue();
    }

    boolean bool() {
        require(json.isBoolean(), "true or false");
        return json.booleanValue();
    }

    double number() {
        require(json.isNumber() && Double.isFinite(json.doubleValue()), "a finite number");
        return json.doubleValue();
    }

    double positive() {
        require(number() > 0, "a number above 0");
        return number();
    }

    double notNegative() {
        require(number() >= 0, "a number of at least 0");
        return number();
    }

    int integer() {
        require(json.canConvertToExactIntegral() && json.canConvertToInt(), "a whole number that fits 32 bits");
        return json.intValue();
    }

    int integer(int lowest, int highest) {
        if (!json.canConvertToExactIntegral() || json.doubleValue() < lowest || json.doubleValue() > highest) {
            throw expected("a whole number from " + lowest + " to " + highest);
        }
        return json.intValue();
    }

    double[] numbers() {
        return items().stream().mapToDouble(Node::number).toArray();
    }

    double[] numbers(int count) {
        return items(count, "numbers").stream().mapToDouble(Node::number).toArray();
    }

    int[] counts(int count, int lowest) {
        return items(count, "counts").stream()
                .mapToInt(item -> item.integer(lowest, Scene.MAX_PARTICLES))
                .toArray();
    }

    /** Reads a list of lists, each of {@code arity} indices below {@code count}, into one flat array. */
    int[] tuples(int arity, int count) {
        return items().stream()
                .flatMap(tuple -> tuple.items(arity, "indices").stream())
                .mapToInt(index -> index.integer(0, count - 1))
                .toArray();
    }

    Vec vec() {
        int dimension = dimension();
        if (!json.isArray() || json.size() != dimension) {
            throw expected(dimension == 2 ? "[x, y], as gravity makes this scene 2D" : "[x, y, z]");
        }
        double[] v = numbers();
        return dimension == 2 ? Vec.of(v[0], v[1]) : Vec.of(v[0], v[1], v[2]);
    }

    Vec vecOrZero(String name) {
        return get(name, Node::vec, Vec.zero(dimension()));
    }

    /** Reads an angular velocity or a torque: a vector, or in 2D a number, which gives a 3D vector along z. */
    Vec angular() {
        return dimension() == 2 ? Vec.of(0, 0, number()) : vec();
    }

    Rotation rotation() {
        if (dimension() == 2) {
            require(json.isNumber(), "an angle in radians, as gravity makes this scene 2D");
            return Rotation.angle(number());
        }
        if (json.isObject()) {
            Vocabulary.AXIS_ANGLE.check(this);
            return checked(
                    () -> Rotation.axisAngle(get("axis").vec(), get("angle").number()));
        }
        require(json.isArray() && json.size() == 4, "a quaternion [x, y, z, w], or an object with axis and angle");
        double[] q = numbers();
        return checked(() -> Rotation.quaternion(q[0], q[1], q[2], q[3]));
    }

    /** Reads this object's "rotation" and a position under the given key; either may be left out. */
    Pose pose(String positionKey) {
        return new Pose(vecOrZero(positionKey), get("rotation", Node::rotation, Rotation.identity(dimension())));
    }

    Rig rig() {
        return document.rig(this);
    }

    Mesh mesh() {
        return document.mesh(this);
    }

    /** Reads a word, and returns what it stands for. */
    <V> V choice(Map<String, V> choices) {
        V chosen = choices.get(text());
        if (chosen == null) {
            throw mistake("unknown value " + quoted(text()) + Spelling.advice(text(), choices.keySet()));
        }
        return chosen;
    }

    /** Reads a constant by its name in camel case: NEO_HOOKEAN is "neoHookean". */
    <E extends Enum<E>> E constant(List<E> constants) {
        Map<String, E> choices = new LinkedHashMap<>();
        for (E constant : constants) {
            String name = constant.name().toLowerCase(Locale.ROOT);
            choices.put(
                    WORD_BREAK
                            .matcher(name)
                            .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT)),
                    constant);
        }
        return choice(choices);
    }

    /** Calls the API, and gives this place to an argument that it refuses. */
    <V> V checked(Supplier<V> call) {
        try {
            return call.get();
        } catch (Mistake placed) {
            throw placed;
        } catch (IllegalArgumentException | IllegalStateException | UnsupportedOperationException refused) {
            throw mistake(String.valueOf(refused.getMessage()));
        }
    }

    void perform(Runnable call) {
        checked(() -> {
            call.run();
            return this;
        });
    }

    void require(boolean holds, String expected) {
        if (!holds) {
            throw expected(expected);
        }
    }

    Mistake expected(String what) {
        String found = json.isObject() ? "an object" : json.isArray() ? "a list of " + json.size() : shortened(json);
        return mistake("expected " + what + ", but found " + found);
    }

    Mistake mistake(String message) {
        String place = parent == null ? "" : path() + ": ";
        return new Mistake(document.file() + ":" + document.lineOf(pointer()) + ": " + place + message);
    }

    /** Returns the user's text as it may stand in a message: in quotes, escaped and short. */
    static String quoted(String text) {
        return shortened(TextNode.valueOf(text));
    }

    private static String shortened(JsonNode value) {
        String text = value.toString();
        return text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    }

    private String path() {
        if (parent == null) {
            return "";
        }
        if (key instanceof String name) {
            String shown = name.matches("\\w{1,60}") ? name : quoted(name);
            return parent.parent == null ? shown : parent.path() + "." + shown;
        }
        return parent.path() + "[" + key + "]";
    }

    private JsonPointer pointer() {
        return parent == null ? JsonPointer.empty() : parent.pointer().appendProperty(key.toString());
    }
}
