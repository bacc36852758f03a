package dev.supple.scenes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The optional keys of an object, each of which changes a value of the API. They take effect in the order in which they
 * are listed here, whatever their order in the file.
 */
final class Keys<T> {
    private final Map<String, BiFunction<T, Node, T>> changes = new LinkedHashMap<>();
    private final Map<String, Function<Node, ?>> readers = new LinkedHashMap<>();
    private final Map<String, Function<Node, ?>> setterReaders = new LinkedHashMap<>();

    /** Adds a key whose value goes to a method that returns a changed copy. */
    <V> Keys<T> key(String name, Function<Node, V> reader, BiFunction<T, V, T> wither) {
        readers.put(name, reader);
        return key(name, (target, node) -> wither.apply(target, reader.apply(node)));
    }

    Keys<T> key(String name, BiFunction<T, Node, T> change) {
        changes.put(name, change);
        return this;
    }

    /** Adds a key whose value goes to a setter. */
    <V> Keys<T> setter(String name, Function<Node, V> reader, BiConsumer<T, V> setter) {
        readers.put(name, reader);
        setterReaders.put(name, reader);
        return key(name, (target, node) -> {
            setter.accept(target, reader.apply(node));
            return target;
        });
    }

    /** Adds a key whose value is read into the change that it makes to a handle. */
    Keys<T> change(String name, Function<Node, Consumer<T>> reader) {
        return setter(name, reader, (target, change) -> change.accept(target));
    }

    /** Adds the keys of a part of the value, which stand in the same object. */
    <P> Keys<T> including(Keys<P> keys, Function<T, P> getter, BiFunction<T, P, T> wither) {
        readers.putAll(keys.readers);
        keys.changes.forEach((name, change) ->
                key(name, (target, node) -> wither.apply(target, change.apply(getter.apply(target), node))));
        return this;
    }

    /** Returns these keys, with others that the caller reads by itself. */
    Vocabulary and(String... others) {
        return Vocabulary.of(others).plus(new Vocabulary(List.copyOf(changes.keySet()), readers));
    }

    /** Reads an object that has no other keys than these. */
    T read(Node object, T start) {
        return apply(and().check(object), start);
    }

    /** Reads the values of setters without calling them, so that a mistake in a later change shows before the run. */
    void rehearse(Node object) {
        setterReaders.forEach(
                (name, reader) -> object.find(name).ifPresent(value -> value.checked(() -> reader.apply(value))));
    }

    /** Applies those of the keys that the object has. */
    T apply(Node object, T start) {
        T result = start;
        for (Map.Entry<String, BiFunction<T, Node, T>> change : changes.entrySet()) {
            Optional<Node> value = object.find(change.getKey());
            if (value.isPresent()) {
                T before = result;
                result = value.get().checked(() -> change.getValue().apply(before, value.get()));
            }
        }
        return result;
    }
}
