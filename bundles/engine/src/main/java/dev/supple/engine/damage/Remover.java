package dev.supple.engine.damage;

import dev.supple.api.ElementKind;
import dev.supple.api.TearEvent;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.meshing.Excision;
import dev.supple.meshing.Fragment;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Takes particles out of a body, with all that hangs on them. */
public final class Remover {
    private Remover() {}

    /** Removes at least one particle. Returns what became of the body, or nothing if it has gone altogether. */
    public static Optional<TearEvent> remove(SoftState body, int[] particles) {
        body.beginChange();
        Tearer tearer = new Tearer(body);
        Excision excision = new Excision(body.lattice(), tearer.fracture, particles);
        List<Fragment> fragments = excision.fragments();
        if (fragments.isEmpty()) {
            body.world.remove(body);
            return Optional.empty();
        }
        excision.lostCarriers().forEach(element -> tearer.noteRemoval(tearer.fracture.carrier(), element));
        excision.lostEdges().forEach(edge -> tearer.noteRemoval(ElementKind.EDGE, edge));
        tearer.noteRemovalOfBare(particles[0]);
        BitSet gone = new BitSet();
        gone.set(0, body.lattice().particleCount());
        fragments.forEach(fragment -> Arrays.stream(fragment.particleSources).forEach(gone::clear));
        body.world.attachments.detach(body, gone::get);
        body.world.frames.removeWithin(body, gone);
        return body.world.damage.announce(Optional.of(tearer.eventOf(Split.apply(body, fragments))));
    }
}
