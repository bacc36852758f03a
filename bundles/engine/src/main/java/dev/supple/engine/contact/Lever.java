package dev.supple.engine.contact;

import dev.supple.engine.step.RigidMotion;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A rigid side of a pair while its contacts are swept: its velocity is read once before, and the change handed back once
 * after. An <i>arm</i> is three floats of a record, from the centre of mass to the contact.
 */
final class Lever {
    private final double[] velocity = new double[6];
    private final double[] before = new double[6];
    private final double[] inverse = new double[9];
    private @Nullable RigidMotion motion;
    private boolean responds;

    /** Takes a body, or null for a side that is not rigid. One that does not respond pushes and is not pushed. */
    void attach(@Nullable RigidMotion body, boolean isPushed) {
        motion = body;
        responds = body != null && isPushed;
        if (body != null && isPushed) {
            body.readInverseMass(inverse);
        } else {
            Arrays.fill(inverse, 0);
        }
        Arrays.fill(velocity, 0);
    }

    void begin() {
        if (motion != null) {
            motion.readVelocity(velocity);
            System.arraycopy(velocity, 0, before, 0, 6);
        }
    }

    void end() {
        if (responds && motion != null) {
            double[] v = velocity;
            double[] old = before;
            motion.addVelocity(
                    v[0] - old[0], v[1] - old[1], v[2] - old[2], v[3] - old[3], v[4] - old[4], v[5] - old[5]);
        }
    }

    /** Adds so many times the velocity at the end of an arm to a sum. */
    void addVelocityAt(float[] record, int arm, double factor, Vector3 sum) {
        if (motion != null) {
            double[] v = velocity;
            sum.x += factor * (v[0] + v[4] * record[arm + 2] - v[5] * record[arm + 1]);
            sum.y += factor * (v[1] + v[5] * record[arm] - v[3] * record[arm + 2]);
            sum.z += factor * (v[2] + v[3] * record[arm + 1] - v[4] * record[arm]);
        }
    }

    void push(float[] record, int arm, double x, double y, double z) {
        if (responds) {
            double[] v = velocity;
            double[] w = inverse;
            double turnX = record[arm + 1] * z - record[arm + 2] * y;
            double turnY = record[arm + 2] * x - record[arm] * z;
            double turnZ = record[arm] * y - record[arm + 1] * x;
            v[0] += w[0] * x;
            v[1] += w[1] * y;
            v[2] += w[2] * z;
            v[3] += w[3] * turnX + w[6] * turnY + w[8] * turnZ;
            v[4] += w[6] * turnX + w[4] * turnY + w[7] * turnZ;
            v[5] += w[8] * turnX + w[7] * turnY + w[5] * turnZ;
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
