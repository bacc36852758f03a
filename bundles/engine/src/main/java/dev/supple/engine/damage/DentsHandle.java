package dev.supple.engine.damage;

import dev.supple.api.Dents;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.engine.soft.ElementGeometry;
import dev.supple.engine.soft.RestShape;
import dev.supple.engine.soft.SoftState;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The permanent deformation of a soft body as its user sees it. */
public final class DentsHandle implements Dents {
    /** How much more a pinned particle counts than a free one when a repaired body is put in place. */
    private static final double PINNED_WEIGHT = 1e9;

    private final SoftState body;
    private final int dimension;
    private final PlasticFlow flow;

    public DentsHandle(SoftState body) {
        this.body = body;
        dimension = body.world.dimension;
        flow = new PlasticFlow(dimension);
    }

    @Override
    public double depth() {
        double[] rested = restPositions();
        double[] built = body.lattice().positions();
        double[] laidOver = Overlay.place(rested, built, masses(), dimension);
        Lattice dented = Lattice.of(dimension, laidOver);
        return Arrays.equals(rested, built)
                ? 0
                : IntStream.range(0, dented.particleCount())
                        .mapToDouble(particle -> dented.position(particle)
                                .distanceTo(body.lattice().position(particle)))
                        .max()
                        .orElse(0);
    }

    private double[] masses() {
        return IntStream.range(0, body.slots().length).mapToDouble(body::mass).toArray();
    }

    @Override
    public double permanentStrain(ElementKind kind, int element) {
        body.requireLive();
        SoftState.requireIndex(kind.toString(), element, body.lattice().count(kind));
        RestShape rest = body.rest;
        if (rest == null || !RestShape.KINDS.contains(kind)) {
            return 0;
        }
        if (kind == ElementKind.CELL) {
            int at = 9 * element;
            return Arrays.equals(rest.inverses, at, at + 9, rest.builtInverses, at, at + 9)
                    ? 0
                    : flow.permanentStrain(rest, element);
        }
        double set = rest.measure(kind, element) - rest.natural(kind, element);
        return kind == ElementKind.DIHEDRAL || rest.natural(kind, element) == 0
                ? set
                : set / rest.natural(kind, element);
    }

    @Override
    public double[] restPositions() {
        body.requireLive();
        RestShape rest = body.rest;
        if (rest == null || !rest.isDented()) {
            return body.lattice().positions();
        }
        if (rest.written != null) {
            return rest.written.clone();
        }
        return Overlay.place(
                new Relaxation(body, rest, flow).solve(), body.lattice().positions(), masses(), dimension);
    }

    @Override
    public void setRestPositions(double[] positions) {
        body.requireLive();
        Lattice built = body.lattice();
        if (positions.length != dimension * built.particleCount()) {
            throw new IllegalArgumentException("body '" + body.name + "' needs " + dimension * built.particleCount()
                    + " numbers, but " + positions.length + " were given");
        }
        if (Arrays.equals(positions, built.positions())) {
            reset();
            return;
        }
        if (Arrays.equals(positions, restPositions())) {
            // Elements that flowed apart have more in them than positions can say.
            return;
        }
        Lattice shaped = Lattice.of(dimension, positions);
        for (ElementKind kind : RestShape.KINDS) {
            shaped = shaped.with(kind, built.elements(kind));
        }
        ElementGeometry geometry = ElementGeometry.atRest(shaped);
        for (int cell = 0; cell < built.count(ElementKind.CELL); cell++) {
            if (!(geometry.measure(ElementKind.CELL, cell)
                    > 1e-3 * body.restGeometry().measure(ElementKind.CELL, cell))) {
                throw new IllegalArgumentException(
                        "these rest positions would flatten or invert cell " + cell + " of body '" + body.name + "'");
            }
        }
        body.beginChange();
        RestShape rest = body.restAt(Lattice.of(dimension, positions));
        reshape(rest, geometry);
        rest.write(positions);
        body.world.packs.positionsChanged();
    }

    private void reshape(RestShape rest, ElementGeometry geometry) {
        for (ElementKind kind : RestShape.KINDS) {
            for (int element = 0; element < body.lattice().count(kind); element++) {
                double measure = geometry.measure(kind, element);
                if (kind == ElementKind.CELL) {
                    geometry.inverseEdges(measure, rest.inverses, 9 * element);
                }
                rest.set(kind, element, measure);
            }
        }
    }

    @Override
    public void reset() {
        body.beginChange();
        if (body.heritage().restPositions() != null) {
            body.restAt(null);
        }
        if (body.rest != null) {
            body.rest.reset();
            body.world.packs.positionsChanged();
        }
    }

    @Override
    public void repair() {
        reset();
        double[] now = body.handle().positions();
        double[] weights = masses();
        Arrays.setAll(weights, particle -> weights[particle] * (body.pins().isFixed(particle) ? PINNED_WEIGHT : 1));
        double[] placed = Overlay.place(body.lattice().positions(), now, weights, dimension);
        body.world.disturb(body);
        for (int i = 0; i < placed.length; i++) {
            if (!body.pins().isFixed(i / dimension)) {
                body.setCoordinate(i / dimension, i % dimension, placed[i]);
            }
        }
        body.fit().dampDeformation(0);
        body.world.packs.positionsChanged();
    }
}
