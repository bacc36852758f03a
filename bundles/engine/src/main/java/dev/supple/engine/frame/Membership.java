package dev.supple.engine.frame;

import dev.supple.api.Vec;
import dev.supple.engine.rigid.Symmetric3;
import dev.supple.engine.soft.SoftState;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/**
 * The particles behind a frame. Immutable; a tear gives the frame another.
 *
 * @param particles in rising order
 * @param origin where the frame's origin is in the lattice: the centre of mass of its first particles, whatever is torn off
 * @param rest the offset of each particle from there, three numbers each
 * @param turns whether the particles give it a rotation
 */
@SuppressWarnings("ArrayRecordComponent") // Read only, and never compared.
record Membership(SoftState soft, int[] particles, Vec origin, double[] rest, boolean turns) {
    /** Particles count as on one line if the least moment of inertia is under about this share of the others. */
    private static final double COLLINEAR = 1e-9;

    static Membership of(SoftState soft, int[] particles) {
        Vector3 center = new Vector3();
        Arrays.stream(particles)
                .forEach(particle ->
                        center.addScaled(Vector3.of(soft.lattice().position(particle)), soft.mass(particle)));
        return of(soft, particles, center.scale(1 / mass(soft, particles)).toVec(soft.world.dimension));
    }

    static Membership of(SoftState soft, int[] particles, Vec origin) {
        double[] rest = new double[3 * particles.length];
        Symmetric3 spread = new Symmetric3();
        for (int i = 0; i < particles.length; i++) {
            Vec position = soft.lattice().position(particles[i]);
            Vec apart = position.minus(soft.lattice().position(particles[0]));
            Vector3.of(position.minus(origin)).store(rest, i);
            spread.addPointMass(1, apart.x(), apart.y(), apart.z());
        }
        double trace = spread.trace();
        boolean turns = trace > 0
                && (soft.world.dimension == 2 || spread.scale(1 / trace).determinant() > COLLINEAR);
        return new Membership(soft, particles, origin, rest, turns);
    }

    static double mass(SoftState soft, int[] particles) {
        return Arrays.stream(particles).mapToDouble(soft::mass).sum();
    }
}
