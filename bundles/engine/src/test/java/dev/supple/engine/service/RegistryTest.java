package dev.supple.engine.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.spi.ForceField;
import dev.supple.engine.force.Wind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RegistryTest {
    @Test
    @Timeout(60)
    void aRemovalWaitsForTheStepUnderWayButNotForTheNext() throws InterruptedException {
        Registry registry = new Registry();
        for (int round = 0; round < 20; round++) {
            ForceField wind = new Wind();
            registry.add(wind, "test", "1");
            long step = registry.beginStep();
            Thread remover = new Thread(() -> registry.remove(wind));
            remover.start();
            while (remover.getState() != Thread.State.WAITING) {
                Thread.sleep(1);
            }
            assertThat(registry.list()).hasSize(1);

            registry.endStep(step);
            long next = registry.beginStep();
            assertThat(registry.list()).isEmpty();
            registry.endStep(next);
        }
    }
}
