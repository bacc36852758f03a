package dev.supple.collision.recovery;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.Recovery;
import dev.supple.api.spi.RecoveryMechanism;
import org.osgi.service.component.annotations.Component;

/** Finds where a surface passes through itself, and which part of it is on the wrong side. */
@Component(service = RecoveryMechanism.class)
@ServiceProvider(value = RecoveryMechanism.class, resolution = "optional")
public final class SelfCrossings implements RecoveryMechanism {
    @Override
    public String name() {
        return Recovery.SELF_CROSSINGS;
    }

    @Override
    public Stage stage() {
        return Stage.DETECT;
    }

    @Override
    public Worker newWorker(int dimension) {
        CrossingSearch search = new CrossingSearch(dimension);
        return pair -> {
            if (pair.second() == pair.first()) {
                search.run(pair, pair.first());
            }
        };
    }
}
