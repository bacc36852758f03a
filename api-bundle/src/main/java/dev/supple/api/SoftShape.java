package dev.supple.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The geometry of a soft body, as a value that a world turns into a {@link Lattice}. The factories of
 * {@link SoftBodySpec} make these. Lengths are in metres, and counts are of particles.
 */
@ProviderType
public sealed interface SoftShape {
    /** Returns 2 or 3. */
    int dimension();

    /** Particles and elements as given. Inverted cells are turned, and with no surface get their boundary as one. */
    record Raw(Lattice lattice) implements SoftShape {
        @Override
        public int dimension() {
            return lattice.dimension();
        }
    }

    /** A line of particles with edges and bending edges. It collides as a wire in 3D, and as segments in 2D. */
    record Rope(Vec from, Vec to, int count) implements SoftShape {
        /** Checks the arguments. */
        public Rope {
            Checks.positive("the length of a rope", from.distanceTo(to));
            Checks.atLeast("count", count, 2);
        }

        @Override
        public int dimension() {
            return from.dimension();
        }
    }

    /** A rope of equal edges and no bending edges, as it would hang along −y between two points: a catenary. */
    record HangingRope(Vec from, Vec to, double length, int count) implements SoftShape {
        /** Checks the arguments. */
        public HangingRope {
            if (Checks.positive("length", length) < from.distanceTo(to) * (1 - 1e-9)) {
                throw new IllegalArgumentException(
                        "a rope of " + length + " m cannot span the " + from.distanceTo(to) + " m between its ends");
            }
            Checks.atLeast("count", count, 3);
        }

        @Override
        public int dimension() {
            return from.dimension();
        }
    }

    /**
     * The softness of a fabric's three families of edges.
     *
     * @param warp of the edges along the first direction
     * @param weft of those along the second
     * @param shear of the diagonals
     */
    record Weave(Softness warp, Softness weft, Softness shear) {}

    /**
     * A 3D sheet whose particle (i, j) lies at {@code origin + i du + j dv} and has index {@code i * countV + j}, with
     * edges along rows, columns and both diagonals, and bending edges that skip one particle.
     */
    record Cloth(
            Vec origin,
            Vec du,
            Vec dv,
            int countU,
            int countV,
            @Nullable Weave weave) implements SoftShape {
        /** Checks the arguments. */
        public Cloth {
            Checks.sameDimension("the origin of a cloth", origin.dimension(), 3);
            Checks.sameDimension("du", du.dimension(), 3);
            Checks.sameDimension("dv", dv.dimension(), 3);
            Checks.positive("the area between du and dv", du.cross(dv).length());
            Checks.atLeast("countU", countU, 2);
            Checks.atLeast("countV", countV, 2);
        }

        @Override
        public int dimension() {
            return 3;
        }
    }

    /** A 3D cloth rolled about an axis, open at both ends; particle j of ring i has index {@code i * around + j}. */
    record ClothTube(
            Vec from,
            Vec to,
            double fromRadius,
            double toRadius,
            int rings,
            int around,
            @Nullable Weave weave) implements SoftShape {
        /** Checks the arguments. */
        public ClothTube {
            Checks.sameDimension("the axis of a cloth tube", from.dimension(), 3);
            Checks.positive("the length of a cloth tube", from.distanceTo(to));
            Checks.positive("fromRadius", fromRadius);
            Checks.positive("toRadius", toRadius);
            Checks.atLeast("rings", rings, 2);
            Checks.atLeast("around", around, 3);
        }

        @Override
        public int dimension() {
            return 3;
        }
    }

    /**
     * A box filled with cells: a cuboid in 3D, a grid in 2D, where {@code countZ} is 1. Particle (i, j, k) has index
     * {@code (i * countY + j) * countZ + k}.
     */
    record Box(Vec center, Vec halfExtents, int countX, int countY, int countZ) implements SoftShape {
        /** Checks the arguments. */
        public Box {
            Checks.sameDimension("halfExtents", halfExtents.dimension(), center.dimension());
            for (int axis = 0; axis < center.dimension(); axis++) {
                Checks.positive("each half extent", halfExtents.get(axis));
            }
            Checks.atLeast("countX", countX, 2);
            Checks.atLeast("countY", countY, 2);
            if (center.dimension() == 3) {
                Checks.atLeast("countZ", countZ, 2);
            } else {
                Checks.between("countZ of a 2D grid", countZ, 1, 1);
            }
        }

        @Override
        public int dimension() {
            return center.dimension();
        }
    }

    /**
     * A solid ball of cells about the origin, in 2D a filled circle, with about {@code count} particles along a diameter. They
     * are in the engine's order.
     */
    record Ball(int dimension, double radius, int count) implements SoftShape {
        /** Checks the arguments. */
        public Ball {
            Checks.between("dimension", dimension, 2, 3);
            Checks.positive("radius", radius);
            Checks.atLeast("count", count, 3);
        }
    }

    /** A closed 2D outline through the points, which keeps its area unless told otherwise. */
    record Polygon(List<Vec> points) implements SoftShape {
        /** Checks the arguments. */
        public Polygon {
            points = List.copyOf(points);
            Checks.atLeast("the number of points of a polygon", points.size(), 3);
            points.forEach(point -> Checks.sameDimension("each point of a polygon", point.dimension(), 2));
        }

        @Override
        public int dimension() {
            return 2;
        }
    }

    /** A 2D ring, counter-clockwise from +x, which keeps its area unless told otherwise. */
    record Disk(Vec center, double radius, int count) implements SoftShape {
        /** Checks the arguments. */
        public Disk {
            Checks.sameDimension("the center of a disk", center.dimension(), 2);
            Checks.positive("radius", radius);
            Checks.atLeast("count", count, 3);
        }

        @Override
        public int dimension() {
            return 2;
        }
    }

    /** A hollow icosphere of 10 · 4^subdivisions + 2 particles, which keeps its volume unless told otherwise. */
    record Sphere(Vec center, double radius, int subdivisions) implements SoftShape {
        /** Checks the arguments. */
        public Sphere {
            Checks.sameDimension("the center of a sphere", center.dimension(), 3);
            Checks.positive("radius", radius);
            Checks.between("subdivisions", subdivisions, 0, 9);
        }

        @Override
        public int dimension() {
            return 3;
        }
    }

    /**
     * The faces of a mesh, welded and wound one way, with edges and bending elements. It is held by shape matching unless
     * told otherwise. The particles are the vertices in order, less those that are welded to an earlier one or unused.
     */
    record Shell(Mesh mesh) implements SoftShape {
        @Override
        public int dimension() {
            return mesh.dimension();
        }
    }

    /** The cells of a mesh, with edges and a boundary. The particles are the vertices that cells use, in order. */
    record Solid(Mesh mesh) implements SoftShape {
        @Override
        public int dimension() {
            return mesh.dimension();
        }
    }

    /** New cells that fill the faces of a mesh, or with no faces the boundary of its cells, and carry them as a skin. */
    record Filled(Mesh mesh, Fill fill) implements SoftShape {
        @Override
        public int dimension() {
            return mesh.dimension();
        }
    }

    /** A shape that carries one more skin, which moves with it when it is placed. */
    record Skinned(SoftShape shape, SkinSpec skin) implements SoftShape {
        /** Checks the arguments. */
        public Skinned {
            Checks.sameDimension("the skin", skin.mesh().dimension(), shape.dimension());
        }

        @Override
        public int dimension() {
            return shape.dimension();
        }
    }

    /** A shape rotated and moved. */
    record Placed(SoftShape shape, Pose pose) implements SoftShape {
        /** Checks the arguments. */
        public Placed {
            Checks.sameDimension("the placement", pose.dimension(), shape.dimension());
        }

        @Override
        public int dimension() {
            return shape.dimension();
        }
    }

    /** Two shapes as one; the particles of the second are numbered after those of the first. */
    record Appended(SoftShape first, SoftShape second) implements SoftShape {
        /** Checks the arguments. */
        public Appended {
            Checks.sameDimension("the appended shape", second.dimension(), first.dimension());
        }

        @Override
        public int dimension() {
            // The second part is the shallow one in a long chain of appends.
            return second.dimension();
        }
    }

    /** A shape with more edges, two particle indices each, at rest at the lengths that they start with. */
    record Sewn(SoftShape shape, List<Integer> particlePairs) implements SoftShape {
        /** Checks the arguments. */
        public Sewn {
            particlePairs = List.copyOf(particlePairs);
            if (particlePairs.size() % 2 != 0) {
                throw new IllegalArgumentException(
                        "a seam needs pairs of particles, but " + particlePairs.size() + " indices were given");
            }
        }

        @Override
        public int dimension() {
            return shape.dimension();
        }
    }
}
