package dev.supple.conformance;

import dev.supple.api.ContactSettings;
import dev.supple.api.Engine;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.Service;
import dev.supple.api.spi.ServiceKind;

/** The service under test, and how to put it to work. */
record Subject(Engine engine, ServiceKind kind, String choice) {
    /** Lower than any real version, so that no other world of the engine picks a stand-in up. */
    private static final String STAND_IN_VERSION = "0.0.0-stand-in";

    Service service() {
        return engine.services().lookUp(kind.type(), choice).orElseThrow();
    }

    /** Registers another instance of the service, and returns the subject that chooses it. */
    Subject standIn(Service instance) {
        engine.services().add(instance, "dev.supple.conformance", STAND_IN_VERSION);
        return new Subject(engine, kind, instance.name() + "@" + STAND_IN_VERSION);
    }

    Trial newTrial(int dimension) {
        return newTrial(dimension, 1);
    }

    Trial newTrial(int dimension, int threads) {
        World world = engine.newWorld(WorldSpec.of(dimension).threads(threads));
        if (kind == ServiceKind.COHESION_MODEL) {
            return new Trial(world, choice);
        }
        world.contacts().setSettings(ContactSettings.DEFAULT.pipeline(choice));
        return new Trial(world, SoftBodySpec.DEFAULT_SOLVER);
    }
}
