package dev.supple.engine.force;

import dev.supple.api.SoftForces;
import dev.supple.api.Vec;
import dev.supple.engine.soft.SoftState;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Spreads a user's forces and impulses over the particles of one soft body. */
public final class ForcesHandle implements SoftForces {
    private final SoftState body;
    private final ObjIntConsumer<Vector3> asForce;
    private final ObjIntConsumer<Vector3> asImpulse;

    public ForcesHandle(SoftState body) {
        this.body = body;
        asForce = (force, particle) -> body.forces.add(particle, force);
        asImpulse = (impulse, particle) -> body.world.particles.applyImpulse(body.slots()[particle], impulse, 1);
    }

    @Override
    public void add(Vec force) {
        spread(in("the force", force), masses(), asForce);
    }

    @Override
    public void add(int particle, Vec force) {
        asForce.accept(in("the force", force), body.requireParticle(particle));
    }

    @Override
    public void add(Vec force, Vec point, double radius) {
        spread(in("the force", force), nearMasses(point, radius), asForce);
    }

    @Override
    public void addRadial(Vec center, double strength, double radius) {
        radiate(center, strength, radius, asForce);
    }

    @Override
    public void reset() {
        body.requireLive();
        body.forces.reset();
    }

    @Override
    public Vec on(int particle) {
        body.requireLive();
        return body.forces.on(body.requireParticle(particle));
    }

    @Override
    public Vec total() {
        return IntStream.range(0, body.slots().length)
                .mapToObj(this::on)
                .reduce(Vec::plus)
                .orElseThrow();
    }

    @Override
    public void applyImpulse(Vec impulse) {
        spread(in("the impulse", impulse), masses(), asImpulse);
    }

    @Override
    public void applyImpulse(int particle, Vec impulse) {
        asImpulse.accept(in("the impulse", impulse), body.requireParticle(particle));
    }

    @Override
    public void applyImpulse(Vec impulse, Vec point, double radius) {
        spread(in("the impulse", impulse), nearMasses(point, radius), asImpulse);
    }

    @Override
    public void applyRadialImpulse(Vec center, double strength, double radius) {
        radiate(center, strength, radius, asImpulse);
    }

    /** Checks a user's vector, and wakes the body for it. */
    private Vector3 in(String what, Vec value) {
        body.beginChange();
        body.world.requireDimension(what, value.dimension());
        return Vector3.of(value);
    }

    private double[] masses() {
        return IntStream.range(0, body.slots().length).mapToDouble(body::mass).toArray();
    }

    /** Returns the masses, scaled linearly from whole at a point to nothing at a radius. */
    private double[] nearMasses(Vec point, double radius) {
        body.world.requireDimension("the point", point.dimension());
        if (!(radius > 0)) {
            throw new IllegalArgumentException("radius must be above 0, but is " + radius);
        }
        double[] masses = masses();
        Arrays.setAll(
                masses,
                particle -> masses[particle]
                        * Math.max(0, 1 - body.position(particle).distanceTo(point) / radius));
        return masses;
    }

    private static void spread(Vector3 total, double[] shares, ObjIntConsumer<Vector3> effect) {
        double sum = Arrays.stream(shares).sum();
        Vector3 part = new Vector3();
        for (int particle = 0; particle < shares.length; particle++) {
            if (shares[particle] > 0) {
                effect.accept(part.set(total).scale(shares[particle] / sum), particle);
            }
        }
    }

    private void radiate(Vec center, double strength, double radius, ObjIntConsumer<Vector3> effect) {
        Vector3 from = in("the centre", center);
        if (!Double.isFinite(strength)) {
            throw new IllegalArgumentException("strength must be a finite number, but is " + strength);
        }
        double[] shares = nearMasses(center, radius);
        double mass = body.handle().mass();
        Vector3 away = new Vector3();
        for (int particle = 0; particle < shares.length; particle++) {
            // A particle on the centre, but for a float's rounding, has no way to go.
            double distance = away.set(body.position(particle)).sub(from).length();
            if (shares[particle] > 0 && distance > 1e-6 * body.radius()) {
                effect.accept(away.scale(strength * shares[particle] / mass / distance), particle);
            }
        }
    }
}
