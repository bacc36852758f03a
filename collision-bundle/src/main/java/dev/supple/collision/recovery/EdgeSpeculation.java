package dev.supple.collision.recovery;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.Recovery;
import dev.supple.api.spi.RecoveryMechanism;
import org.osgi.service.component.annotations.Component;

/** Has the pipeline look ahead for edges of closed bodies that are about to meet, where no vertex would touch a face. */
@Component(service = RecoveryMechanism.class)
@ServiceProvider(value = RecoveryMechanism.class, resolution = "optional")
public final class EdgeSpeculation implements RecoveryMechanism {
    @Override
    public String name() {
        return Recovery.EDGE_SPECULATION;
    }

    @Override
    public Stage stage() {
        return Stage.DETECT;
    }

    @Override
    public Worker newWorker(int dimension) {
        return pair -> {};
    }

    @Override
    public boolean asksForEdgeContacts() {
        return true;
    }
}
