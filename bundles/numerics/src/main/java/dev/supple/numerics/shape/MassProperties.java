package dev.supple.numerics.shape;

import dev.supple.api.Pose;
import dev.supple.api.Shape;
import dev.supple.api.Vec;

/**
 * The mass of a shape at unit density, and how it is spread. A 2D shape is a plate of unit depth, of which only
 * {@code zz} matters.
 *
 * @param volume in m³ (2D: m²); the mass in kg once scaled by a density
 * @param center the centre of mass
 * @param xx the inertia tensor about the centre, with {@code yy} to {@code yz}; {@code xy} is {@code -∫xy dV}
 */
public record MassProperties(
        double volume, Vec center, double xx, double yy, double zz, double xy, double xz, double yz) {
    /** The thickness in metres with which a mesh or polyline that encloses nothing is weighed. */
    private static final double SHEET_THICKNESS = 0.01;

    /** Returns no mass. */
    public static MassProperties none(int dimension) {
        return new MassProperties(0, Vec.zero(dimension), 0, 0, 0, 0, 0, 0);
    }

    /** Returns those of a shape. Half-spaces and height fields have none. */
    public static MassProperties of(Shape shape, int dimension) {
        shape.requireDimension(dimension);
        if (shape instanceof Shape.Ball ball) {
            return capsule(ball.radius(), 0, dimension);
        } else if (shape instanceof Shape.Capsule capsule) {
            return capsule(capsule.radius(), capsule.halfHeight(), dimension);
        } else if (shape instanceof Shape.Cuboid cuboid) {
            Vec half = cuboid.halfExtents();
            double volume = 4 * half.x() * half.y() * (dimension == 2 ? 1 : 2 * half.z());
            return symmetric(dimension, volume, square(half.x()) / 3, square(half.y()) / 3, square(half.z()) / 3);
        } else if (shape instanceof Shape.Cylinder cylinder) {
            double squared = square(cylinder.radius());
            double volume = 2 * Math.PI * squared * cylinder.halfHeight();
            return symmetric(3, volume, squared / 4, square(cylinder.halfHeight()) / 3, squared / 4);
        } else if (shape instanceof Shape.Cone cone) {
            double squared = square(cone.radius());
            double volume = 2 * Math.PI * squared * cone.halfHeight() / 3;
            return symmetric(3, volume, 0.15 * squared, 0.15 * square(cone.halfHeight()), 0.15 * squared)
                    .at(Pose.at(Vec.of(0, -cone.halfHeight() / 2, 0)));
        } else if (shape instanceof Shape.Compound compound) {
            return compound.parts().stream()
                    .map(part -> of(part.shape(), dimension).at(part.pose()))
                    .reduce(none(dimension), MassProperties::plus);
        } else if (shape instanceof Shape.HalfSpace || shape instanceof Shape.HeightField) {
            return none(dimension);
        }
        return of(Facets.of(shape));
    }

    /** Returns these at another density. */
    public MassProperties times(double factor) {
        return new MassProperties(
                factor * volume, center, factor * xx, factor * yy, factor * zz, factor * xy, factor * xz, factor * yz);
    }

    /** Returns these for the shape moved to a pose. */
    public MassProperties at(Pose pose) {
        Frame frame = new Frame().set(pose);
        Vector3 x = frame.unrotate(Vector3.of(1, 0, 0));
        Vector3 y = frame.unrotate(Vector3.of(0, 1, 0));
        Vector3 z = frame.unrotate(Vector3.of(0, 0, 1));
        return new MassProperties(
                volume, pose.apply(center), form(x, x), form(y, y), form(z, z), form(x, y), form(x, z), form(y, z));
    }

    /** Returns those of both shapes together, by the parallel-axis theorem. */
    public MassProperties plus(MassProperties other) {
        double total = volume + other.volume;
        if (volume == 0 || other.volume == 0) {
            return volume == 0 ? other : this;
        }
        Vec apart = other.center.minus(center);
        double reduced = volume * other.volume / total;
        return new MassProperties(
                total,
                center.plus(apart.times(other.volume / total)),
                xx + other.xx + reduced * (square(apart.y()) + square(apart.z())),
                yy + other.yy + reduced * (square(apart.x()) + square(apart.z())),
                zz + other.zz + reduced * (square(apart.x()) + square(apart.y())),
                xy + other.xy - reduced * apart.x() * apart.y(),
                xz + other.xz - reduced * apart.x() * apart.z(),
                yz + other.yz - reduced * apart.y() * apart.z());
    }

    private double form(Vector3 a, Vector3 b) {
        return a.x * (xx * b.x + xy * b.y + xz * b.z)
                + a.y * (xy * b.x + yy * b.y + yz * b.z)
                + a.z * (xz * b.x + yz * b.y + zz * b.z);
    }

    /** From the mean squares of the three coordinates. */
    private static MassProperties symmetric(int dimension, double volume, double x, double y, double z) {
        return new MassProperties(1, Vec.zero(dimension), y + z, x + z, x + y, 0, 0, 0).times(volume);
    }

    private static MassProperties capsule(double radius, double halfHeight, int dimension) {
        boolean flat = dimension == 2;
        double squared = square(radius);
        double shaft = 2 * halfHeight * (flat ? 2 * radius : Math.PI * squared);
        double caps = Math.PI * squared * (flat ? 1 : 4 * radius / 3);
        double capSpread = squared / (dimension + 2);
        double capCentroid = flat ? 4 * radius / (3 * Math.PI) : 3 * radius / 8;
        double volume = shaft + caps;
        double across = (shaft * squared / (dimension + 1) + caps * capSpread) / volume;
        double along =
                (shaft * square(halfHeight) / 3 + caps * (capSpread + halfHeight * (halfHeight + 2 * capCentroid)))
                        / volume;
        return symmetric(dimension, volume, across, along, flat ? 0 : across);
    }

    /**
     * Sums over simplices: the facets of a sheet, or the cones from one vertex to the facets of a solid. Over a simplex
     * of n corners p, the mean of {@code a b} is {@code (Σ a(p) b(p) + Σ a(p) Σ b(p)) / n (n + 1)}.
     */
    private static MassProperties of(Facets facets) {
        int dimension = facets.dimension();
        int n = facets.isSolid() ? dimension + 1 : dimension;
        Vector3 apex = facets.corner(0, 0);
        Vector3 first = new Vector3();
        double[] second = new double[9];
        Vector3 offset = new Vector3();
        Vector3 sum = new Vector3();
        double volume = 0;
        for (int facet = 0; facet < facets.count(); facet++) {
            double height = facets.normal(facet).along(apex, facets.corner(facet, 0));
            double size = facets.size(facet) * (facets.isSolid() ? height / dimension : SHEET_THICKNESS);
            sum.set(0, 0, 0);
            for (int corner = 0; corner < dimension; corner++) {
                sum.add(offset.difference(facets.corner(facet, corner), apex));
                addOuterProduct(second, offset, size / (n * (n + 1)));
            }
            addOuterProduct(second, sum, size / (n * (n + 1)));
            first.addScaled(sum, size / n);
            volume += size;
        }
        addOuterProduct(second, first.scale(1 / volume), -volume);
        return new MassProperties(
                volume,
                first.add(apex).toVec(dimension),
                second[4] + second[8],
                second[0] + second[8],
                second[0] + second[4],
                -second[1],
                -second[2],
                -second[5]);
    }

    private static void addOuterProduct(double[] matrix, Vector3 vector, double factor) {
        for (int i = 0; i < 9; i++) {
            matrix[i] += factor * vector.get(i / 3) * vector.get(i % 3);
        }
    }

    private static double square(double value) {
        return value * value;
    }
}
