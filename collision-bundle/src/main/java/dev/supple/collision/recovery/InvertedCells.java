package dev.supple.collision.recovery;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Recovery;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.SuspectPair;
import dev.supple.numerics.shape.Vector3;
import org.osgi.service.component.annotations.Component;

/** Marks the particles of cells that are inside out: the surface on them faces the wrong way. */
@Component(service = RecoveryMechanism.class)
@ServiceProvider(value = RecoveryMechanism.class, resolution = "optional")
public final class InvertedCells implements RecoveryMechanism {
    @Override
    public String name() {
        return Recovery.INVERTED_CELLS;
    }

    @Override
    public Stage stage() {
        return Stage.DETECT;
    }

    @Override
    public Worker newWorker(int dimension) {
        Vector3[] sides = Vector3.array(3);
        return pair -> {
            if (pair.second() == pair.first()) {
                markInverted(pair, dimension, sides);
            }
        };
    }

    private static void markInverted(SuspectPair pair, int dimension, Vector3[] sides) {
        Lattice lattice = pair.first().lattice();
        float[] p = pair.first().positions();
        sides[2].set(0, 0, 1);
        for (int cell = 0, count = lattice.count(ElementKind.CELL); cell < count; cell++) {
            int a = 3 * lattice.corner(ElementKind.CELL, cell, 0);
            for (int k = 0; k < dimension; k++) {
                int b = 3 * lattice.corner(ElementKind.CELL, cell, k + 1);
                sides[k].set(p[b] - p[a], p[b + 1] - p[a + 1], p[b + 2] - p[a + 2]);
            }
            if (sides[0].cross(sides[0], sides[1]).dot(sides[2]) < 0) {
                for (int k = 0; k <= dimension; k++) {
                    pair.mark(0, lattice.corner(ElementKind.CELL, cell, k));
                }
            }
        }
    }
}
