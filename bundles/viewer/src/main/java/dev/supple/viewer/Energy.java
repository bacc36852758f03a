package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodyType;
import dev.supple.api.SoftBody;
import dev.supple.api.World;

/** The energy of a world's soft and dynamic bodies after a step, in joules. */
record Energy(long step, double kinetic, double gravitational, double elastic) {
    static final Energy UNMEASURED = new Energy(-1, Double.NaN, Double.NaN, Double.NaN);

    static Energy of(World world) {
        double kinetic = 0;
        double gravitational = 0;
        double elastic = 0;
        for (SoftBody body : world.softBodies()) {
            if (body.isEnabled()) {
                kinetic += body.kineticEnergy();
                gravitational += body.gravitationalEnergy();
                elastic += body.loads().elasticEnergy();
            }
        }
        for (RigidBody body : world.rigidBodies()) {
            if (body.isEnabled() && body.type() == RigidBodyType.DYNAMIC) {
                kinetic += body.kineticEnergy();
                gravitational -=
                        body.mass() * body.gravityScale() * world.gravity().dot(body.centerOfMass());
            }
        }
        return new Energy(world.stepCount(), kinetic, gravitational, elastic);
    }

    void describe(ObjectNode target) {
        target.put("step", step)
                .putObject("joules")
                .put("kinetic", kinetic)
                .put("gravitational", gravitational)
                .put("elastic", elastic);
    }
}
