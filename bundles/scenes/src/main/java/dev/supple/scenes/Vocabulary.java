package dev.supple.scenes;

import java.util.List;
import java.util.stream.Stream;

/** The keys that one kind of object may have. */
record Vocabulary(List<String> known) {
    static final Vocabulary AXIS_ANGLE = of("axis", "angle");

    static Vocabulary of(String... known) {
        return new Vocabulary(List.of(known));
    }

    Vocabulary plus(List<String> more) {
        return new Vocabulary(Stream.concat(known.stream(), more.stream()).toList());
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
