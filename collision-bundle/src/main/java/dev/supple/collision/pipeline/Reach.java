package dev.supple.collision.pipeline;

import dev.supple.api.spi.SoftCollidable;
import dev.supple.collision.index.Grid;

/** The boxes, on the grid of one skin, that the parts of another body can reach in an {@link Encounter}. */
final class Reach {
    /** Where the origin of the moving body lies in the frame of the skin. */
    final float[] offset = new float[3];

    private final int[] box = new int[6];
    private final float[] otherVelocities = new float[6];
    private Grid grid = new Grid();
    private int dimension;
    private float distance;
    private float seconds;

    void aim(SoftCollidable from, Skin onto, Encounter encounter) {
        for (int axis = 0; axis < 3; axis++) {
            offset[axis] = (float) (from.origin(axis) - onto.body.origin(axis));
        }
        System.arraycopy(onto.body.velocityRange(), 0, otherVelocities, 0, 6);
        grid = onto.grid;
        dimension = onto.mesh.dimension;
        distance = (float) (encounter.skin + encounter.margin);
        seconds = (float) encounter.seconds;
    }

    /** Returns the box of a whole body. Like the others, it lasts until the next call. */
    int[] ofBody(SoftCollidable body) {
        return ofEdge(body.positionRange(), body.velocityRange(), 0, 1);
    }

    int[] ofParticle(float[] positions, float[] velocities, int particle) {
        int at = 3 * particle;
        span(0, positions[at], positions[at], velocities[at], velocities[at]);
        span(1, positions[at + 1], positions[at + 1], velocities[at + 1], velocities[at + 1]);
        if (dimension == 3) {
            span(2, positions[at + 2], positions[at + 2], velocities[at + 2], velocities[at + 2]);
        }
        return box;
    }

    int[] ofEdge(float[] positions, float[] velocities, int from, int to) {
        for (int axis = 0; axis < 3; axis++) {
            int a = 3 * from + axis;
            int b = 3 * to + axis;
            span(
                    axis,
                    Math.min(positions[a], positions[b]),
                    Math.max(positions[a], positions[b]),
                    Math.min(velocities[a], velocities[b]),
                    Math.max(velocities[a], velocities[b]));
        }
        return box;
    }

    private void span(int axis, float low, float high, float slowest, float fastest) {
        float back = distance + seconds * positivePart(otherVelocities[3 + axis] - slowest);
        float ahead = distance + seconds * positivePart(fastest - otherVelocities[axis]);
        box[axis] = grid.cell(axis, low + offset[axis] - back);
        box[3 + axis] = grid.cell(axis, high + offset[axis] + ahead);
    }

    static float positivePart(float value) {
        return 0.5f * (value + Math.abs(value));
    }
}
