package dev.supple.fem.elements;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.NodeGraph;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Elements that resist a change in one measure: edges, bending edges, dihedrals or volume cells. Their stiffness is that
 * along the measure's gradient, and for edges also that of a taut string against sideways motion.
 */
final class Springs implements Potential {
    /** The square of the angular frequency that stands for the stiffest setting; any higher costs precision. */
    static final double STIFFEST = 4e10;

    private final ElementKind kind;
    private final Elements elements;
    private final boolean limited;
    private final int arity;
    private final int count;
    private final int[] index;
    private final int[] nodes;
    private final Measures measures = new Measures();
    private final double[] latticeMeasures;
    private final double[] stiffnesses;
    private final double[] rests;
    private final double[] startStretches;
    private final double[] gradients;
    private final double[] stretches;
    private final double[] forces;
    /** The forces that the last linear step foresaw; see {@link Tangent}. */
    private final double[] predictedForces;
    /** History: the forces of the last substep. */
    private final double[] lastForces;

    private final boolean[] yields;
    private final double[] along;
    private final double[] across;
    private final double[] offset = new double[3];
    private double inverseStep;
    private double storedEnergy;
    private boolean justBegun;

    Springs(ElementKind kind, BodyBatch batch, Nodes state, History history) {
        this.kind = kind;
        BatchBody body = batch.bodies().get(0);
        elements = batch.elements(kind);
        limited = kind == ElementKind.EDGE && batch.features().contains(Feature.FORCE_LIMITS);
        arity = elements.arity();
        int[] live = IntStream.range(0, body.lattice().count(kind))
                .filter(e -> body.elementIndex(kind, e) >= 0 && elements.active()[body.elementIndex(kind, e)] != 0)
                .toArray();
        count = live.length;
        index = Arrays.stream(live).map(e -> body.elementIndex(kind, e)).toArray();
        nodes = new int[arity * count];
        Arrays.setAll(nodes, i -> body.lattice().corner(kind, live[i / arity], i % arity));
        gradients = new double[3 * nodes.length];
        latticeMeasures = new double[count];
        stiffnesses = new double[count];
        for (int e = 0; e < count; e++) {
            latticeMeasures[e] = measure(e, state.restPositions);
            double mobility = 0;
            for (int corner = arity * e; corner < arity * (e + 1); corner++) {
                mobility += Matrices.dot(gradients, 3 * corner, gradients, 3 * corner) / state.masses[nodes[corner]];
            }
            double compliance = elements.compliance()[index[e]];
            stiffnesses[e] = compliance > 0 ? 1 / compliance : mobility > 0 ? STIFFEST / mobility : 0;
        }
        rests = new double[count];
        startStretches = new double[count];
        stretches = new double[count];
        forces = new double[count];
        predictedForces = new double[count];
        yields = new boolean[count];
        along = new double[count];
        across = new double[count];
        lastForces = history.array("forces of " + kind, count);
    }

    private double measure(int e, double[] x) {
        if (arity == 2) {
            return Measures.length(nodes, 2 * e, x, gradients);
        }
        return kind == ElementKind.CELL
                ? measures.volume(nodes, arity * e, arity, x, gradients)
                : measures.angle(nodes, 4 * e, x, gradients);
    }

    private double stretch(int e, double[] x) {
        double stretch = measure(e, x) - rests[e];
        return kind == ElementKind.DIHEDRAL ? stretch - 2 * Math.PI * Math.rint(stretch / (2 * Math.PI)) : stretch;
    }

    private double least(int e) {
        if (limited) {
            return elements.minForce()[index[e]];
        }
        return kind == ElementKind.EDGE && elements.tensionOnly()[index[e]] != 0 ? 0 : Double.NEGATIVE_INFINITY;
    }

    private double greatest(int e) {
        return limited ? elements.maxForce()[index[e]] : Double.POSITIVE_INFINITY;
    }

    private double withinLimits(int e, double force) {
        return Math.max(least(e), Math.min(greatest(e), force));
    }

    /** Returns the part of a stretch that is elastic. */
    private double elastic(int e, double stretch) {
        return stiffnesses[e] > 0 ? withinLimits(e, stiffnesses[e] * stretch) / stiffnesses[e] : 0;
    }

    /** Returns the energy stored at a stretch. Beyond a limit it is that of a constant force. */
    private double energy(int e, double stretch) {
        double elastic = elastic(e, stretch);
        return stiffnesses[e] * elastic * (stretch - 0.5 * elastic);
    }

    private double damping(int e) {
        return elements.dampingTime()[index[e]] * inverseStep;
    }

    @Override
    public void couple(NodeGraph.Builder graph) {
        for (int e = 0; e < count; e++) {
            graph.couple(nodes, arity * e, arity * (e + 1));
        }
    }

    @Override
    public void begin(double[] x, double h) {
        inverseStep = 1 / h;
        storedEnergy = 0;
        for (int e = 0; e < count; e++) {
            // The lattice has the same rest measure in double precision, until something changes it.
            float rest = elements.rest()[index[e]];
            rests[e] = Math.abs(rest - latticeMeasures[e]) <= 2 * Math.ulp(rest) ? latticeMeasures[e] : rest;
            double stretch = stretch(e, x);
            startStretches[e] = elastic(e, stretch);
            storedEnergy += energy(e, stretch);
            predictedForces[e] = lastForces[e];
        }
        justBegun = true;
    }

    @Override
    public double evaluate(double[] x, double[] gradient) {
        return evaluate(x, gradient, false);
    }

    @Override
    public double evaluateCatching(double[] x, double[] gradient) {
        return evaluate(x, gradient, limited);
    }

    private double evaluate(double[] x, double[] gradient, boolean catching) {
        storedEnergy = 0;
        double energy = 0;
        for (int e = 0; e < count; e++) {
            if (arity == 2 && !justBegun) {
                Matrices.difference(x, 3 * nodes[2 * e], 3 * nodes[2 * e + 1], offset, 0);
                predictedForces[e] =
                        withinLimits(e, force(e, Matrices.dot(offset, 0, gradients, 6 * e + 3) - rests[e]));
            }
            stretches[e] = stretch(e, x);
            double unlimited = force(e, stretches[e]);
            double force = withinLimits(e, unlimited);
            boolean caught = catching && yields[e] && force != unlimited && force != forces[e];
            forces[e] = caught ? unlimited : force;
            yields[e] = forces[e] != unlimited;
            storedEnergy += energy(e, stretches[e]);
            energy += force == 0 ? 0 : force * (unlimited - 0.5 * force) / (stiffnesses[e] * (1 + damping(e)));
            push(e, forces[e], gradient);
        }
        justBegun = false;
        return energy;
    }

    private double force(int e, double stretch) {
        return stiffnesses[e] * (stretch + damping(e) * (stretch - startStretches[e]));
    }

    private void push(int e, double force, double[] target) {
        for (int corner = arity * e; corner < arity * (e + 1); corner++) {
            Matrices.addScaled(target, 3 * nodes[corner], force, gradients, 3 * corner);
        }
    }

    @Override
    public double storedEnergy() {
        return storedEnergy;
    }

    @Override
    public long yielding() {
        long yielding = 0;
        for (int e = 0; e < count; e++) {
            yielding = yields[e] ? History.mix(yielding, e + 1) : yielding;
        }
        return yielding;
    }

    @Override
    public void linearise(Tangent tangent) {
        for (int e = 0; e < count; e++) {
            double stiffness = stiffnesses[e] * (1 + damping(e));
            if (arity == 2) {
                double tension = tangent == Tangent.CAUTIOUS ? forces[e] : predictedForces[e];
                double length = stretches[e] + rests[e];
                double sideways = rests[e] > 0 && length > 0 ? Math.min(tension / length, stiffness) : stiffness;
                across[e] = tangent == Tangent.EXACT ? sideways : Math.max(sideways, 0);
            }
            along[e] = (yields[e] ? 0 : stiffness) - across[e];
        }
    }

    @Override
    public void multiply(double[] vector, double[] product) {
        for (int e = 0; e < count; e++) {
            double rate = 0;
            for (int corner = arity * e; corner < arity * (e + 1); corner++) {
                rate += Matrices.dot(gradients, 3 * corner, vector, 3 * nodes[corner]);
            }
            push(e, along[e] * rate, product);
            if (arity == 2) {
                Matrices.difference(vector, 3 * nodes[2 * e], 3 * nodes[2 * e + 1], offset, 0);
                Matrices.addScaled(product, 3 * nodes[2 * e], -across[e], offset, 0);
                Matrices.addScaled(product, 3 * nodes[2 * e + 1], across[e], offset, 0);
            }
        }
    }

    @Override
    public void assemble(BlockPattern pattern, double[] values) {
        for (int e = 0; e < count; e++) {
            for (int row = arity * e; row < arity * (e + 1); row++) {
                for (int column = arity * e; column < arity * (e + 1); column++) {
                    if (pattern.stores(nodes[row], nodes[column])) {
                        int block = pattern.offset(nodes[row], nodes[column]);
                        Matrices.addOuter(values, block, along[e], gradients, 3 * row, gradients, 3 * column);
                        for (int axis = 0; axis < 3; axis++) {
                            values[block + 4 * axis] += row == column ? across[e] : -across[e];
                        }
                    }
                }
            }
        }
    }

    @Override
    public void addNodeStiffness(double[] stiffness) {
        for (int corner = 0; corner < nodes.length; corner++) {
            int e = corner / arity;
            stiffness[nodes[corner]] +=
                    stiffnesses[e] * (1 + damping(e)) * Matrices.dot(gradients, 3 * corner, gradients, 3 * corner);
        }
    }

    @Override
    public void commit() {
        System.arraycopy(arity == 2 ? predictedForces : forces, 0, lastForces, 0, count);
    }

    @Override
    public void publish(Loads loads, boolean stepped) {
        for (int e = 0; e < count; e++) {
            float force = (float) (stepped ? lastForces[e] : forces[e]);
            if (kind != ElementKind.CELL) {
                loads.force(kind)[index[e]] += force;
            }
            for (int axis = 0; kind == ElementKind.CELL && axis < arity - 1; axis++) {
                loads.stress(axis)[index[e]] += force;
            }
        }
    }
}
