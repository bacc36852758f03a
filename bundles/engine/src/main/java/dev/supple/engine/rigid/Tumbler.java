package dev.supple.engine.rigid;

import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/**
 * Turns a free body whose inertia differs by axis. The implicit midpoint rule on Euler's equations, with the matching
 * Cayley rotation, keeps both its angular momentum in the world and its energy. One instance serves one thread.
 */
final class Tumbler {
    /** The most that one application of the rule turns a body, in radians, so that Newton's method finds the near root. */
    private static final double WIDEST_TURN = 0.5;

    private static final int MOST_PIECES = 64;
    private static final int MOST_NEWTON_STEPS = 8;

    /** The square of a relative Newton step after which the error, of its square, is rounding. */
    private static final double CONVERGED = 1e-14;

    private final Vector3 momentum = new Vector3();
    private final Vector3 start = new Vector3();
    private final Vector3 rate = new Vector3();
    private final Vector3 midway = new Vector3();
    private final Vector3 residual = new Vector3();
    private final Vector3 scratch = new Vector3();
    private final Vector3[] columns = Vector3.array(3);

    void turn(RigidState body, double seconds) {
        Frame frame = body.placement.frame;
        double angle = body.angularVelocity.length() * seconds;
        int pieces = (int) Math.max(1, Math.min(MOST_PIECES, Math.ceil(angle / WIDEST_TURN)));
        double turn = Math.min(WIDEST_TURN, angle / pieces);
        // A Cayley rotation turns by 2 atan(θ/2); stretching the time by tan(θ/2) / (θ/2) makes that θ.
        double half = seconds / pieces / 2 * (1 + turn * turn / 12 * (1 + turn * turn / 10));
        frame.rotate(body.localInertia.times(frame.unrotate(momentum.set(body.angularVelocity))));
        for (int piece = 0; piece < pieces; piece++) {
            frame.unrotate(start.set(momentum));
            findMidpointRate(body, half);
            frame.rotate(rate).scale(half);
            body.placement.rotation.then(rate.x, rate.y, rate.z, 1);
            body.placement.refresh();
        }
        body.refreshInverseInertia();
        body.inverseInertia.times(body.angularVelocity.set(momentum));
    }

    /** Solves {@code I ω + half ω × I ω = start} in the body's axes. */
    private void findMidpointRate(RigidState body, double half) {
        Symmetric3 inertia = body.localInertia;
        body.localInverseInertia.times(rate.set(start));
        for (int step = 0; step < MOST_NEWTON_STEPS; step++) {
            inertia.times(midway.set(rate));
            residual.cross(rate, midway).scale(half).add(midway).sub(start);
            for (int axis = 0; axis < 3; axis++) {
                Vector3 column = columns[axis].set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
                inertia.times(scratch.set(column));
                column.cross(column, midway).scale(half).add(scratch);
                column.addScaled(scratch.cross(rate, scratch), half);
            }
            double determinant = triple(columns[0], columns[1], columns[2]);
            residual.set(
                            triple(residual, columns[1], columns[2]),
                            triple(columns[0], residual, columns[2]),
                            triple(columns[0], columns[1], residual))
                    .scale(1 / determinant);
            rate.sub(residual);
            if (residual.lengthSquared() <= CONVERGED * rate.lengthSquared()) {
                return;
            }
        }
    }

    private double triple(Vector3 a, Vector3 b, Vector3 c) {
        return a.dot(scratch.cross(b, c));
    }
}
