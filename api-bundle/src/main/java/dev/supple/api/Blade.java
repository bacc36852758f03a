package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/** What cuts a soft body, in world space: a whole {@link Plane}, or a part of one. */
@ProviderType
public sealed interface Blade permits Plane, Blade.Segment, Blade.Triangle {
    /** Returns the plane in which it lies. */
    Plane plane();

    /** A blade in a 2D world. */
    record Segment(Vec a, Vec b) implements Blade {
        /** Refuses a segment of no length. */
        public Segment {
            Checks.sameDimension("a segment that cuts (in 3D use a triangle)", a.dimension(), 2);
            Checks.positive("the length of a blade", a.distanceTo(b));
        }

        @Override
        public Plane plane() {
            return new Plane(a, Vec.of(a.y() - b.y(), b.x() - a.x()));
        }
    }

    /** A blade in a 3D world. */
    record Triangle(Vec a, Vec b, Vec c) implements Blade {
        /** Refuses a triangle of no area. */
        public Triangle {
            Checks.sameDimension("a triangle that cuts (in 2D use a segment)", a.dimension(), 3);
            Checks.positive("the area of a blade", b.minus(a).cross(c.minus(a)).length());
        }

        @Override
        public Plane plane() {
            return new Plane(a, b.minus(a).cross(c.minus(a)));
        }
    }
}
