package dev.supple.constraints;

import dev.supple.generator.Condition;
import dev.supple.generator.Matrix;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;

/** The rotation R that maximises trace(Rᵀ F). It is a proper rotation even when F is inverted. */
final class NearestRotation {
    private static final double TINY = 1e-12;

    private NearestRotation() {}

    /** The exact answer in 2D, as cosine and sine. */
    static Vector inPlane(Matrix f) {
        return unit(Vector.of(f.trace(), f.get(1, 0).sub(f.get(0, 1))));
    }

    /** Improves a quaternion by one power iteration, which multiplies its error by about the strain. */
    static Vector improve(Matrix f, Vector guess) {
        return unit(multiply(form(f), guess));
    }

    /** The same for a guess that may be zero or half a turn off: then the column with the largest diagonal entry serves. */
    static Vector find(Matrix f, Vector guess) {
        Value[][] form = form(f);
        Vector better = multiply(form, guess);
        Vector fresh = Vector.of(form[3]);
        Value largest = form[3][3];
        for (int i = 0; i < 3; i++) {
            Condition larger = largest.lessThan(form[i][i]);
            fresh = larger.select(Vector.of(form[i]), fresh);
            largest = larger.select(form[i][i], largest);
        }
        return unit(better.lengthSquared().lessThan(1).select(fresh, better));
    }

    /**
     * The trace is a quadratic form in the quaternion, so the answer is that form's leading eigenvector. With 1 added, its
     * eigenvalue is near 4 and the others are of the order of the strain.
     */
    private static Value[][] form(Matrix f) {
        Value[][] form = new Value[4][4];
        form[3][3] = f.trace().add(1);
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            form[i][i] = f.get(i, i).add(f.get(i, i)).sub(f.trace().sub(1));
            form[i][j] = f.get(i, j).add(f.get(j, i));
            form[j][i] = form[i][j];
            form[i][3] = f.get(k, j).sub(f.get(j, k));
            form[3][i] = form[i][3];
        }
        return form;
    }

    private static Vector multiply(Value[][] form, Vector vector) {
        return Vector.of(4, i -> Vector.of(form[i]).dot(vector));
    }

    /** Makes a vector a unit vector; zero becomes the first axis. */
    private static Vector unit(Vector vector) {
        Vector nudged = Vector.of(vector.size(), i -> i == 0 ? vector.x().add(TINY) : vector.get(i));
        return nudged.mul(nudged.length().reciprocal());
    }
}
