package dev.supple.engine.skeleton;

import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import dev.supple.generator.Vectors;

/** Changes velocities so that a substep ends with each particle outside, or inside, a sphere whose centre moves steadily. */
public final class LeashFormulas implements Formulas {
    /** Keeps the division finite for a particle on the centre. */
    private static final double TINY = 1e-30;

    @Override
    public void define(Family family) {
        family.add("keep", LeashFormulas::keep);
    }

    /** The centre has the share {@code remaining} of its way from start to end still to go. Its arrays go by local slot. */
    private static void keep(Kernel kernel) {
        int dimension = kernel.dimension();
        boolean inside = kernel.flag("inside");
        Index at = kernel.lanes().plus(kernel.index("firstSlot"));
        Vector position = kernel.vectors("position", dimension).load(at);
        Vectors velocities = kernel.vectors("velocity", dimension);
        Value inverseMass = kernel.floats("inverseMass").load(at);
        Vector start = kernel.vectors("start", dimension).load(kernel.lanes());
        Vector end = kernel.vectors("end", dimension).load(kernel.lanes());
        Value radius = kernel.floats("radius").load(kernel.lanes());
        Value remaining = kernel.scalar("remaining");
        Value seconds = kernel.scalar("seconds");
        Vector velocity = velocities.load(at);
        Vector offset = position.sub(end).add(end.sub(start).mul(remaining)).add(velocity.mul(seconds));
        Value distance = offset.lengthSquared().max(TINY).sqrt();
        Value excess =
                inside ? distance.sub(radius).max(0) : distance.sub(radius).min(0);
        Vector corrected = velocity.sub(offset.mul(excess.div(distance.mul(seconds))));
        velocities.store(at, kernel.constant(0).lessThan(inverseMass).select(corrected, velocity));
    }
}
