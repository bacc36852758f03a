package dev.supple.engine.contact;

import dev.supple.engine.rigid.RigidState;
import dev.supple.numerics.shape.Vector3;
import org.jspecify.annotations.Nullable;

/** A rigid side of a pair while its contacts are swept. An <i>arm</i> is three floats of a record, from the centre of mass to the contact. */
final class Lever {
    /** The body's own, or null for what stands still. */
    private @Nullable Vector3 velocity;

    private @Nullable Vector3 spin;
    private boolean responds;

    /** As {@link RigidState#readInverseMass} writes it. */
    private final double[] inverse = new double[9];

    /** Takes a body, or null for a side that is not rigid. One that does not respond pushes and is not pushed. */
    void attach(@Nullable RigidState body, boolean isPushed) {
        velocity = null;
        spin = null;
        responds = body != null && isPushed;
        if (body != null && (body.isDynamic() || !body.isStill(0))) {
            velocity = body.velocity;
            spin = body.angularVelocity;
            body.readInverseMass(inverse);
        }
    }

    /** Adds so many times the velocity at the end of an arm to a sum. */
    void addVelocityAt(float[] record, int arm, double factor, Vector3 sum) {
        Vector3 v = velocity;
        Vector3 w = spin;
        if (v != null && w != null) {
            double x = record[arm];
            double y = record[arm + 1];
            double z = record[arm + 2];
            sum.set(
                    sum.x + factor * (v.x + (w.y * z - w.z * y)),
                    sum.y + factor * (v.y + (w.z * x - w.x * z)),
                    sum.z + factor * (v.z + (w.x * y - w.y * x)));
        }
    }

    void push(float[] record, int arm, double x, double y, double z) {
        Vector3 v = velocity;
        Vector3 turn = spin;
        if (responds && v != null && turn != null) {
            double[] w = inverse;
            double turnX = record[arm + 1] * z - record[arm + 2] * y;
            double turnY = record[arm + 2] * x - record[arm] * z;
            double turnZ = record[arm] * y - record[arm + 1] * x;
            v.set(v.x + w[0] * x, v.y + w[1] * y, v.z + w[2] * z);
            turn.set(
                    turn.x + (w[3] * turnX + w[6] * turnY + w[8] * turnZ),
                    turn.y + (w[6] * turnX + w[4] * turnY + w[7] * turnZ),
                    turn.z + (w[8] * turnX + w[7] * turnY + w[5] * turnZ));
        }
    }

    /** Returns the velocity along {@code b} that a unit impulse along {@code a} gives the end of an arm, in 1/kg. */
    double response(float[] record, int arm, Vector3 a, Vector3 b) {
        if (!responds) {
            return 0;
        }
        double[] w = inverse;
        double ax = record[arm + 1] * a.z - record[arm + 2] * a.y;
        double ay = record[arm + 2] * a.x - record[arm] * a.z;
        double az = record[arm] * a.y - record[arm + 1] * a.x;
        double bx = record[arm + 1] * b.z - record[arm + 2] * b.y;
        double by = record[arm + 2] * b.x - record[arm] * b.z;
        double bz = record[arm] * b.y - record[arm + 1] * b.x;
        return w[0] * a.x * b.x
                + w[1] * a.y * b.y
                + w[2] * a.z * b.z
                + bx * (w[3] * ax + w[6] * ay + w[8] * az)
                + by * (w[6] * ax + w[4] * ay + w[7] * az)
                + bz * (w[8] * ax + w[7] * ay + w[5] * az);
    }
}
