package dev.supple.engine.contact;

import dev.supple.generator.Floats;
import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;

/** The springs of {@code PairSolver} for 16 contacts between particles. The rows of a block are those of {@code SoftPool}. */
public final class PoolFormulas implements Formulas {
    private static final int NORMAL = 0;
    private static final int GAP = 3;
    private static final int PUSH = 4;
    private static final int GRIP = 5;
    private static final int TOTAL = 8;
    private static final int SHIFT = 11;
    private static final int MASS = 14;
    private static final int RATE = 15;
    private static final int BACKSTOP = 16;
    private static final int FRICTION = 17;
    private static final int EXCHANGE = 18;
    private static final int ROWS = 21;

    @Override
    public void define(Family family) {
        family.add("sweep", PoolFormulas::sweep);
        family.add("follow", PoolFormulas::follow);
        family.add("repeat", PoolFormulas::repeat);
    }

    /** Declares the parameters that all the kernels start with. */
    private static final class Block {
        private final int dimension;
        private final Floats rows;
        private final Index at;

        Block(Kernel kernel) {
            dimension = kernel.dimension();
            rows = kernel.floats("rows");
            at = kernel.lanes().times(ROWS);
        }

        Value value(int row) {
            return rows.load(at.row(row));
        }

        Vector vector(int row) {
            return rows.loadVector(at.row(row), dimension);
        }

        void store(int row, Value value) {
            rows.store(at.row(row), value);
        }

        void store(int row, Vector vector) {
            rows.store(at.row(row), vector);
        }
    }

    /** Exchanges each relative velocity for the change of impulse that it calls for. */
    private static void sweep(Kernel kernel) {
        Block block = new Block(kernel);
        boolean relaxing = kernel.flag("relaxing");
        Value substepsPerSecond = kernel.scalar("substepsPerSecond");
        Value firmness = kernel.scalar("firmness");
        Value pace = kernel.scalar("pace");

        Vector normal = block.vector(NORMAL);
        Vector relative = block.vector(EXCHANGE);
        Value opening = relative.dot(normal);
        Value gap = block.value(GAP);
        Value push = block.value(PUSH);
        Value mass = block.value(MASS);
        Value rate = block.value(RATE);
        Value halted = push.sub(mass.mul(opening));
        Value closed = halted;
        if (!relaxing) {
            Value sprung = firmness.mul(halted.add(mass.mul(gap.neg().mul(rate).min(pace))));
            Value room = gap.add(block.value(BACKSTOP)).max(0);
            closed = sprung.max(halted.sub(mass.mul(room.mul(substepsPerSecond))));
        }
        Value open = firmness.mul(push).sub(mass.mul(opening.add(gap.mul(substepsPerSecond))));
        Value newPush = gap.greaterThan(0).select(open, closed).max(0);

        Vector grip = block.vector(GRIP);
        Vector shift = block.vector(SHIFT);
        Vector slip = relative.sub(normal.mul(opening)).add(shift.mul(rate));
        Vector wanted = grip.sub(slip.mul(mass)).mul(firmness);
        Value limit = block.value(FRICTION).mul(newPush);
        Value share = limit.div(wanted.length().max(limit).max(1e-30));
        Vector newGrip = wanted.mul(share);
        block.store(EXCHANGE, normal.mul(newPush.sub(push)).add(newGrip.sub(grip)));
        block.store(PUSH, newPush);
        block.store(GRIP, newGrip);
        block.store(SHIFT, shift.mul(share));
    }

    /** Adds to gaps and shifts what the relative velocities make of them in a substep. */
    private static void follow(Kernel kernel) {
        Block block = new Block(kernel);
        Vector travel = block.vector(EXCHANGE).mul(kernel.scalar("substep"));
        Vector normal = block.vector(NORMAL);
        Value opened = travel.dot(normal);
        Vector shift = block.vector(SHIFT);
        block.store(GAP, block.value(GAP).add(opened));
        block.store(SHIFT, block.value(PUSH).greaterThan(0).select(shift.add(travel.sub(normal.mul(opened))), shift));
    }

    /** Offers the whole impulses for the next warm start. */
    private static void repeat(Kernel kernel) {
        Block block = new Block(kernel);
        Vector impulse = block.vector(NORMAL).mul(block.value(PUSH)).add(block.vector(GRIP));
        block.store(EXCHANGE, impulse);
        if (kernel.flag("endsSubstep")) {
            block.store(TOTAL, block.vector(TOTAL).add(impulse));
        }
    }
}
