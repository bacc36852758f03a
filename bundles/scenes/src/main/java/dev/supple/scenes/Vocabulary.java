package dev.supple.scenes;

import java.util.ArrayList;
import java.util.List;

/**
 * The keys that one kind of object may have.
 *
 * @param known those that are read
 * @param unsupported those of features that the engine does not have, which must not pass for typing errors
 */
record Vocabulary(List<String> known, List<String> unsupported) {
    static final Vocabulary AXIS_ANGLE = of("axis", "angle");

    static Vocabulary of(String... known) {
        return new Vocabulary(List.of(known), List.of());
    }

    Vocabulary plus(List<String> more) {
        List<String> all = new ArrayList<>(known);
        all.addAll(more);
        return new Vocabulary(List.copyOf(all), unsupported);
    }

    Vocabulary refusing(String... keys) {
        return new Vocabulary(known, List.of(keys));
    }

    /** Returns the object, once all its keys have been found to be known. */
    Node check(Node object) {
        for (String key : object.keys()) {
            if (unsupported.contains(key)) {
                throw object.get(key).mistake("not supported by this version of Supple");
            }
            if (!known.contains(key)) {
                throw object.get(key).mistake("unknown key" + Spelling.advice(key, known));
            }
        }
        return object;
    }
}
