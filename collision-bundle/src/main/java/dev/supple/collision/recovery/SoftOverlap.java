package dev.supple.collision.recovery;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.Recovery;
import dev.supple.api.spi.RecoveryMechanism;
import org.osgi.service.component.annotations.Component;

/** Parts two closed soft bodies that lie inside each other, along their volume normal. */
@Component(service = RecoveryMechanism.class)
@ServiceProvider(value = RecoveryMechanism.class, resolution = "optional")
public final class SoftOverlap implements RecoveryMechanism {
    @Override
    public String name() {
        return Recovery.SOFT_OVERLAP;
    }

    @Override
    public Stage stage() {
        return Stage.PUSH;
    }

    @Override
    public Worker newWorker(int dimension) {
        return new SoftOverlapPush(dimension);
    }
}
