package dev.supple.engine.contact;

import dev.supple.generator.Floats;
import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import dev.supple.generator.Vectors;

/** Keeps particles above planes that they cannot move. The rows of a block are those of {@code Planes}. */
public final class PlaneFormulas implements Formulas {
    private static final int NORMAL = 0;
    private static final int OFFSET = 3;
    private static final int FRICTION = 4;
    private static final int PUSH = 5;
    private static final int GRIP = 6;
    private static final int TOTAL = 9;
    private static final int SURFACE = 12;
    private static final int ROWS = 15;

    @Override
    public void define(Family family) {
        family.add("project", PlaneFormulas::project);
    }

    /**
     * Push and grip are the changes of velocity along and across the normal so far in this substep. A particle's mass is
     * the same in all directions, so one projection on to Coulomb's cone is exact.
     */
    private static void project(Kernel kernel) {
        int dimension = kernel.dimension();
        boolean opensSubstep = kernel.flag("opensSubstep");
        boolean moving = kernel.flag("moving");
        Index slots = kernel.ints("firstSlot").at(kernel.block());
        Floats rows = kernel.floats("rows");
        Index at = kernel.lanes().times(ROWS);
        Vectors positions = kernel.vectors("position", dimension);
        Vectors velocities = kernel.vectors("velocity", dimension);
        Value elapsed = kernel.scalar("elapsed");
        Value substepsPerSecond = kernel.scalar("substepsPerSecond");
        Value recoveryRate = kernel.scalar("recoveryRate");
        Value pace = kernel.scalar("pace");

        Vector normal = rows.loadVector(at.row(NORMAL), dimension);
        Value push = rows.load(at.row(PUSH));
        Vector grip = rows.loadVector(at.row(GRIP), dimension);
        Vector velocity = velocities.load(slots);
        Vector relative = velocity;
        Value gap = normal.dot(positions.load(slots)).add(rows.load(at.row(OFFSET)));
        if (moving) {
            Vector surface = rows.loadVector(at.row(SURFACE), dimension);
            relative = velocity.sub(surface);
            gap = gap.sub(normal.dot(surface).mul(elapsed));
        }
        if (opensSubstep) {
            rows.store(
                    at.row(TOTAL),
                    rows.loadVector(at.row(TOTAL), dimension)
                            .add(normal.mul(push))
                            .add(grip));
        }
        Value allowed = gap.greaterThan(0)
                .select(gap.mul(substepsPerSecond), gap.mul(recoveryRate).max(pace.neg()));
        Value opening = normal.dot(relative);
        Value lack = opening.add(allowed).neg();
        Value newPush = (opensSubstep ? lack : push.add(lack)).max(0);
        Vector halt = normal.mul(opening).sub(relative);
        Vector wanted = opensSubstep ? halt : grip.add(halt);
        Value limit = rows.load(at.row(FRICTION)).mul(newPush);
        Vector newGrip = wanted.mul(limit.div(wanted.length().max(limit).max(1e-18)));
        Vector change = opensSubstep
                ? normal.mul(newPush).add(newGrip)
                : normal.mul(newPush.sub(push)).add(newGrip.sub(grip));
        velocities.store(slots, velocity.add(change));
        rows.store(at.row(PUSH), newPush);
        rows.store(at.row(GRIP), newGrip);
    }
}
