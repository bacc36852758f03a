package dev.supple.engine.layout;

import static dev.supple.api.spi.BodyBatch.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.meshing.Fracture;
import dev.supple.meshing.Fragment;
import dev.supple.meshing.Lattices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The promises that {@link dev.supple.api.spi.Elements} makes to kernels. */
class PackLayoutTest {
    static List<Lattice> lattices() {
        int[] spokes =
                IntStream.range(0, 400).map(i -> i % 2 == 0 ? 0 : 1 + i / 2).toArray();
        return List.of(
                Lattices.build(SoftBodySpec.cloth(1, 1, 17, 23).shape()),
                Lattices.build(SoftBodySpec.cuboid(Vec.of(1, 1, 1), 7, 4, 5).shape()),
                Lattices.build(SoftBodySpec.sphere(1, 2).shape()),
                Lattices.build(SoftBodySpec.grid(Vec.of(1, 1), 2, 2).shape()),
                Lattice.of(2, new double[402]).with(ElementKind.EDGE, spokes));
    }

    private static PackLayout layout(Lattice lattice, boolean shared) {
        return topology(lattice).layout(shared);
    }

    private static Topology topology(Lattice lattice) {
        int[][] elements =
                Arrays.stream(ElementKind.values()).map(lattice::elements).toArray(int[][]::new);
        return new Topology(lattice.dimension(), lattice.particleCount(), elements);
    }

    @ParameterizedTest
    @MethodSource("lattices")
    void everyElementKeepsItsCornersAndNoColourTouchesASlotTwice(Lattice lattice) {
        assertSound(layout(lattice, false), lattice);
        assertSound(layout(lattice, true), lattice);
    }

    private static void assertSound(PackLayout pack, Lattice lattice) {
        assertThat(Arrays.stream(pack.slotOf).distinct().filter(slot -> slot < pack.slotCount - 1))
                .hasSize(lattice.particleCount());
        for (ElementKind kind : ElementKind.values()) {
            ElementLayout layout = pack.elements(kind);
            assertThat(layout.indexOf).hasSize(lattice.count(kind)).doesNotHaveDuplicates();
            for (int corner = 0; corner < layout.corner.length; corner++) {
                for (int element = 0; element < layout.indexOf.length; element++) {
                    assertThat(layout.corner[corner][layout.indexOf[element]])
                            .isEqualTo(pack.slotOf[lattice.corner(kind, element, corner)]);
                }
            }
            assertIndependent(layout, layout.directColours, pack.slotCount, -1);
            assertIndependent(layout, layout.gatheredColours, pack.slotCount, pack.slotCount - 1);
        }
    }

    private static void assertIndependent(ElementLayout layout, int[] colours, int slotCount, int paddingSlot) {
        for (int colour = 0; colour + 1 < colours.length; colour++) {
            int from = LANES * colours[colour];
            int to = LANES * colours[colour + 1];
            int[] slots = Arrays.stream(layout.corner)
                    .flatMapToInt(corner -> Arrays.stream(corner, from, to))
                    .filter(slot -> slot != paddingSlot)
                    .toArray();
            BitSet used = new BitSet();
            Arrays.stream(slots).forEach(used::set);
            assertThat(used.cardinality()).isEqualTo(slots.length);
            assertThat(used.length()).isLessThanOrEqualTo(slotCount);
        }
    }

    private static double directShare(PackLayout layout) {
        ElementLayout edges = layout.elements(ElementKind.EDGE);
        return Arrays.stream(edges.indexOf)
                        .filter(index -> index < LANES * edges.directBlocks)
                        .count()
                / (double) edges.indexOf.length;
    }

    @ParameterizedTest
    @CsvSource({"16,16", "64,64", "37,53", "20,30"})
    void aGridOfAnySizeIsSweptInDirectBlocks(int rows, int columns) {
        assertThat(directShare(layout(
                        Lattices.build(SoftBodySpec.cloth(1, 1, rows, columns).shape()), false)))
                .isGreaterThan(0.9);
    }

    @ParameterizedTest
    @CsvSource({"16,16", "37,53"})
    void soIsAGridInAScrambledOrderWithOneDiagonalOrTwo(int rows, int columns) {
        Lattice cloth = Lattices.build(SoftBodySpec.cloth(1, 1, rows, columns).shape());
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, rows * columns).boxed().toList());
        Collections.shuffle(numbers, new Random(rows));
        int[] both = cloth.elements(ElementKind.EDGE);
        int[] one = IntStream.range(0, both.length)
                .filter(end -> Math.abs(both[end] - both[end ^ 1]) != columns + 1)
                .map(end -> both[end])
                .toArray();
        assertThat(one.length).isLessThan(both.length);
        for (int[] edges : List.of(both, one)) {
            Lattice scrambled = Lattice.of(3, cloth.positions())
                    .with(
                            ElementKind.EDGE,
                            Arrays.stream(edges).map(numbers::get).toArray());
            PackLayout layout = layout(scrambled, false);
            assertSound(layout, scrambled);
            assertThat(directShare(layout)).isGreaterThan(0.9);
        }
    }

    @Test
    void theColoursOfAnUnstructuredMeshLeaveLittlePadding() {
        Lattice sphere = Lattices.build(SoftBodySpec.sphere(1, 3).shape());
        assertThat(layout(sphere, false).elements(ElementKind.DIHEDRAL).count)
                .isLessThanOrEqualTo(sphere.count(ElementKind.DIHEDRAL) + 3 * LANES);
    }

    @Test
    void aGridStaysInItsDirectBlocksThroughSlitsAndTheLossOfAPiece() {
        Lattice lattice = Lattices.build(SoftBodySpec.cloth(1, 1, 32, 32).shape());
        PackLayout layout = layout(lattice, false);
        for (int round = 0; round < 3; round++) {
            Fracture fracture = new Fracture(lattice, false, edge -> false);
            if (round == 1) {
                Lattice whole = lattice;
                IntPredicate inHole = face -> whole.position(whole.corner(ElementKind.SURFACE, face, 0))
                                .length()
                        < 0.1;
                fracture.open((first, second) -> inHole.test(first) != inHole.test(second));
            } else {
                for (int edge = 200 + 300 * round; edge < 220 + 300 * round; edge++) {
                    fracture.tearEdge(edge, OptionalInt.empty());
                }
            }
            List<Fragment> pieces = fracture.fragments();
            assertThat(pieces).hasSize(round == 1 ? 2 : 1);
            lattice = pieces.get(0).lattice;
            layout = layout.patched(topology(lattice), pieces.get(0));
            assertSound(layout, lattice);
            assertThat(directShare(layout)).isGreaterThan(0.9);
        }
    }
}
