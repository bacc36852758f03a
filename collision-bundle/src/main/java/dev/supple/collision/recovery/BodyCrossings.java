package dev.supple.collision.recovery;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.Recovery;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.SoftCollidable;
import org.osgi.service.component.annotations.Component;

/** Finds where two soft bodies pass through each other, and which parts of them are on the wrong side. */
@Component(service = RecoveryMechanism.class)
@ServiceProvider(value = RecoveryMechanism.class, resolution = "optional")
public final class BodyCrossings implements RecoveryMechanism {
    @Override
    public String name() {
        return Recovery.BODY_CROSSINGS;
    }

    @Override
    public Stage stage() {
        return Stage.DETECT;
    }

    @Override
    public Worker newWorker(int dimension) {
        CrossingSearch search = new CrossingSearch(dimension);
        return pair -> {
            if (pair.second() != pair.first() && pair.second() instanceof SoftCollidable second) {
                search.run(pair, second);
            }
        };
    }
}
