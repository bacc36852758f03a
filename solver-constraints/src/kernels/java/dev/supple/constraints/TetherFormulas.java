package dev.supple.constraints;

import dev.supple.generator.Floats;
import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import dev.supple.generator.Vectors;

/** Pulls each particle toward its pin. The arrays and the choice of stiffness are explained in {@code Tethers}. */
public final class TetherFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("pull", TetherFormulas::pull);
    }

    private static void pull(Kernel kernel) {
        int dimension = kernel.dimension();
        boolean moving = kernel.flag("moving");
        Index slots = kernel.lanes().plus(kernel.index("base"));
        Vector position = kernel.vectors("position", dimension).load(slots);
        Vectors velocities = kernel.vectors("velocity", dimension);
        Value inverseMass = kernel.floats("inverseMass").load(slots);
        Vector pin = kernel.floats("pinPositions").loadVector(kernel.lanes().times(3), dimension);
        Vector pinVelocity =
                kernel.floats("pinVelocities").loadVector(kernel.lanes().times(3), dimension);
        Vector path = kernel.floats("paths").loadVector(kernel.lanes().times(3), 3);
        Floats forces = kernel.floats("forces");
        Value h = kernel.scalar("h");
        Value elapsed = kernel.scalar("elapsed");
        Value compliance = path.get(1);
        Value added = kernel.scalar("perInverseMass")
                .mul(path.get(2))
                .sub(kernel.scalar("perCompliance").mul(compliance))
                .max(0);

        Vector velocity = velocities.load(slots);
        Vector arm = position.sub(moving ? pin.add(pinVelocity.mul(elapsed)) : pin);
        Value squared = Measure.squaredLength(arm);
        Value length = squared.sqrt();
        // The stiffness 1 / compliance − 1 / (compliance + added), in a form that is 0 when either is.
        Value gain = added.div(compliance
                .mul(compliance.add(added))
                .add(added.mul(h.square()).mul(inverseMass))
                .mul(squared)
                .add(Float.MIN_NORMAL));
        Value forcePerLength = arm.dot(moving ? velocity.sub(pinVelocity) : velocity)
                .mul(h)
                .add(length.sub(path.get(0)).mul(length))
                .max(0)
                .mul(gain);
        velocities.store(slots, velocity.sub(arm.mul(forcePerLength.mul(h.mul(inverseMass)))));
        forces.store(kernel.lanes(), forcePerLength.mul(length));
    }
}
