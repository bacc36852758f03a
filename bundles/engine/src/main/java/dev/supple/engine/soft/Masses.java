package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Mass;
import dev.supple.api.SoftShape;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Spreads the mass of a soft body over its particles. */
final class Masses {
    /** The kinds of element that can carry a density, the first that a body has taking it. */
    private static final List<ElementKind> CARRIERS =
            List.of(ElementKind.CELL, ElementKind.SURFACE, ElementKind.WIRE, ElementKind.EDGE);

    /** Water in kg/m³, a shirt's fabric in kg/m², a climbing rope in kg/m. */
    private static final double SOLID_DENSITY = 1000;

    private static final double SHEET_DENSITY = 0.2;
    private static final double LINE_DENSITY = 0.1;

    /** The masses, in kg, between which a float holds both a mass and the products that solvers form with its inverse. */
    private static final double LEAST = 1e-15;

    private static final double GREATEST = 1e15;

    private Masses() {}

    static Mass defaultFor(Lattice lattice) {
        if (lattice.count(ElementKind.CELL) > 0) {
            return new Mass.Density(SOLID_DENSITY);
        }
        if (lattice.dimension() == 3 && lattice.count(ElementKind.SURFACE) > 0) {
            return new Mass.Density(SHEET_DENSITY);
        }
        return CARRIERS.stream().anyMatch(kind -> lattice.count(kind) > 0)
                ? new Mass.Density(LINE_DENSITY)
                : new Mass.PerParticle(1);
    }

    static double[] spread(Mass mass, Lattice lattice, SoftShape shape) {
        double[] masses = new double[lattice.particleCount()];
        if (mass instanceof Mass.Total total) {
            Arrays.fill(masses, total.mass() / masses.length);
        } else if (mass instanceof Mass.PerParticle each) {
            Arrays.fill(masses, each.mass());
        } else if (mass instanceof Mass.Density density) {
            spreadBySize(density.density(), lattice, masses);
            evenOutCubes(shape, masses);
        } else {
            List<Double> listed = ((Mass.Listed) mass).masses();
            if (listed.size() != masses.length) {
                throw new IllegalArgumentException(
                        "masses lists " + listed.size() + " values for " + masses.length + " particles");
            }
            Arrays.setAll(masses, listed::get);
        }
        IntStream.range(0, masses.length).forEach(particle -> {
            if (!(masses[particle] >= LEAST && masses[particle] <= GREATEST)) {
                throw new IllegalArgumentException("particle " + particle + " would weigh " + masses[particle]
                        + " kg; a particle must weigh from " + LEAST + " to " + GREATEST + " kg");
            }
        });
        return masses;
    }

    private static void spreadBySize(double density, Lattice lattice, double[] masses) {
        ElementKind kind = carrier(lattice);
        ElementGeometry geometry = ElementGeometry.atRest(lattice);
        int arity = kind.arity(lattice.dimension());
        for (int element = 0; element < lattice.count(kind); element++) {
            double share = density * geometry.measure(kind, element) / arity;
            for (int corner = 0; corner < arity; corner++) {
                masses[lattice.corner(kind, element, corner)] += share;
            }
        }
        // Particles outside the carrying elements, such as a rope sewn to a sheet, weigh what the others do on average.
        double mean = Arrays.stream(masses).filter(mass -> mass > 0).average().orElse(0);
        Arrays.setAll(masses, particle -> masses[particle] > 0 ? masses[particle] : mean);
    }

    /** The cells of a box are cut alternately, which would make every other particle five times as heavy as the next. */
    private static void evenOutCubes(SoftShape shape, double[] masses) {
        if (shape instanceof SoftShape.Placed placed) {
            evenOutCubes(placed.shape(), masses);
        } else if (shape instanceof SoftShape.Box box && masses.length == box.countX() * box.countY() * box.countZ()) {
            double total = Arrays.stream(masses).sum();
            Arrays.setAll(
                    masses,
                    particle -> total
                            * shareOfRow(particle / (box.countY() * box.countZ()), box.countX())
                            * shareOfRow(particle / box.countZ() % box.countY(), box.countY())
                            * shareOfRow(particle % box.countZ(), box.countZ()));
        }
    }

    private static double shareOfRow(int place, int count) {
        return count == 1 ? 1 : (place == 0 || place == count - 1 ? 0.5 : 1) / (count - 1);
    }

    static ElementKind carrier(Lattice lattice) {
        return CARRIERS.stream()
                .filter(carrier -> lattice.count(carrier) > 0)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "a density needs cells, a surface or edges to spread over; give this body a mass instead"));
    }

    /** Reweighs the share of each particle that lies in a region with a density of its own. */
    static double[] withRegions(double[] base, Lattice lattice, MaterialMap materials) {
        if (!materials.hasDensities()) {
            return base;
        }
        ElementKind kind = carrier(lattice);
        ElementGeometry geometry = ElementGeometry.atRest(lattice);
        int arity = kind.arity(lattice.dimension());
        double[] size = new double[base.length];
        double[] plainSize = new double[base.length];
        double[] masses = new double[base.length];
        for (int element = 0; element < lattice.count(kind); element++) {
            double share = geometry.measure(kind, element) / arity;
            OptionalDouble density = materials.density(kind, element);
            for (int corner = 0; corner < arity; corner++) {
                int particle = lattice.corner(kind, element, corner);
                size[particle] += share;
                plainSize[particle] += density.isEmpty() ? share : 0;
                masses[particle] += density.orElse(0) * share;
            }
        }
        Arrays.setAll(masses, p -> size[p] > 0 ? masses[p] + base[p] * plainSize[p] / size[p] : base[p]);
        return masses;
    }
}
