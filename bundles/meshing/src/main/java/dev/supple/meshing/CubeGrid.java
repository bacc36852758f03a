package dev.supple.meshing;

import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cubes that a surface reaches or holds, in a lattice stretched to fit its bounds exactly. */
final class CubeGrid {
    /** A face that only grazes a cube, within this share of its edge, leaves the choice to the cube's centre. */
    private static final double GRAZING = 1e-6;

    final Points points;

    private final Enclosure shape;
    private final boolean surfaceOnly;
    private final double[] origin = new double[3];
    private final double[] spacing = new double[3];
    private final List<Place> cubes = new ArrayList<>();
    private final Map<Place, Integer> nodes = new HashMap<>();

    /** Counted in cubes for a cube, and in half cubes for a node. */
    private record Place(int x, int y, int z) {
        Place plus(int axis, int steps) {
            return new Place(axis == 0 ? x + steps : x, axis == 1 ? y + steps : y, axis == 2 ? z + steps : z);
        }

        int get(int axis) {
            return axis == 0 ? x : axis == 1 ? y : z;
        }

        @Override
        public int hashCode() {
            return (x * 73_856_093) ^ (y * 19_349_663) ^ (z * 83_492_791);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Place place && x == place.x && y == place.y && z == place.z;
        }
    }

    CubeGrid(Enclosure shape, double size, boolean surfaceOnly) {
        this.shape = shape;
        this.surfaceOnly = surfaceOnly;
        points = new Points(shape.points.dimension);
        int[] counts = {1, 1, 1};
        for (int axis = 0; axis < points.dimension; axis++) {
            double extent = shape.bounds[3 + axis] - shape.bounds[axis];
            Filler.requireWithinLimit(extent / size, size);
            counts[axis] = (int) Math.max(1, Math.round(extent / size));
            spacing[axis] = Math.max(extent / counts[axis], size / 4);
            origin[axis] = shape.bounds[axis] + (extent - counts[axis] * spacing[axis]) / 2;
        }
        collect(new Place(0, 0, 0), new Place(counts[0], counts[1], counts[2]), false);
    }

    /** Returns the cubes cut as those of a box are. */
    int[] boxCells() {
        IntList cells = new IntList();
        for (Place cube : cubes) {
            for (int corner : Cuboids.cut(points.dimension, cube.x + cube.y + cube.z)) {
                cells.add(node(new Place(
                        2 * (cube.x + (corner & 1)),
                        2 * (cube.y + ((corner >> 1) & 1)),
                        2 * (cube.z + (corner >> 2)))));
            }
        }
        return cells.toArray();
    }

    /** Returns the body-centred lattice: for each face of a cube, four tetrahedra between the centres on either side. */
    int[] bodyCentredCells() {
        Set<Place> present = new HashSet<>(cubes);
        IntList cells = new IntList();
        for (Place cube : cubes) {
            Place centre = new Place(2 * cube.x + 1, 2 * cube.y + 1, 2 * cube.z + 1);
            for (int axis = 0; axis < 3; axis++) {
                addOctahedron(centre.plus(axis, 1), axis, cells);
                if (!present.contains(cube.plus(axis, -1))) {
                    addOctahedron(centre.plus(axis, -1), axis, cells);
                }
            }
        }
        return cells.toArray();
    }

    private void addOctahedron(Place face, int axis, IntList cells) {
        int[] signs = {1, 1, -1, -1, 1, 1};
        for (int turn = 0; turn < 4; turn++) {
            cells.add(
                    node(face.plus(axis, -1)),
                    node(face.plus(axis, 1)),
                    node(face.plus((axis + 1) % 3, signs[turn]).plus((axis + 2) % 3, signs[turn + 1])),
                    node(face.plus((axis + 1) % 3, signs[turn + 1]).plus((axis + 2) % 3, signs[turn + 2])));
        }
    }

    private int node(Place halves) {
        return nodes.computeIfAbsent(halves, place -> points.add(position(place, 0.5)));
    }

    private Vector3 position(Place place, double unit) {
        return Vector3.of(
                origin[0] + place.x * unit * spacing[0],
                origin[1] + place.y * unit * spacing[1],
                origin[2] + place.z * unit * spacing[2]);
    }

    /** Halves a block of cubes until the surface misses it, when one test serves for all of it. */
    private void collect(Place from, Place to, boolean knownInside) {
        boolean inside = knownInside;
        if (!inside) {
            double[] box = Boxes.empty();
            Boxes.include(box, 0, position(from, 1));
            Boxes.include(box, 0, position(to, 1));
            Vector3 centre = position(from, 0.5).add(position(to, 0.5)).sub(new Vector3().load(origin, 0));
            Boxes.grow(box, 0, (surfaceOnly ? GRAZING : -GRAZING) * spacing[0]);
            if (!shape.reaches(box)) {
                inside = !surfaceOnly && shape.contains(centre);
                if (!inside) {
                    return;
                }
            }
        }
        int longest = 0;
        for (int axis = 1; axis < 3; axis++) {
            longest = to.get(axis) - from.get(axis) > to.get(longest) - from.get(longest) ? axis : longest;
        }
        int length = to.get(longest) - from.get(longest);
        if (length == 1) {
            cubes.add(from);
            Filler.requireWithinLimit(5.0 * cubes.size(), spacing[0]);
        } else {
            collect(from, to.plus(longest, length / 2 - length), inside);
            collect(from.plus(longest, length / 2), to, inside);
        }
    }
}
