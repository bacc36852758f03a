package dev.supple.scenes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys that one kind of object may have, and the readers of those whose values are read by themselves. */
record Vocabulary(List<String> known, Map<String, Function<Node, ?>> readers) {
    static final Vocabulary AXIS_ANGLE = of("axis", "angle");

    static Vocabulary of(String... known) {
        return new Vocabulary(List.of(known), Map.of());
    }

    Vocabulary plus(Vocabulary more) {
        Map<String, Function<Node, ?>> all = new HashMap<>(readers);
        all.putAll(more.readers);
        return new Vocabulary(Stream.concat(known.stream(), more.known.stream()).toList(), all);
    }

    /** Returns the object, once all its keys have been found to be known. */
    Node check(Node object) {
        for (String key : object.keys()) {
            if (!known.contains(key)) {
                throw object.get(key).mistake("unknown key" + Spelling.advice(key, known));
            }
        }
        return object;
    }
}
