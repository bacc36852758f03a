package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.box;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Attachment;
import dev.supple.api.Cluster;
import dev.supple.api.ElementKind;
import dev.supple.api.FieldSpec;
import dev.supple.api.JointSpec;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.Material;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.TearEvent;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.meshing.Lattices;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Particles, clusters and attachments that are taken out of a running body. */
class RemovalTest {
    /** A bar of 1 m and 10 kg along y, in ten layers of cells. */
    private static SoftBody bar(World world, String solver) {
        return world.add(box(world.dimension(), Vec.of(0.1, 1, 0.1), 3, 11, 3)
                .density(world.dimension() == 2 ? 100 : 1000)
                .material(Material.JELLY.youngModulus(1e6))
                .linearDamping(10)
                .solver(solver));
    }

    private static Region heights(SoftBody bar, double from, double to) {
        return Region.of(Trials.where(bar, point -> point.y() > from - 1e-9 && point.y() < to + 1e-9));
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem"})
    void aLayerTakesItsCellsAlongAndLeavesTwoClosedPieces(int dimension, String solver) throws IOException {
        try (World world = world(dimension);
                World copy = world(dimension)) {
            SoftBody bar = bar(world, solver);
            bar.particles().pin(layer(bar, 1, 0.5));
            run(world, 0.1);
            List<TearEvent> heard = new ArrayList<>();
            world.addTearListener(heard::add);
            int removed = layer(bar, 1, -0.2)[0];

            TearEvent event = bar.particles().remove(heights(bar, -0.2, -0.2)).orElseThrow();
            assertThat(heard).containsExactly(event);
            assertThat(event.cause()).isEqualTo(TearEvent.Cause.REMOVAL);
            assertThat(event.destinations(removed)).isEmpty();
            assertThat(world.softBodies()).hasSize(2).allMatch(piece -> Lattices.isClosed(piece.lattice()));
            assertThat(bar.mass()).isCloseTo(6, withinPercentage(1e-3));
            assertThat(world.softBodies().get(1).mass()).isCloseTo(2, withinPercentage(1e-3));

            ByteArrayOutputStream saved = new ByteArrayOutputStream();
            world.save(saved);
            copy.load(new ByteArrayInputStream(saved.toByteArray()));
            run(world, 1.5);
            run(copy, 1.5);
            assertThat(bar.loads().totalReaction().y()).isCloseTo(6 * GRAVITY, withinPercentage(1));
            assertThat(copy.stateHash()).isEqualTo(world.stateHash());
        }
    }

    @Test
    void aHoleInAClothLetsARayThroughUntilARestoreClosesIt() {
        try (World world = Trials.weightless(3)) {
            SoftBody cloth = world.add(SoftBodySpec.cloth(1, 1, 11, 11));
            run(world, 0.1);
            Snapshot whole = world.save();
            Vec above = Vec.of(0.01, 1, 0.02);
            cloth.particles().remove(Region.nearest(Vec.zero(3)));
            run(world, 0.1);
            assertThat(world.softBodies()).containsExactly(cloth);
            assertThat(cloth.particleCount()).isEqualTo(120);
            assertThat(world.queries().castRay(above, Vec.of(0, -1, 0), 2)).isEmpty();
            world.restore(whole);
            assertThat(world.queries().castRay(above, Vec.of(0, -1, 0), 2)).isPresent();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void whatHungOnlyOnTheRemovedParticlesGoes(int dimension) {
        try (World world = world(dimension)) {
            SoftBody bar = bar(world, "constraints");
            RigidBody anchor = Rigs.anchor(world, 0, 0);
            Attachment top = bar.attachments().attach(heights(bar, 0.5, 0.5), anchor);
            Attachment bottom = bar.attachments().attach(heights(bar, -0.5, -0.5), anchor);
            Cluster foot = bar.clusters().add(heights(bar, -0.5, -0.4));
            Cluster leg = bar.clusters().add(heights(bar, -0.5, 0));
            world.join(anchor, foot.frame(), JointSpec.fixed());

            bar.particles().remove(heights(bar, -0.5, -0.4));
            assertThat(List.of(top.exists(), leg.exists())).containsOnly(true);
            assertThat(List.of(bottom.exists(), foot.exists())).containsOnly(false);
            assertThat(world.joints()).isEmpty();
            run(world, 1.5);
            assertThat(top.force().y()).isCloseTo(8 * GRAVITY, withinPercentage(1));

            assertThat(bar.attachments().detachFrom(anchor)).isOne();
            assertThat(bar.attachments().all()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void onceTheRootIsGoneParticlesLastWhileAClusterCoversThem(int dimension) {
        try (World world = world(dimension)) {
            SoftBody bar = bar(world, "constraints");
            bar.clusters().add(heights(bar, -0.5, 0)).remove();
            assertThat(bar.mass()).isCloseTo(10, withinPercentage(1e-3));
            Cluster upper = bar.clusters().add(heights(bar, 0.1, 0.5));
            Cluster middle = bar.clusters().add(heights(bar, -0.2, 0.2));

            world.remove(bar.frame());
            run(world, 0.1);
            assertThat(bar.mass()).isCloseTo(7, withinPercentage(1e-3));
            middle.remove();
            run(world, 0.1);
            assertThat(bar.mass()).isCloseTo(4, withinPercentage(1e-3));
            upper.remove();
            assertThat(world.softBodies()).isEmpty();
            assertThat(world.rigidBodies()).isEmpty();
        }
    }

    @Test
    void aStructureLosesTheLinksOfAParticleAndKeepsTheNumbersOfTheRest() {
        try (World world = world(2)) {
            SoftBody truss = world.add(SoftBodySpec.structure(
                            Lattice.of(2, 0, 0.6, 0, 0, 0.8, -1, 0.8, 0),
                            List.of(Link.rod(2, 3), Link.rod(0, 3), Link.rod(1, 3)))
                    .particleMass(10)
                    .pinned(0, 1));
            truss.particles().remove(Region.of(2));
            run(world, 1);
            assertThat(truss.links().read().get(0).isBroken()).isTrue();
            assertThat(truss.links().read().get(1).force()).isCloseTo(163.5, withinPercentage(0.5));
        }
    }

    @Test
    void anyBodyCanBeEatenAwayToNothing() {
        Random random = new Random(1);
        for (SoftBodySpec spec : List.of(
                SoftBodySpec.cloth(1, 1, 7, 7).material(Material.CLOTH),
                SoftBodySpec.rope(Vec.of(0, 0, 0), Vec.of(1, 0, 0), 20),
                SoftBodySpec.rope(Vec.of(0, 0), Vec.of(1, 0), 20),
                SoftBodySpec.disk(0.5, 20),
                SoftBodySpec.sphere(0.5, 1),
                SoftBodySpec.ball(Vec.zero(2), 0.5, 6).solver("fem"),
                SoftBodySpec.cuboid(Vec.of(0.2, 0.2, 0.2), 4, 4, 4).material(Material.JELLY),
                SoftBodySpec.of(Lattice.of(3, random.doubles(30).toArray())).solver("shape-matching"))) {
            try (World world = world(spec.shape().dimension())) {
                world.add(spec);
                while (!world.softBodies().isEmpty()) {
                    SoftBody piece = world.softBodies().get(0);
                    double before = totalMass(world);
                    piece.particles().remove(Region.of(random.nextInt(piece.particleCount())));
                    run(world, 0.05);
                    assertThat(totalMass(world)).isLessThan(before);
                    assertThat(world.softBodies())
                            .allMatch(each ->
                                    each.lattice().count(ElementKind.CELL) == 0 || Lattices.isClosed(each.lattice()));
                }
            }
        }
    }

    private static double totalMass(World world) {
        return world.softBodies().stream().mapToDouble(SoftBody::mass).sum();
    }

    @Test
    void aClearedWorldIsEmptyAndCanBeUsedAgain() {
        try (World world = world(3)) {
            SoftBody bar = bar(world, "constraints");
            world.join(Rigs.anchor(world, 0, 0), bar.frame(), JointSpec.fixed());
            world.add(FieldSpec.wind(Vec.of(1, 0, 0)));
            run(world, 0.1);
            world.clear();
            assertThat(List.of(world.softBodies(), world.rigidBodies(), world.joints(), world.fields()))
                    .allMatch(List::isEmpty);
            SoftBody next = bar(world, "fem");
            run(world, 0.1);
            assertThat(next.centerOfMass().y()).isNegative();
        }
    }
}
