package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.anchor;
import static dev.supple.acceptance.Rigs.ball;
import static dev.supple.acceptance.Rigs.jelly;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.World;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Joints, attachments and contacts that act on the same particles. */
class RivalCouplingsTest {
    private static Region all(SoftBody body) {
        return Region.of(IntStream.range(0, body.particleCount()).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aJointOnAFrameCarriesWhatIsTiedToItsParticles(int dimension) {
        try (World world = world(dimension)) {
            SoftBody body = world.add(jelly(world, "constraints"));
            Joint joint = world.join(anchor(world, 0, 0), body.frame(), JointSpec.fixed());
            body.attachments().attach(all(body), world.add(ball(world, 6, 0, 0)));
            run(world, 1);
            assertThat(world.faults()).isEmpty();
            assertThat(joint.force().length()).isCloseTo(8 * GRAVITY, withinPercentage(2));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aHeavyBodyThatLandsOnItsTiedParticlesGainsNoEnergy(int dimension) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(vec(world, 0, 1))));
            SoftBody runner = world.add(SoftBodySpec.rope(vec(world, -0.25, 0.5), vec(world, 0.25, 0.6), 5)
                    .mass(0.5));
            RigidBody load = world.add(ball(world, 5, 0, 0.7));
            runner.attachments().attach(all(runner), load);
            double fall = (runner.mass() + load.mass()) * GRAVITY * 0.7;
            for (int step = 0; step < 120; step++) {
                world.step(STEP);
                assertThat(runner.kineticEnergy() + load.kineticEnergy()).isLessThan(fall);
            }
            assertThat(world.faults()).isEmpty();
        }
    }

    @Test
    void aParticleIsNotTiedToAFrameThatFollowsIt() {
        try (World world = world(3)) {
            SoftBody body = world.add(jelly(world, "constraints"));
            RigidBody corner = body.clusters().add(Region.of(0, 1, 4)).frame();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> body.attachments().attach(Region.of(4, 5), corner))
                    .withMessageContaining("follows those same particles");
            assertThat(body.attachments().all()).isEmpty();
            assertThat(body.attachments().attach(5, corner).exists()).isTrue();
        }
    }
}
