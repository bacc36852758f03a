package dev.supple.collision.recovery;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.Recovery;
import dev.supple.api.spi.RecoveryMechanism;
import org.osgi.service.component.annotations.Component;

/** Pushes each crossed edge back out of the surface element that it passes through. */
@Component(service = RecoveryMechanism.class)
@ServiceProvider(value = RecoveryMechanism.class, resolution = "optional")
public final class CrossingRepulsion implements RecoveryMechanism {
    @Override
    public String name() {
        return Recovery.CROSSING_REPULSION;
    }

    @Override
    public Stage stage() {
        return Stage.PUSH;
    }

    @Override
    public Worker newWorker(int dimension) {
        return new CrossingPush(dimension);
    }
}
