package org.example.vbd;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Elements;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The elements of one kind, as seen from each of their particles. */
abstract class Term {
    final Elements elements;

    /** For each local slot, {@code element * arity + corner} of all that it is in. */
    private final int[][] memberships;

    Term(BodyBatch batch, ElementKind kind) {
        elements = batch.elements(kind);
        List<List<Integer>> found = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(batch.slotCount())
                .toList();
        for (int element = 0; element < elements.count(); element++) {
            for (int corner = 0; corner < elements.arity() && elements.active()[element] != 0; corner++) {
                found.get(elements.corner(corner)[element]).add(element * elements.arity() + corner);
            }
        }
        memberships = found.stream()
                .map(list -> list.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }

    final void addTo(Block block, int slot, Motion motion) {
        int arity = elements.arity();
        for (int membership : memberships[slot]) {
            add(block, membership / arity, membership % arity, motion);
        }
    }

    /** Returns about how stiffly, in N/m, the elements hold a particle at rest. */
    final double stiffnessAt(int slot) {
        double sum = 0;
        for (int membership : memberships[slot]) {
            sum += stiffness(membership / elements.arity(), membership % elements.arity());
        }
        return sum;
    }

    abstract void add(Block block, int element, int corner, Motion motion);

    abstract double stiffness(int element, int corner);
}
