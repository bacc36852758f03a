package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Rigs.jelly;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.ContactEvent;
import dev.supple.api.Engine;
import dev.supple.api.Fault;
import dev.supple.api.FieldSpec;
import dev.supple.api.JointSpec;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.StepHook;
import dev.supple.api.Supple;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.ForceField;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest {
    private static SoftBody addJelly(World world, String name, double x) {
        return world.add(jelly(world, "constraints")
                .name(name)
                .surface(Surface.DEFAULT)
                .particleRadius(0.01)
                .at(vec(world, x, 0.11)));
    }

    private static RigidBody addBox(World world, String name, double x, double y) {
        return world.add(RigidBodySpec.dynamic()
                .name(name)
                .collider(Shape.cuboid(Vec.in(world.dimension(), 0.05, 0.05, 0.05)))
                .mass(1)
                .at(vec(world, x, y)));
    }

    private static void addFloor(World world) {
        world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(vec(world, 0, 1))));
    }

    private static void step(World world, int steps) {
        for (int step = 0; step < steps; step++) {
            world.step(STEP);
        }
    }

    @ParameterizedTest
    @EnumSource(Saboteur.Trick.class)
    void aFaultySolverHarmsOnlyItsOwnBody(Saboteur.Trick trick) {
        Engine engine = Supple.newEngine();
        Saboteur saboteur = new Saboteur(trick);
        engine.services().add(saboteur, "org.example.saboteur", "1.2.3");
        try (World world = engine.newWorld(WorldSpec.of(3).threads(2))) {
            saboteur.meddling = () -> world.setGravity(Vec.zero(3));
            addFloor(world);
            SoftBody victim = addJelly(world, "victim", 0);
            RigidBody rider = addBox(world, "rider", 0, 0.27);
            RigidBody faller = addBox(world, "faller", 5, 100);
            step(world, 30);
            double[] lastGood = victim.positions();
            victim.setSolver("saboteur");
            saboteur.armed = true;
            step(world, 30);

            assertThat(world.faults()).hasSize(1);
            Fault fault = world.faults().get(0);
            assertThat(fault.toString())
                    .contains("step 31", "cohesion model 'saboteur'", "org.example.saboteur 1.2.3", "held: victim");
            assertThat(victim.fault()).contains(fault);
            assertThat(victim.positions()).containsExactly(lastGood);
            assertThat(rider.fault()).isEmpty();
            assertThat(rider.position().y()).isCloseTo(0.27, within(0.01));
            assertThat(faller.velocity().y()).isCloseTo(-GRAVITY, within(1e-9));

            victim.setSolver("constraints");
            victim.forces().applyImpulse(Vec.of(0, 10, 0));
            step(world, 10);
            assertThat(victim.heldReason()).isEmpty();
            assertThat(victim.centerOfMass().y()).isGreaterThan(0.3);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBodyThatOverflowsIsHeldAndThoseThatShareItsLanesGoOn(int dimension) {
        try (World world = world(dimension)) {
            List<SoftBody> jellies = IntStream.range(0, 16)
                    .mapToObj(i -> addJelly(world, "jelly-" + i, i))
                    .toList();
            RigidBody box = addBox(world, "box", -5, 0);
            RigidBody partner = addBox(world, "partner", -5, -1);
            world.join(box, partner, JointSpec.rope(1));
            Snapshot healthy = world.save();
            jellies.get(3).forces().add(0, vec(world, 1e300, 0));
            box.addForce(vec(world, 1e300, 0));
            step(world, 30);

            assertThat(world.faults()).flatMap(Fault::bodies).containsExactly("jelly-3", "box");
            assertNear(jellies.get(3).centerOfMass(), vec(world, 3, 0.11), 1e-6);
            assertNear(partner.position(), vec(world, -5, -1), 1e-3);
            assertThat(jellies.get(4).velocity(0).y()).isCloseTo(-GRAVITY / 2, within(1e-3));

            box.resetForces();
            box.resume();
            step(world, 30);
            assertThat(box.velocity().y()).isCloseTo(-GRAVITY / 2, within(1e-3));
            world.restore(healthy);
            run(world, 0.1);
            assertThat(jellies.get(3).fault()).isEmpty();
        }
    }

    @Test
    void aFilterOrListenerThatThrowsHoldsOnlyItsPair() {
        try (World world = world(3)) {
            addFloor(world);
            RigidBody filtered = addBox(world, "filtered", 0, 0.1);
            RigidBody heard = addBox(world, "heard", 1, 0.5);
            heard.colliders().get(0).setSurface(Surface.DEFAULT.events(true));
            RigidBody bystander = addBox(world, "bystander", 2, 2);
            world.contacts().setFilter((first, second) -> {
                assertThat(List.of(first, second)).doesNotContain(filtered);
                return true;
            });
            List<ContactEvent> events = new ArrayList<>();
            world.contacts().addListener(event -> world.step(STEP));
            world.contacts().addListener(events::add);
            step(world, 90);
            assertThat(world.faults())
                    .map(fault -> fault.source() + " " + fault.bodies())
                    .containsExactly("the contact filter [filtered]", "a contact listener [heard]");
            assertThat(world.faults().get(1).trace()).contains("FaultsTest");
            assertThat(events).isNotEmpty();
            assertThat(bystander.position().y()).isCloseTo(0.05, within(0.002));
        }
    }

    @Test
    void aFieldThatFailsOnOneBodyGoesOnActingOnTheRest() {
        Engine engine = Supple.newEngine();
        ForceField picky = new ForceField() {
            @Override
            public String name() {
                return "picky";
            }

            @Override
            public Source configure(FieldSpec spec, int dimension) {
                return body -> body.addForce(0, body.name().equals("lucky") ? 1 : Double.NaN, 0, 0);
            }
        };
        engine.services().add(picky, "org.example.picky", "1");
        try (World world = engine.newWorld(WorldSpec.of(2))) {
            SoftBody unlucky = addJelly(world, "unlucky", 0);
            RigidBody lucky = addBox(world, "lucky", 5, 0);
            world.add(FieldSpec.of("picky"));
            step(world, 60);
            assertThat(world.faults())
                    .singleElement()
                    .asString()
                    .contains("force field 'picky'", "org.example.picky", "held: unlucky");
            assertThat(unlucky.positions()).containsExactly(unlucky.lattice().positions(), within(1e-6));
            assertThat(lucky.velocity().x()).isCloseTo(1, within(1e-9));
        }
    }

    @Test
    void anotherThreadIsTurnedAwayDuringAStepButNotBetweenSteps() {
        try (World world = world(3)) {
            RigidBody box = addBox(world, "box", 0, 0);
            List<Runnable> uses =
                    List.of(box::pose, box::wake, world::save, world::rigidBodies, () -> world.step(STEP));
            StepHook intruder = new StepHook() {
                @Override
                public void beforeStep(World stepped, double seconds) {
                    uses.forEach(use -> assertThatThrownBy(CompletableFuture.runAsync(use)::join)
                            .hasMessageContaining("is stepping this world"));
                }
            };
            world.addHook(intruder);
            world.step(STEP);
            world.removeHook(intruder);
            uses.forEach(use -> CompletableFuture.runAsync(use).join());
            assertThat(world.stepCount()).isEqualTo(2);
        }
    }

    @Test
    void independentWorldsRunInParallelAndLeaveNoThread() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        List<String> hashes = IntStream.of(1, 2, 8)
                .parallel()
                .mapToObj(threads -> {
                    try (Fairground fair =
                            new Fairground(Supple.newWorld(WorldSpec.of(3).threads(threads)))) {
                        fair.run(30);
                        return fair.world.stateHash();
                    }
                })
                .toList();
        assertThat(hashes).containsOnly(hashes.get(0));
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("supple-worker") && !before.contains(thread));
    }
}
