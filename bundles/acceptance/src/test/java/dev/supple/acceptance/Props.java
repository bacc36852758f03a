package dev.supple.acceptance;

import dev.supple.api.CellModel;
import dev.supple.api.ColliderSpec;
import dev.supple.api.ElementKind;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.stream.IntStream;

/** Things for contact tests to drop on each other, and a count of what has gone through what. */
final class Props {
    private Props() {}

    static Vec vec(World world, double x, double y, double z) {
        return Vec.in(world.dimension(), x, y, world.dimension() == 2 ? 0 : z);
    }

    /** A rigid box of these half extents. */
    static ColliderSpec box(World world, double x, double y, double z) {
        return ColliderSpec.of(Shape.cuboid(vec(world, x, y, z)));
    }

    /** A fixed floor whose top is at y = 0. */
    static RigidBody floor(World world) {
        return world.add(RigidBodySpec.fixed().collider(box(world, 20, 0.5, 20)).at(vec(world, 0, -0.5, 0)));
    }

    /** An elastic block of water's density, about the origin, with a skin of 5 mm. */
    static SoftBodySpec jelly(World world, Vec size, int countX, int countY, double youngModulus) {
        return Trials.box(world.dimension(), size, countX, countY, countX)
                .surface(Surface.DEFAULT)
                .particleRadius(0.005)
                .material(Material.DEFAULT
                        .cellModel(CellModel.COROTATIONAL)
                        .youngModulus(youngModulus)
                        .poissonRatio(0));
    }

    /** A cube of 0.2 m of that kind. */
    static SoftBodySpec cube(World world, int count, double youngModulus) {
        return jelly(world, Vec.of(0.2, 0.2, 0.2), count, count, youngModulus);
    }

    static double bottom(SoftBody body) {
        return IntStream.range(0, body.particleCount())
                .mapToDouble(p -> body.position(p).y())
                .min()
                .orElseThrow();
    }

    static double top(SoftBody body) {
        return IntStream.range(0, body.particleCount())
                .mapToDouble(p -> body.position(p).y())
                .max()
                .orElseThrow();
    }

    /** Counts how often a side of one of a sheet's triangles passes through another, by sweeping along one axis. */
    static int selfCrossings(SoftBody sheet) {
        double[] p = sheet.positions();
        int[] corners = sheet.lattice().elements(ElementKind.SURFACE);
        int count = corners.length / 3;
        double[][] low = new double[3][count];
        double[][] high = new double[3][count];
        for (int axis = 0; axis < 3; axis++) {
            for (int t = 0; t < count; t++) {
                double a = p[3 * corners[3 * t] + axis];
                double b = p[3 * corners[3 * t + 1] + axis];
                double c = p[3 * corners[3 * t + 2] + axis];
                low[axis][t] = Math.min(a, Math.min(b, c));
                high[axis][t] = Math.max(a, Math.max(b, c));
            }
        }
        int[] order = IntStream.range(0, count)
                .boxed()
                .sorted((s, t) -> Double.compare(low[2][s], low[2][t]))
                .mapToInt(t -> t)
                .toArray();
        int crossings = 0;
        for (int i = 0; i < count; i++) {
            int s = order[i];
            for (int j = i + 1; j < count && low[2][order[j]] <= high[2][s]; j++) {
                int t = order[j];
                if (low[0][s] <= high[0][t]
                        && low[0][t] <= high[0][s]
                        && low[1][s] <= high[1][t]
                        && low[1][t] <= high[1][s]) {
                    crossings += piercings(p, corners, s, t) + piercings(p, corners, t, s);
                }
            }
        }
        return crossings;
    }

    private static int piercings(double[] p, int[] corners, int piercer, int target) {
        int a = corners[3 * target];
        int b = corners[3 * target + 1];
        int c = corners[3 * target + 2];
        int count = 0;
        for (int k = 0; k < 3; k++) {
            int from = corners[3 * piercer + k];
            int to = corners[3 * piercer + (k + 1) % 3];
            if (from == a || from == b || from == c || to == a || to == b || to == c) {
                continue;
            }
            double side = volume(p, from, to, a, b);
            if (volume(p, a, b, c, from) * volume(p, a, b, c, to) < -1e-30
                    && side * volume(p, from, to, b, c) > 0
                    && side * volume(p, from, to, c, a) > 0) {
                count++;
            }
        }
        return count;
    }

    private static double volume(double[] p, int a, int b, int c, int d) {
        double sum = 0;
        for (int x = 0; x < 3; x++) {
            int y = (x + 1) % 3;
            int z = (x + 2) % 3;
            sum += (p[3 * d + x] - p[3 * a + x])
                    * ((p[3 * b + y] - p[3 * a + y]) * (p[3 * c + z] - p[3 * a + z])
                            - (p[3 * b + z] - p[3 * a + z]) * (p[3 * c + y] - p[3 * a + y]));
        }
        return sum;
    }
}
