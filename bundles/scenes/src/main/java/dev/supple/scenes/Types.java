package dev.supple.scenes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The kinds of an object whose key "type" decides what other keys it has. */
final class Types<T> {
    private final Vocabulary common;
    private final Map<String, Type<T>> types = new LinkedHashMap<>();

    private record Type<T>(int dimension, Vocabulary vocabulary, Function<Node, T> reader) {}

    /** Takes the keys that every type has. */
    Types(List<String> commonKeys) {
        common = Vocabulary.of("type").plus(new Vocabulary(commonKeys, Map.of()));
    }

    Types<T> type(String name, Function<Node, T> reader, String... keys) {
        return typeIn(0, name, reader, keys);
    }

    Types<T> type(String name, Function<Node, T> reader, Vocabulary keys) {
        types.put(name, new Type<>(0, common.plus(keys), reader));
        return this;
    }

    /** Adds a type that exists only in 2 or only in 3 dimensions; 0 is both. */
    Types<T> typeIn(int dimension, String name, Function<Node, T> reader, String... keys) {
        types.put(name, new Type<>(dimension, common.plus(Vocabulary.of(keys)), reader));
        return this;
    }

    Map<String, Vocabulary> vocabularies() {
        Map<String, Vocabulary> all = new LinkedHashMap<>();
        types.forEach((name, type) -> all.put(name, type.vocabulary));
        return all;
    }

    T read(Node object) {
        if (!object.has("type")) {
            // A misspelt key says more than that "type" is missing.
            vocabularies().values().stream().reduce(common, Vocabulary::plus).check(object);
            throw object.mistake("expected the key \"type\", with one of " + String.join(", ", types.keySet()));
        }
        Node name = object.get("type");
        Type<T> type = name.choice(types);
        if (type.dimension != 0 && type.dimension != object.dimension()) {
            List<String> fitting = types.entrySet().stream()
                    .filter(other -> other.getValue().dimension != type.dimension)
                    .map(Map.Entry::getKey)
                    .toList();
            throw name.expected("a " + object.dimension() + "D type (" + String.join(", ", fitting) + ")");
        }
        type.vocabulary.check(object);
        return object.checked(() -> type.reader.apply(object));
    }
}
