package dev.supple.engine.rigid;

import dev.supple.api.Rotation;
import dev.supple.numerics.shape.Vector3;

/** A unit quaternion that is changed in place. */
public final class Quaternion {
    /** Below this square of an angle, the series of {@link #turn} are exact to a double's rounding. */
    private static final double SMALL_SQUARE = 1e-3;

    private static final int MOST_HALVINGS = 64;

    public double x;
    public double y;
    public double z;
    public double w = 1;

    public Quaternion set(double x, double y, double z, double w) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
        return this;
    }

    public Quaternion set(Quaternion other) {
        return set(other.x, other.y, other.z, other.w);
    }

    public Quaternion set(Rotation other) {
        return set(other.x(), other.y(), other.z(), other.w());
    }

    /** Takes a row-major rotation matrix. Each case is the quaternion times one of its entries that is far from 0. */
    public Quaternion setMatrix(double[] m) {
        double trace = m[0] + m[4] + m[8];
        set(0, 0, 0, 1);
        if (trace > 0) {
            return then(m[7] - m[5], m[2] - m[6], m[3] - m[1], 1 + trace);
        } else if (m[0] >= m[4] && m[0] >= m[8]) {
            return then(1 + 2 * m[0] - trace, m[1] + m[3], m[2] + m[6], m[7] - m[5]);
        } else if (m[4] >= m[8]) {
            return then(m[1] + m[3], 1 + 2 * m[4] - trace, m[5] + m[7], m[2] - m[6]);
        }
        return then(m[2] + m[6], m[5] + m[7], 1 + 2 * m[8] - trace, m[3] - m[1]);
    }

    /** Applies another rotation after this one; it need not have unit length. */
    public Quaternion then(double ax, double ay, double az, double aw) {
        set(
                aw * x + ax * w + ay * z - az * y,
                aw * y - ax * z + ay * w + az * x,
                aw * z + ax * y - ay * x + az * w,
                aw * w - ax * x - ay * y - az * z);
        double scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
        return set(x * scale, y * scale, z * scale, w * scale);
    }

    /** Turns at an angular velocity for a time. Series stand in for sine and cosine, which may allocate. */
    public Quaternion turn(Vector3 rate, double seconds) {
        double half = seconds / 2;
        double square = rate.lengthSquared() * half * half;
        if (square == 0) {
            return this;
        }
        int halvings = 0;
        for (; square > SMALL_SQUARE && halvings < MOST_HALVINGS; halvings++) {
            square /= 4;
        }
        double sinc = 1 - square / 6 * (1 - square / 20 * (1 - square / 42));
        double cosine = 1 - square / 2 * (1 - square / 12 * (1 - square / 30));
        for (; halvings > 0; halvings--) {
            sinc *= cosine;
            cosine = 2 * cosine * cosine - 1;
        }
        return then(rate.x * half * sinc, rate.y * half * sinc, rate.z * half * sinc, cosine);
    }

    /** Writes the axis times the angle of the shortest turn from this rotation to another. */
    public Vector3 turnTo(Quaternion goal, Vector3 target) {
        target.set(
                goal.x * w - goal.w * x - (goal.y * z - goal.z * y),
                goal.y * w - goal.w * y - (goal.z * x - goal.x * z),
                goal.z * w - goal.w * z - (goal.x * y - goal.y * x));
        double cosine = goal.w * w + goal.x * x + goal.y * y + goal.z * z;
        double sine = target.length();
        return sine == 0
                ? target
                : target.scale(Math.copySign(2 * StrictMath.atan2(sine, Math.abs(cosine)) / sine, cosine));
    }

    public Rotation toRotation(int dimension) {
        return new Rotation(x, y, z, w, dimension);
    }
}
