package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.Fragment;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rest shapes of a body's elements, as flow, drives and the user have left them. Every change reaches the solvers. */
public final class RestShape implements Entity {
    /** The kinds of element that have a rest shape. */
    public static final List<ElementKind> KINDS =
            List.of(ElementKind.EDGE, ElementKind.BEND_EDGE, ElementKind.DIHEDRAL, ElementKind.CELL);

    /** For each cell, row by row, the inverse of its rest edges: now, and as built. Call {@link #set} after a change. */
    public final double[] inverses;

    public final double[] builtInverses;

    /** The rest positions that the user wrote, until anything flows; else null. Never changed, only replaced. */
    public double @Nullable [] written;

    private final SoftState body;

    /** By kind, the length, angle or volume of each element at rest: now, and with no dent. A drive changes both. */
    private final double[][] measures = new double[KINDS.size()][];

    private final double[][] natural = new double[KINDS.size()][];
    private boolean dented;

    RestShape(SoftState body) {
        this.body = body;
        ElementGeometry geometry = body.restGeometry();
        builtInverses = new double[9 * body.lattice().count(ElementKind.CELL)];
        for (ElementKind kind : KINDS) {
            double[] built = new double[body.lattice().count(kind)];
            for (int element = 0; element < built.length; element++) {
                built[element] = geometry.measure(kind, element);
                if (kind == ElementKind.CELL) {
                    geometry.inverseEdges(built[element], builtInverses, 9 * element);
                }
            }
            natural[row(kind)] = built;
            measures[row(kind)] = built.clone();
        }
        inverses = builtInverses.clone();
    }

    private static int row(ElementKind kind) {
        return kind == ElementKind.EDGE ? 0 : kind == ElementKind.BEND_EDGE ? 1 : kind == ElementKind.DIHEDRAL ? 2 : 3;
    }

    public double measure(ElementKind kind, int element) {
        return measures[row(kind)][element];
    }

    /** Returns the measure that an element would have with no dent. */
    public double natural(ElementKind kind, int element) {
        return natural[row(kind)][element];
    }

    /** Returns whether any element may have a permanent set. */
    public boolean isDented() {
        return dented;
    }

    /** Gives an element a new measure for good. */
    public void set(ElementKind kind, int element, double measure) {
        measures[row(kind)][element] = measure;
        dented = true;
        written = null;
        tellSolvers(kind, element);
    }

    /** Notes that the elements have just been given the shapes of these positions. */
    public void write(double[] positions) {
        dented = true;
        written = positions.clone();
    }

    /** Changes the length that an edge has with no dent, and keeps its set in proportion. */
    public void drive(int edge, double length) {
        measures[0][edge] = natural[0][edge] > 0 ? measures[0][edge] / natural[0][edge] * length : length;
        natural[0][edge] = length;
        tellSolvers(ElementKind.EDGE, edge);
    }

    /** Takes out every dent. */
    public void reset() {
        System.arraycopy(builtInverses, 0, inverses, 0, inverses.length);
        for (ElementKind kind : KINDS) {
            for (int element = 0; element < natural[row(kind)].length; element++) {
                set(kind, element, natural(kind, element));
            }
        }
        dented = false;
        written = null;
    }

    private void tellSolvers(ElementKind kind, int element) {
        if (body.pack != null) {
            body.pack.restChanged(this, body.lane, kind, element);
        }
    }

    static boolean limitsForce(Link link) {
        return link.kind() == Link.Kind.CABLE
                || link.kind() == Link.Kind.STRUT
                || Double.isFinite(Math.min(link.maxForce(), link.yieldForce()));
    }

    /** Returns the rest length beyond which a link yields no further under a pull or a push. */
    public double yieldBound(int edge, Link link, boolean pull) {
        return natural[0][edge] * (pull ? 1 + link.maxStretch() : 1 - link.maxSqueeze());
    }

    /** Returns the greatest pull or push of an edge, in N, 0 or above. */
    double forceLimit(int edge, boolean pull) {
        Link link = body.linkAt(edge);
        if ((!pull && body.spec().tensionOnly())
                || (link != null && link.kind() == (pull ? Link.Kind.STRUT : Link.Kind.CABLE))) {
            return 0;
        }
        if (link == null) {
            return Double.POSITIVE_INFINITY;
        }
        double room = (yieldBound(edge, link, pull) - measures[0][edge]) * (pull ? 1 : -1);
        return room > 1e-9 * natural[0][edge] ? Math.min(link.maxForce(), link.yieldForce()) : link.maxForce();
    }

    /** Takes over the shapes of a piece's elements from before a tear. */
    void inherit(RestShape old, Fragment fragment) {
        dented = old.dented;
        Lattice resting = body.heritage().restPositions();
        written = old.written == null || resting == null ? null : resting.positions();
        for (ElementKind kind : KINDS) {
            int[] sources = fragment.sources(kind);
            Arrays.setAll(measures[row(kind)], element -> old.measure(kind, sources[element]));
            Arrays.setAll(natural[row(kind)], element -> old.natural(kind, sources[element]));
        }
        int[] cells = fragment.sources(ElementKind.CELL);
        Arrays.setAll(inverses, entry -> old.inverses[9 * cells[entry / 9] + entry % 9]);
    }

    void transfer(StateArchive archive) {
        dented = archive.value(dented);
        written = archive.optional(written);
        for (double[] row : measures) {
            archive.array(row, row.length);
        }
        archive.array(natural[0], natural[0].length);
        archive.array(inverses, inverses.length);
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(body);
    }

    private record Saved(SoftState body) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new RestShape(body);
        }
    }
}
