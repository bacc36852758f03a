package dev.supple.scenes;

import static dev.supple.scenes.Scenes.build;
import static dev.supple.scenes.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.CellPlasticity;
import dev.supple.api.EdgePlasticity;
import dev.supple.api.Material;
import dev.supple.api.SoftBody;
import dev.supple.api.Tearing;
import dev.supple.api.World;
import org.junit.jupiter.api.Test;

/** Plasticity, tearing, regions and structures. */
class DamageKeysTest {
    private static final String BAR =
            "'name': 'bar', 'cellModel': 'corotational', 'shape': {'type': 'grid', 'halfExtents': [3, 0.5], 'counts': [7, 3]}";

    @Test
    void aRegionsMaterialStartsFromItsBodys() throws SceneException {
        Simulation simulation = build("{'gravity': [0, 0], 'softBodies': [{" + BAR + """
                , 'material': {'plasticCreep': 'instant', 'plasticYield': 0.1, 'edgePlasticYield': 0.2,
                               'edgePlasticFlow': 'tension', 'tearStrain': 0.3, 'minPiece': 4},
                  'regions': [{'name': 'end', 'particles': {'min': [2, -1], 'max': [3, 1]}, 'density': 10,
                               'material': {'plasticYield': false}}]}],
                 'actions': [{'time': 0, 'type': 'changeRegion', 'body': 'bar', 'region': 'end', 'material': {'tearForce': 7}}]}
                """);
        SoftBody bar = run(simulation, 1).world().softBodies().get(0);
        assertThat(bar.material().cellPlasticity())
                .contains(CellPlasticity.beyond(0.1).creep(Double.POSITIVE_INFINITY));
        assertThat(bar.material().edgePlasticity())
                .contains(EdgePlasticity.beyond(0.2).flow(EdgePlasticity.Flow.TENSION));
        Material end = bar.materialRegions().get("end").material();
        assertThat(end.cellPlasticity()).isEmpty();
        assertThat(end.tearing()).isEqualTo(Tearing.atStrain(0.3).minPiece(4).force(7));
        assertThat(bar.mass()).isCloseTo(5 * 1000 + 10, within(0.01));
    }

    @Test
    void aSecondCutAlsoMeetsThePiecesOfTheFirst() throws SceneException {
        World world = run(build("{'gravity': [0, 0], 'softBodies': [{" + BAR + """
                }], 'actions': [{'time': 0, 'type': 'cut', 'body': 'bar', 'blade': [[1, -1], [1, 1]]},
                                {'time': 0, 'type': 'cut', 'body': 'bar', 'plane': {'normal': [0, 1]}}]}
                """), 1)
                .world();
        assertThat(world.softBodies().stream().map(body -> Math.round(body.mass())))
                .containsExactlyInAnyOrder(2000L, 2000L, 1000L, 1000L);
    }

    @Test
    void repeatedActionsDriveAnActuatorToAndFro() throws SceneException {
        Simulation simulation = build("""
                {'gravity': [0, 0], 'softBodies': [{'name': 'ram', 'pinned': [0], 'shape': {'type': 'structure', 'points': [[0, 0], [2, 0]],
                   'links': [{'type': 'actuator', 'pairs': [[0, 1]], 'group': 'piston', 'speed': 4}]}}],
                 'actions': [{'time': 0, 'every': 1, 'type': 'drive', 'body': 'ram', 'group': 'piston', 'scale': 1.5},
                             {'time': 0.5, 'every': 1, 'type': 'drive', 'body': 'ram', 'links': [0], 'length': 2}]}
                """);
        for (int half = 0; half < 5; half++) {
            assertThat(run(simulation, 30)
                            .world()
                            .softBodies()
                            .get(0)
                            .position(1)
                            .x())
                    .isCloseTo(3 - half % 2, within(0.01));
        }
    }
}
