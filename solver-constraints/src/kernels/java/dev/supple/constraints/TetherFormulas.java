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
        family.add("tune", TetherFormulas::tune);
        family.add("pull", TetherFormulas::pull);
    }

    private static void tune(Kernel kernel) {
        Vector path = kernel.floats("paths").loadVector(kernel.lanes().times(3), 3);
        Floats cords = kernel.floats("cords");
        Value h = kernel.scalar("h");
        Value compliance = path.get(0);
        Value added = kernel.scalar("perInverseMass")
                .mul(path.get(1))
                .sub(kernel.scalar("perCompliance").mul(compliance))
                .max(0);
        // The stiffness 1 / compliance − 1 / (compliance + added), in a form that is 0 when either is.
        Value gain = added.div(compliance
                .mul(compliance.add(added))
                .add(added.mul(h.square()).mul(path.get(2)))
                .add(Float.MIN_NORMAL));
        cords.store(kernel.lanes().times(2).row(1), gain);
    }

    private static void pull(Kernel kernel) {
        kernel.unroll();
        int dimension = kernel.dimension();
        boolean moving = kernel.flag("moving");
        Index slots = kernel.lanes().plus(kernel.index("base"));
        Vector position = kernel.vectors("position", dimension).load(slots);
        Vectors velocities = kernel.vectors("velocity", dimension);
        Value inverseMass = kernel.floats("inverseMass").load(slots);
        Index pinState = kernel.ints("pinStateOf").at(kernel.block());
        Floats pinStates = kernel.floats("pinStates");
        Vector pin = pinStates.loadVector(pinState, dimension);
        Vector pinVelocity = pinStates.loadVector(pinState.row(3), dimension);
        Vector cord = kernel.floats("cords").loadVector(kernel.lanes().times(2), 2);
        Floats forces = kernel.floats("forces");
        Value h = kernel.scalar("h");
        Value elapsed = kernel.scalar("elapsed");

        Vector velocity = velocities.load(slots);
        Vector arm = position.sub(moving ? pin.add(pinVelocity.mul(elapsed)) : pin);
        Value squared = Measure.squaredLength(arm);
        Value length = squared.sqrt();
        Value forcePerLength = arm.dot(moving ? velocity.sub(pinVelocity) : velocity)
                .mul(h)
                .add(length.sub(cord.get(0)).mul(length))
                .max(0)
                .mul(cord.get(1).div(squared));
        velocities.store(slots, velocity.sub(arm.mul(forcePerLength.mul(h.mul(inverseMass)))));
        forces.store(kernel.lanes(), forcePerLength.mul(length));
    }
}
