package dev.supple.engine.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the members of a list by key, in the list's order. It is a cache, built when first asked, and no part of the state. */
public final class Index<K, T> {
    private final List<T> members;
    private final Function<T, List<K>> keysOf;
    private @Nullable Map<K, List<T>> byKey;

    /** Takes a list whose changes its owner will report, and what gives a member's distinct keys. */
    public Index(List<T> members, Function<T, List<K>> keysOf) {
        this.members = members;
        this.keysOf = keysOf;
    }

    /** Returns a view, which is not to be changed or kept. A contact filter may ask from any worker. */
    public synchronized List<T> get(K key) {
        Map<K, List<T>> map = byKey;
        if (map == null) {
            map = new HashMap<>();
            byKey = map;
            members.forEach(this::appended);
        }
        return map.getOrDefault(key, List.of());
    }

    public void appended(T member) {
        if (byKey != null) {
            for (K key : keysOf.apply(member)) {
                byKey.computeIfAbsent(key, absent -> new ArrayList<>(2)).add(member);
            }
        }
    }

    public void removed(T member) {
        if (byKey != null) {
            for (K key : keysOf.apply(member)) {
                byKey.computeIfPresent(key, (same, found) -> found.remove(member) && found.isEmpty() ? null : found);
            }
        }
    }

    /** Says that the list or its keys have changed in some other way. */
    public void forget() {
        byKey = null;
    }
}
