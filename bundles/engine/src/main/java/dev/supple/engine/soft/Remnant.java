package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.meshing.Fragment;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The coefficients of a body's elements from before a tear. An element whose particles weigh what they did keeps its
 * own, which are the bits that working them out afresh would give.
 *
 * @param before the body as its solvers saw it
 * @param definition the piece as the tear left it
 * @param places where each element of the piece stood among the old {@code elements}
 */
record Remnant(
        Member before,
        Map<ElementKind, PackElements> elements,
        SoftDefinition definition,
        Fragment fragment,
        Map<ElementKind, int[]> places) {
    /** Returns 2 for each particle of the piece that has been weighed or pinned anew, else 0. */
    byte[] changes(Member piece) {
        int[] sources = fragment.particleSources;
        byte[] marks = new byte[sources.length];
        IntStream.range(0, marks.length).forEach(particle -> {
            if (piece.inverseMasses[particle] != before.inverseMasses[sources[particle]]
                    || piece.freeInverseMasses[particle] != before.freeInverseMasses[sources[particle]]) {
                marks[particle] = 2;
            }
        });
        return marks;
    }
}
