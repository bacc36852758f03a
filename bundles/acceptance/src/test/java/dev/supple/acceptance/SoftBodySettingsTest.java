package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SoftShape;
import dev.supple.api.Softness;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mass, radius, pins, damping, gravity scale, presets and seams do what they say, against theory. */
class SoftBodySettingsTest {
    private static final double G = 9.81;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'mass': 6           | 2 2 2
            'particleMass': 6   | 6 6 6
            'masses': [1, 2, 3] | 1 2 3
            'density': 2        | 2 4 2
            """)
    void aSceneSpreadsMassAsItsKeySays(String key, String masses) throws SceneException {
        try (World world = Supple.newWorld2d()) {
            String json = "{'gravity': [0, 0], 'softBodies': [{" + key
                    + ", 'shape': {'type': 'rope', 'from': [0, 0], 'to': [4, 0], 'count': 3}}]}";
            Scene.parse(json.replace('\'', '"'), Path.of("mass.json")).buildInto(world);
            assertThat(IntStream.range(0, 3)
                            .mapToDouble(world.softBodies().get(0).particles()::mass)
                            .toArray())
                    .containsExactly(Arrays.stream(masses.split(" ", -1))
                            .mapToDouble(Double::parseDouble)
                            .toArray());
        }
    }

    @Test
    void densityGoesByVolumeAreaOrLength() {
        try (World world = Supple.newWorld();
                World flat = Supple.newWorld2d()) {
            SoftBodySpec box = SoftBodySpec.cuboid(Vec.of(1, 2, 3), 3, 4, 5);
            assertThat(world.add(box.density(10)).mass()).isCloseTo(480, within(1e-3));
            assertThat(world.add(box).mass()).isCloseTo(48_000, within(0.1));
            assertThat(world.add(SoftBodySpec.cloth(2, 3, 5, 9).density(10)).mass())
                    .isCloseTo(60, within(1e-4));
            assertThat(flat.add(SoftBodySpec.grid(Vec.of(1, 2), 3, 4).density(10))
                            .mass())
                    .isCloseTo(80, within(1e-4));
            assertThat(flat.add(SoftBodySpec.disk(1, 6).density(10)).mass()).isCloseTo(60, within(1e-4));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void eachLinkCarriesTheMassesBelowIt(int dimension, String solver) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            SoftBody chain = world.add(chain(dimension, 3).masses(5, 2, 1).solver(solver));
            run(world, 3);
            assertThat(stretch(chain, 1)).isCloseTo(3 * G / 1000, withinPercentage(1));
            assertThat(stretch(chain, 2)).isCloseTo(4 * G / 1000, withinPercentage(1));
            assertThat(chain.loads().reaction(0).y()).isCloseTo(8 * G, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void aNewMaterialTakesEffectEvenAsleep(int dimension, String solver) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            SoftBody spring = world.add(chain(dimension, 2).particleMass(1).solver(solver));
            run(world, 3);
            assertThat(spring.isAsleep()).isTrue();
            spring.setMaterial(spring.material().edgeSoftness(Softness.stiffness(100, 1)));
            run(world, 3);
            assertThat(stretch(spring, 1)).isCloseTo(G / 100, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem", "2, shape-matching", "3, shape-matching"})
    void dampingAndGravityScaleGiveTheirTerminalSpeed(int dimension, String solver) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            SoftBodySpec spec = solver.equals("shape-matching")
                    ? SoftBodySpec.of(Lattice.of(dimension, 0, 0, 1, 0, 1, 1)).shapeMatching(true)
                    : box(dimension, 0.1, 3);
            SoftBody body = world.add(spec.solver(solver).linearDamping(2).gravityScale(-0.5));
            run(world, 1);
            assertThat(body.velocity(0).y()).isCloseTo(0.5 * G / 2 * (1 - Math.exp(-2)), withinPercentage(2));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void aBodyRestsOneRadiusAboveTheGround(int dimension, String solver) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            world.add(RigidBodySpec.fixed().collider(Shape.cuboid(Vec.in(dimension, 5, 1, 5))));
            SoftBody body = world.add(box(dimension, 0.1, 3)
                    .at(Vec.in(dimension, 0, 1.3, 0))
                    .particleRadius(0.07)
                    .solver(solver));
            run(world, 2);
            assertThat(body.bounds().min().y()).isCloseTo(1.07, within(0.002));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void pinsHoldUntilReleased(int dimension) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            SoftBody body = world.add(box(dimension, 0.1, 3).pinned(0, 4).velocity(Vec.in(dimension, 1, 0, 0)));
            run(world, 1);
            assertThat(body.position(4).distanceTo(body.lattice().position(4))).isLessThan(1e-6);
            body.particles().release(0, 4);
            double speed = body.momentum().y() / body.mass();
            run(world, 1);
            assertThat(body.momentum().y() / body.mass() - speed).isCloseTo(-G, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 0.25", "3, 0.25", "2, 0", "3, 0"})
    void aSeamCarriesWhatIsSewnOnAndAnUnsewnPartFalls(int dimension, double gap) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            SoftBodySpec link = SoftBodySpec.rope(Vec.zero(dimension), Vec.in(dimension, 0, -1, 0), 2);
            SoftBody body = world.add(chain(dimension, 2)
                    .append(link.at(Vec.in(dimension, 0, -1 - gap, 0)))
                    .append(link.at(Vec.in(dimension, 3, 0, 0)))
                    .sew(1, 2)
                    .particleMass(1));
            run(world, 3);
            assertThat(stretch(body, 3)).isCloseTo((3 + 2 + 1) * G / 1000, withinPercentage(1));
            assertThat(body.loads().force(ElementKind.EDGE, 3)).isCloseTo(2 * G, withinPercentage(1));
            assertThat(body.loads().strain(ElementKind.EDGE, 3)).isFinite();
            assertThat(stretch(body, 4)).isGreaterThan(2);
        }
    }

    @Test
    void warpAndWeftEachStretchByTheirOwnStiffness() {
        SoftShape.Weave weave =
                new SoftShape.Weave(Softness.stiffness(1000, 1), Softness.stiffness(250, 1), Softness.NONE);
        Vec down = Vec.of(0, -1, 0);
        Vec across = Vec.of(1, 0, 0);
        try (World world = Supple.newWorld()) {
            SoftBody byWarp = world.add(SoftBodySpec.cloth(Vec.zero(3), down, across, 2, 2, weave)
                    .pinned(0, 1)
                    .particleMass(1));
            SoftBody byWeft = world.add(SoftBodySpec.cloth(Vec.of(5, 0, 0), across, down, 2, 2, weave)
                    .pinned(0, 2)
                    .particleMass(1));
            run(world, 2);
            assertThat(stretch(byWarp, 3)).isCloseTo(G / 1000, withinPercentage(1));
            assertThat(stretch(byWeft, 3)).isCloseTo(G / 250, withinPercentage(1));
        }
    }

    /** A bar that hangs by its top grows by ρgL²/2E; in plane strain, by 1 − ν² of that. The pinned top stiffens it a little. */
    @ParameterizedTest
    @CsvSource({"2, rubber", "3, rubber", "2, jelly", "3, jelly"})
    void aPresetHasItsStatedModulus(int dimension, String preset) {
        Material material =
                Map.of("rubber", Material.RUBBER, "jelly", Material.JELLY).get(preset);
        double length = 0.4;
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            int layers = dimension == 3 ? 2 : 1;
            SoftShape shape = new SoftShape.Box(
                    Vec.zero(dimension), Vec.in(dimension, length / 2, 0.0125, 0.0125), 17, 2, layers);
            world.setGravity(Vec.in(dimension, G, 0, 0));
            SoftBody bar = world.add(SoftBodySpec.of(shape)
                    .material(material)
                    .linearDamping(20)
                    .pinned(IntStream.range(0, 2 * layers).toArray()));
            run(world, 1);
            double planeStrain = dimension == 2 ? 1 - material.poissonRatio() * material.poissonRatio() : 1;
            assertThat(bar.bounds().size().x() - length)
                    .isCloseTo(
                            1000 * G * length * length / (2 * material.youngModulus()) * planeStrain,
                            withinPercentage(10));
        }
    }

    @Test
    void theClothPresetAsksForSelfContactAndBarelyStretches() {
        try (World world = Supple.newWorld()) {
            SoftBody sheet = world.add(SoftBodySpec.cloth(1, 1, 12, 12)
                    .material(Material.CLOTH)
                    .linearDamping(4)
                    .pinned(IntStream.range(0, 12).toArray()));
            run(world, 3);
            assertThat(sheet.spec().selfContacts()).isTrue();
            assertThat(sheet.bounds().size().y()).isCloseTo(1, within(0.01));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSoftBoxSagsStraightDown(int dimension) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension))) {
            int layers = dimension == 3 ? 5 : 1;
            SoftBody box = world.add(box(dimension, 0.25, 5)
                    .material(Material.uniform(Softness.hertz(8, 1)))
                    .pinned(IntStream.range(0, 25 * layers)
                            .filter(particle -> particle / layers % 5 == 0)
                            .toArray()));
            run(world, 2);
            Vec shift = box.centerOfMass();
            assertThat(shift.y()).isLessThan(-0.005);
            assertThat(Math.abs(shift.x()) + Math.abs(shift.z())).isLessThan(-0.05 * shift.y());
        }
    }

    /** Springs of 1 m and 1000 N/m that hang from the first particle. */
    private static SoftBodySpec chain(int dimension, int count) {
        return SoftBodySpec.rope(Vec.zero(dimension), Vec.in(dimension, 0, 1 - count, 0), count)
                .material(Material.DEFAULT
                        .edgeSoftness(Softness.stiffness(1000, 1))
                        .bendSoftness(Softness.NONE))
                .linearDamping(5)
                .pinned(0);
    }

    private static SoftBodySpec box(int dimension, double half, int count) {
        Vec halfExtents = Vec.in(dimension, half, half, half);
        return SoftBodySpec.of(
                new SoftShape.Box(Vec.zero(dimension), halfExtents, count, count, dimension == 3 ? count : 1));
    }

    private static double stretch(SoftBody body, int particle) {
        return body.lattice().position(particle).y() - body.position(particle).y();
    }

    private static void run(World world, int seconds) {
        for (int step = 0; step < 60 * seconds; step++) {
            world.step(1.0 / 60);
        }
    }
}
