package dev.supple.meshing;

import static dev.supple.api.ElementKind.BEND_EDGE;
import static dev.supple.api.ElementKind.EDGE;
import static dev.supple.api.ElementKind.SURFACE;

import dev.supple.api.Lattice;
import dev.supple.api.SoftShape;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A woven grid of particles, flat or rolled into a tube. Its elements come family by family, in particle order. */
final class Fabric {
    private static final int[] HERE = {0, 0};
    private static final int[] BELOW = {1, 0};
    private static final int[] BESIDE = {0, 1};
    private static final int[] ACROSS = {1, 1};

    private final int rows;
    private final int columns;
    private final boolean rolled;

    private Fabric(int rows, int columns, boolean rolled) {
        this.rows = rows;
        this.columns = columns;
        this.rolled = rolled;
    }

    static Lattice cloth(SoftShape.Cloth cloth) {
        int columns = cloth.countV();
        Lattice particles = Lattices.particles((double) cloth.countU() * columns, particle -> {
            int row = particle / columns;
            return cloth.origin().plus(cloth.du().times(row)).plus(cloth.dv().times(particle % columns));
        });
        return new Fabric(cloth.countU(), columns, false).weave(particles, cloth.weave());
    }

    static Lattice tube(SoftShape.ClothTube tube) {
        Vec axis = tube.to().minus(tube.from()).normalized();
        Vec reference = Math.abs(axis.x()) < 0.9 ? Vec.of(1, 0, 0) : Vec.of(0, 1, 0);
        Vec start = reference.minus(axis.times(axis.dot(reference))).normalized();
        // Rings run clockwise about the axis, so that the triangles face outward.
        Vec quarterTurn = start.cross(axis);
        Lattice particles = Lattices.particles((double) tube.rings() * tube.around(), particle -> {
            int ring = particle / tube.around();
            double share = ring / (tube.rings() - 1.0);
            double radius = tube.fromRadius() + share * (tube.toRadius() - tube.fromRadius());
            double angle = 2 * Math.PI * (particle % tube.around()) / tube.around();
            return Lines.between(tube.from(), tube.to(), share)
                    .plus(start.times(radius * StrictMath.cos(angle)))
                    .plus(quarterTurn.times(radius * StrictMath.sin(angle)));
        });
        return new Fabric(tube.rings(), tube.around(), true).weave(particles, tube.weave());
    }

    private Lattice weave(Lattice particles, SoftShape.@Nullable Weave weave) {
        IntList edges = new IntList();
        repeat(edges, HERE, BELOW);
        int warpEnd = edges.size() / 2;
        repeat(edges, HERE, BESIDE);
        int weftEnd = edges.size() / 2;
        repeat(edges, HERE, ACROSS);
        repeat(edges, BESIDE, BELOW);
        Map<Integer, Softness> softness = new TreeMap<>();
        for (int edge = 0; weave != null && edge < edges.size() / 2; edge++) {
            softness.put(edge, edge < warpEnd ? weave.warp() : edge < weftEnd ? weave.weft() : weave.shear());
        }
        IntList triangles = new IntList();
        repeat(triangles, HERE, BELOW, ACROSS, HERE, ACROSS, BESIDE);
        return particles
                .with(EDGE, edges.toArray())
                .edgeSoftness(softness)
                .with(BEND_EDGE, bendEdges())
                .with(SURFACE, triangles.toArray());
    }

    private int[] bendEdges() {
        IntList edges = new IntList();
        repeat(edges, HERE, new int[] {2, 0});
        // A ring of three is rigid already, and in a ring of four each pair would come twice.
        Fabric across = rolled && columns > 4 ? this : new Fabric(rows, columns, false);
        if (!rolled || columns > 3) {
            across.repeat(edges, HERE, new int[] {0, 2});
        }
        return edges.toArray();
    }

    /** Adds a pattern of (row, column) offsets at every particle where it fits. */
    private void repeat(IntList target, int[]... pattern) {
        int rowSpan = Arrays.stream(pattern).mapToInt(offset -> offset[0]).max().orElseThrow();
        int columnSpan =
                Arrays.stream(pattern).mapToInt(offset -> offset[1]).max().orElseThrow();
        for (int row = 0; row < rows - rowSpan; row++) {
            for (int column = 0; column < (rolled ? columns : columns - columnSpan); column++) {
                for (int[] offset : pattern) {
                    target.add((row + offset[0]) * columns + (column + offset[1]) % columns);
                }
            }
        }
    }
}
