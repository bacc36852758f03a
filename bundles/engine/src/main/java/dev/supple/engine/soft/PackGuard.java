package dev.supple.engine.soft;

import static dev.supple.api.spi.BodyBatch.LANES;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a pack's positions from the start of a step, and puts back the bodies that a fault concerns. */
public final class PackGuard {
    /** The solver that was called last, and so is to blame. */
    public int current;

    private final Pack pack;
    private final float[][] positions = new float[3][0];
    private final double[][] precise = new double[3][0];
    private final float[] squares = new float[LANES];
    private boolean broken;

    PackGuard(Pack pack) {
        this.pack = pack;
    }

    public void beginStep() {
        broken = false;
        int count = pack.slotCount();
        for (int axis = 0; axis < pack.world.dimension; axis++) {
            if (pack.precise.length > 0) {
                precise[axis] = precise[axis].length < count ? new double[count] : precise[axis];
                System.arraycopy(pack.precise[axis], 0, precise[axis], 0, count);
            } else {
                positions[axis] = positions[axis].length < count ? new float[count] : positions[axis];
                System.arraycopy(pack.world.particles.position(axis), pack.firstSlot(), positions[axis], 0, count);
            }
        }
    }

    /** Returns whether a solver has thrown in this step, so that none may be called again. */
    public boolean isBroken() {
        return broken;
    }

    /** Reports what the current solver threw, or with null that it gave rows forces that are not finite. */
    public void report(@Nullable Throwable thrown) {
        broken = true;
        pack.world.faults.report("the soft solve", pack.model(current), thrown, pack.members);
    }

    /** Looks at the velocities, and perhaps the positions, and puts back each body that is stricken or not finite. */
    public void contain(boolean positionsToo) {
        ParticleStore p = pack.world.particles;
        Arrays.fill(squares, 0);
        MotionKernels.sumSquares(
                0, pack.slotCount() / LANES, pack.world.dimension, pack.firstSlot(), p.vx, p.vy, p.vz, squares);
        if (positionsToo) {
            MotionKernels.sumSquares(
                    0, pack.slotCount() / LANES, pack.world.dimension, pack.firstSlot(), p.x, p.y, p.z, squares);
        }
        for (int lane = 0; lane < LANES; lane++) {
            if (!Float.isFinite(squares[lane])) {
                examine(lane);
            }
        }
        for (int i = 0; i < pack.members.size(); i++) {
            if (pack.members.get(i).stricken) {
                putBack(pack.members.get(i));
            }
        }
    }

    /** Blames the body in a lane, if there is one, and clears the slots that belong to no particle. */
    private void examine(int lane) {
        for (SoftState body : pack.members) {
            if (!body.stricken && (body.lane == lane || !pack.isShared())) {
                pack.world.faults.report("the soft solve", pack.model(current), null, List.of(body));
            }
        }
        ParticleStore p = pack.world.particles;
        for (int slot = pack.firstSlot() + lane; slot < pack.firstSlot() + pack.slotCount(); slot += LANES) {
            for (int axis = 0; axis < pack.world.dimension; axis++) {
                p.velocity(axis)[slot] = 0;
                pack.setPosition(slot, axis, 0);
            }
        }
    }

    /** A position that was beyond a float's range when the step began goes to its rest position. */
    private void putBack(SoftState body) {
        for (int particle = 0; particle < body.slots.length; particle++) {
            int local = body.slots[particle] - pack.firstSlot();
            for (int axis = 0; axis < pack.world.dimension; axis++) {
                double good = pack.precise.length > 0 ? precise[axis][local] : positions[axis][local];
                body.setLocal(
                        particle,
                        axis,
                        good * good < Float.MAX_VALUE
                                ? good
                                : body.lattice().coordinate(particle, axis) - body.origin[axis]);
            }
        }
        body.stop();
        body.writeMasses();
    }
}
