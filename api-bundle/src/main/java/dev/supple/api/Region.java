package dev.supple.api;

import java.util.Arrays;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** A choice of a soft body's particles. It is made once, where it is used; the particles then stay chosen. */
@ProviderType
public sealed interface Region {
    /** Which positions of the particles a region looks at. */
    enum Space {
        /** Where they are now. */
        WORLD,
        /** Where the body's lattice has them: as it was added, whatever has happened since. */
        REST
    }

    /** Returns these particles. */
    static Region of(int... particles) {
        return new Listed(Arrays.stream(particles).boxed().toList());
    }

    /** Returns the particles that are now in a box, given by two opposite corners. */
    static Box box(Vec min, Vec max) {
        return new Box(new Bounds(min, max), Space.WORLD);
    }

    /** Returns the particle that is now nearest to a point. */
    static Nearest nearest(Vec point) {
        return nearest(point, 1);
    }

    /** Returns so many particles, those now nearest to a point. */
    static Nearest nearest(Vec point, int count) {
        return new Nearest(point, count, Space.WORLD);
    }

    /** Particles by their indices. */
    record Listed(List<Integer> particles) implements Region {
        /** Copies the list. */
        public Listed {
            particles = List.copyOf(particles);
        }
    }

    /** The particles inside a box or on its boundary. */
    record Box(Bounds bounds, Space space) implements Region {
        /** Returns the same box in rest space. */
        public Box atRest() {
            return new Box(bounds, Space.REST);
        }
    }

    /** The particles nearest to a point, or all if there are fewer. Of two equally near, the lower index comes first. */
    record Nearest(Vec point, int count, Space space) implements Region {
        /** Refuses a count below 1. */
        public Nearest {
            Checks.atLeast("count", count, 1);
        }

        /** Returns the same choice in rest space. */
        public Nearest atRest() {
            return new Nearest(point, count, Space.REST);
        }
    }
}
