package dev.supple.engine.damage;

import dev.supple.api.Plane;
import dev.supple.api.Vec;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.SolveGroup;

/** Keeps the free particles of bodies on their planes. */
public final class PlaneHold implements ConstraintSet {
    private final WorldState world;

    public PlaneHold(WorldState world) {
        this.world = world;
    }

    /** Puts the particles on the plane without giving them speed, as for a body that was built beside it. */
    @Override
    public void beginStep(double stepSeconds) {
        for (int i = 0; i < world.bodies.size(); i++) {
            if (world.bodies.get(i) instanceof SoftState body
                    && body.spec().plane().isPresent()
                    && body.isSimulated()) {
                flatten(body, body.spec().plane().get());
            }
        }
    }

    private void flatten(SoftState body, Plane plane) {
        for (int particle = 0; particle < body.slots().length; particle++) {
            double height = 0;
            for (int axis = 0; axis < world.dimension; axis++) {
                height += (body.coordinate(particle, axis) - plane.point().get(axis))
                        * plane.normal().get(axis);
            }
            for (int axis = 0; height != 0 && !body.pins().isFixed(particle) && axis < world.dimension; axis++) {
                body.setCoordinate(
                        particle,
                        axis,
                        body.coordinate(particle, axis)
                                - height * plane.normal().get(axis));
            }
        }
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        for (int i = 0; i < group.softBodies.size(); i++) {
            if (group.softBodies.get(i).spec().plane().isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** Takes out what gravity and contacts added across the plane before the elements see it. */
    @Override
    public void beforeSolve(SolveGroup group) {
        solve(group, 0);
    }

    @Override
    public void solve(SolveGroup group, int iteration) {
        ParticleStore particles = world.particles;
        for (int i = 0; i < group.softBodies.size(); i++) {
            SoftState body = group.softBodies.get(i);
            if (body.spec().plane().isEmpty()) {
                continue;
            }
            Vec normal = body.spec().plane().get().normal();
            for (int slot : body.slots()) {
                if (particles.inverseMass[slot] > 0) {
                    double across = particles.vx[slot] * normal.x()
                            + particles.vy[slot] * normal.y()
                            + particles.vz[slot] * normal.z();
                    particles.vx[slot] -= (float) (across * normal.x());
                    particles.vy[slot] -= (float) (across * normal.y());
                    particles.vz[slot] -= (float) (across * normal.z());
                }
            }
        }
    }

    /** The planes are in the bodies' specs, so it has no state of its own. */
    @Override
    public void transfer(StateArchive archive) {}
}
