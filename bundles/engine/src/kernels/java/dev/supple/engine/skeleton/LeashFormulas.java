package dev.supple.engine.skeleton;

import dev.supple.generator.Floats;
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

    /** The centre has the share {@code remaining} of its way still to go. The rows are those of {@code Spheres}. */
    private static void keep(Kernel kernel) {
        kernel.unroll();
        int dimension = kernel.dimension();
        boolean inside = kernel.flag("inside");
        Index at = kernel.lanes().plus(kernel.index("firstSlot"));
        Vector position = kernel.vectors("position", dimension).load(at);
        Vectors velocities = kernel.vectors("velocity", dimension);
        Value inverseMass = kernel.floats("inverseMass").load(at);
        Floats spheres = kernel.floats("spheres");
        Index sphere = kernel.lanes().times(7);
        Vector end = spheres.loadVector(sphere, dimension);
        Vector travel = spheres.loadVector(sphere.row(3), dimension);
        Value radius = spheres.load(sphere.row(6));
        Value remaining = kernel.scalar("remaining");
        Value seconds = kernel.scalar("seconds");
        Vector velocity = velocities.load(at);
        Vector offset = position.sub(end).add(travel.mul(remaining)).add(velocity.mul(seconds));
        Value distance = offset.lengthSquared().max(TINY).sqrt();
        Value excess =
                inside ? distance.sub(radius).max(0) : distance.sub(radius).min(0);
        Value share = kernel.constant(0).lessThan(inverseMass).select(excess.div(distance.mul(seconds)), 0);
        velocities.store(at, velocity.sub(offset.mul(share)));
    }
}
