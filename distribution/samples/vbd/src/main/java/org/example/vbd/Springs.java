package org.example.vbd;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;

/** Damped springs. Their Hessian is kept positive definite by leaving out the sideways part under compression. */
final class Springs extends Term {
    /** In m/N; stands in for the compliance 0 of the stiffest setting. */
    private static final double LEAST_COMPLIANCE = 1e-9;

    private final double[] direction = new double[3];

    Springs(BodyBatch batch, ElementKind kind) {
        super(batch, kind);
    }

    @Override
    double stiffness(int element, int corner) {
        return 1 / Math.max(elements.compliance()[element], LEAST_COMPLIANCE);
    }

    @Override
    void add(Block block, int element, int corner, Motion motion) {
        int own = elements.corner(corner)[element];
        int other = elements.corner(1 - corner)[element];
        double square = 0;
        double squareBefore = 0;
        for (int axis = 0; axis < 3; axis++) {
            direction[axis] = motion.separation(own, other, axis);
            double before = direction[axis] - motion.seconds * motion.relativeVelocity(own, other, axis);
            square += direction[axis] * direction[axis];
            squareBefore += before * before;
        }
        if (square == 0) {
            return;
        }
        double length = Math.sqrt(square);
        double stiffness = stiffness(element, corner);
        double damping = elements.dampingTime()[element] / motion.seconds;
        double tension = stiffness * (length - elements.rest()[element] + damping * (length - Math.sqrt(squareBefore)));
        for (int axis = 0; axis < 3; axis++) {
            direction[axis] /= length;
            block.force[axis] += tension * direction[axis];
        }
        double sideways = Math.max(0, tension / length);
        block.addIdentity(sideways);
        block.addOuterProduct(Math.max(0, stiffness * (1 + damping) - sideways), direction);
    }
}
