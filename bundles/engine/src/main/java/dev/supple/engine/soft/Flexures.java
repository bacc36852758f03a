package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.spi.Flexure;
import java.util.ArrayList;
import java.util.List;

/** Finds where a body bends as a rope does: at each particle that has exactly two structural edges. */
final class Flexures {
    private Flexures() {}

    static List<Flexure> of(SoftDefinition body) {
        Lattice lattice = body.lattice;
        if (lattice.count(ElementKind.CELL) > 0) {
            return List.of();
        }
        int[] ends = lattice.elements(ElementKind.EDGE);
        int[] degree = new int[lattice.particleCount()];
        int[] firstTwo = new int[2 * degree.length];
        for (int end = 0; end < ends.length; end++) {
            firstTwo[2 * ends[end] + Math.min(1, degree[ends[end]]++)] = end;
        }
        List<Flexure> flexures = new ArrayList<>();
        for (int middle = 0; middle < degree.length; middle++) {
            if (degree[middle] == 2) {
                int a = ends[firstTwo[2 * middle] ^ 1];
                int b = ends[firstTwo[2 * middle + 1] ^ 1];
                double lengthA = lattice.position(a).distanceTo(lattice.position(middle));
                double lengthB = lattice.position(b).distanceTo(lattice.position(middle));
                double rigidity = Math.min(
                        rigidity(body, firstTwo[2 * middle] / 2), rigidity(body, firstTwo[2 * middle + 1] / 2));
                if (rigidity > 0 && lengthA > 0 && lengthB > 0 && a != b) {
                    flexures.add(new Flexure(a, middle, b, lengthA, lengthB, 2 * rigidity / (lengthA + lengthB)));
                }
            }
        }
        return flexures;
    }

    private static double rigidity(SoftDefinition body, int edge) {
        return body.materials.of(ElementKind.EDGE, edge).flexuralRigidity();
    }
}
