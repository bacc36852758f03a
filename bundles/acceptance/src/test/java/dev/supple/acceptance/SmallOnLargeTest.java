package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Body;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large body is searched only near small ones, in ways that depend on how many there are. */
class SmallOnLargeTest {
    private static final double MASS = 0.01;

    @ParameterizedTest
    @ValueSource(ints = {1, 6})
    void aLargeSheetCarriesSmallBodies(int count) {
        try (World world = Trials.world(3)) {
            Props.floor(world);
            SoftBody sheet =
                    world.add(SoftBodySpec.cloth(Vec.of(0, 0.01, 0), Vec.of(0.05, 0, 0), Vec.of(0, 0, 0.05), 34, 34)
                            .particleRadius(0.01)
                            .mass(5));
            List<Body> loads = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                double x = 0.2 + 0.23 * i;
                loads.add(world.add(SoftBodySpec.cuboid(Vec.of(0.03, 0.03, 0.03), 2, 2, 2)
                        .at(x, 0.062, 0.41)
                        .particleRadius(0.01)
                        .mass(MASS)));
                loads.add(world.add(RigidBodySpec.dynamic()
                        .at(x, 0.062, 1.2)
                        .collider(Shape.cuboid(Vec.of(0.06, 0.04, 0.06)))
                        .mass(MASS)));
            }
            for (int step = 0; step < 25; step++) {
                world.step(Trials.STEP);
            }
            for (Body load : loads) {
                assertThat(world.contacts().force(load, sheet).y())
                        .as(load.name())
                        .isCloseTo(9.81 * MASS, withinPercentage(3));
            }
        }
    }
}
