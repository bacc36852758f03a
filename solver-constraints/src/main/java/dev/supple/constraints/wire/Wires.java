package dev.supple.constraints.wire;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Flexure;
import dev.supple.api.spi.Loads;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.ConjugateGradient;
import dev.supple.numerics.sparse.Factorisation;
import dev.supple.numerics.sparse.NodeGraph;
import dev.supple.numerics.sparse.SupernodalCholesky;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The particles and edges of a batch of wires as one linear system in their velocities, in double precision. */
final class Wires {
    /** The node at each local slot. */
    final int[] nodeAt;

    /** Three numbers a node, as in every vector here. */
    final double[] velocity;

    private final BodyBatch batch;
    private final int[] localSlot;
    private final Link[] links;
    private final Bend[] bends;
    private final Elements edges;
    private final boolean limited;
    private final BlockPattern pattern;
    private final Factorisation factor;
    private final double[][] precise;
    private final float[] forces;
    private final double[] position;

    /** The velocities at the end of the last substep. */
    private final double[] previous;

    private final double[] unbalanced;
    private final double[] matrix;
    private final boolean[] held;

    Wires(BodyBatch batch) {
        this.batch = batch;
        edges = batch.elements(ElementKind.EDGE);
        limited = batch.features().contains(Feature.FORCE_LIMITS);
        int each = batch.bodies().get(0).lattice().particleCount();
        int nodes = each * batch.bodies().size();
        localSlot = new int[nodes];
        Arrays.setAll(localSlot, node -> batch.bodies().get(node / each).localSlot(node % each));
        nodeAt = new int[batch.slotCount()];
        for (int node = 0; node < nodes; node++) {
            nodeAt[localSlot[node]] = node;
        }
        position = new double[3 * nodes];
        Arrays.setAll(position, i -> batch.bodies().get(i / 3 / each).lattice().coordinate(i / 3 % each, i % 3));
        NodeGraph graph = graph(nodes);
        pattern = new BlockPattern(graph, batch.dimension(), position);
        factor = ThinFactor.of(graph, pattern).orElseGet(() -> new SupernodalCholesky(pattern));
        links = batch.bodies().stream().flatMap(body -> linksOf(body).stream()).toArray(Link[]::new);
        bends = batch.bodies().stream()
                .flatMap(body -> body.flexures().stream()
                        .map(flexure -> new Bend(flexure, nodesOf(body, flexure), body.lane(), pattern)))
                .toArray(Bend[]::new);
        // A float's rounding of a stiff edge's length would show as noise in its force.
        precise = new double[][] {batch.precisePositions(0), batch.precisePositions(1), batch.precisePositions(2)};
        forces = batch.history("constraints.wire.force", ElementKind.EDGE);
        velocity = new double[3 * nodes];
        previous = new double[3 * nodes];
        unbalanced = new double[3 * nodes];
        matrix = new double[pattern.valueCount()];
        held = new boolean[nodes];
    }

    private NodeGraph graph(int nodes) {
        NodeGraph.Builder graph = new NodeGraph.Builder(nodes);
        for (int edge = 0; edge < edges.count(); edge++) {
            if (edges.active()[edge] > 0) {
                graph.couple(new int[] {nodeAt[edges.corner(0)[edge]], nodeAt[edges.corner(1)[edge]]}, 0, 2);
            }
        }
        batch.bodies().forEach(body -> body.flexures().forEach(flexure -> graph.couple(nodesOf(body, flexure), 0, 3)));
        return graph.build();
    }

    private int[] nodesOf(BatchBody body, Flexure flexure) {
        return IntStream.of(flexure.a(), flexure.middle(), flexure.b())
                .map(particle -> nodeAt[body.localSlot(particle)])
                .toArray();
    }

    private List<Link> linksOf(BatchBody body) {
        Lattice lattice = body.lattice();
        List<Link> found = new ArrayList<>();
        for (int edge = 0; edge < lattice.count(ElementKind.EDGE); edge++) {
            int index = body.elementIndex(ElementKind.EDGE, edge);
            if (index >= 0 && edges.active()[index] > 0) {
                int a = lattice.corner(ElementKind.EDGE, edge, 0);
                int b = lattice.corner(ElementKind.EDGE, edge, 1);
                var spring = new Link.Spring(
                        lattice.position(a).distanceTo(lattice.position(b)),
                        edges.compliance()[index],
                        edges.dampingTime()[index]);
                found.add(new Link(
                        nodeAt[body.localSlot(a)], nodeAt[body.localSlot(b)], index, body.lane(), spring, pattern));
            }
        }
        return found;
    }

    double inverseMassAt(int slot) {
        return batch.particles().inverseMass()[batch.firstSlot() + slot];
    }

    double inverseMassOf(int node) {
        return inverseMassAt(localSlot[node]);
    }

    private double inverseMass(Link link) {
        return inverseMassOf(link.a / 3) + inverseMassOf(link.b / 3);
    }

    /** Gives a link its force, rest length and limits from the engine's arrays. */
    private void load(Link link) {
        int at = link.index;
        link.force = forces[at];
        float slack = edges.tensionOnly()[at] > 0 ? 0 : Float.NEGATIVE_INFINITY;
        link.follow(
                edges.rest()[at],
                limited ? edges.minForce()[at] : slack,
                limited ? edges.maxForce()[at] : Float.POSITIVE_INFINITY);
    }

    /** Returns the substeps a second that would resolve every link's turning and sideways waves. */
    double neededRate() {
        readState();
        double squared = 0;
        for (Link link : links) {
            squared = Math.max(squared, link.neededRateSquared(velocity, inverseMass(link)));
        }
        return Math.sqrt(squared);
    }

    private void readState() {
        readPositions();
        readVelocities();
        for (Link link : links) {
            load(link);
            link.measure(position);
        }
    }

    void prepare(double seconds) {
        for (int node = 0; node < held.length; node++) {
            held[node] = inverseMassAt(localSlot[node]) == 0;
        }
        for (Link link : links) {
            link.prepare(seconds, inverseMass(link));
        }
        for (Bend bend : bends) {
            bend.prepare(seconds, this);
        }
        rememberVelocities();
    }

    void beginSubstep() {
        readPositions();
        for (Link link : links) {
            load(link);
            link.begin(position, previous);
        }
        for (Bend bend : bends) {
            bend.begin();
        }
    }

    private void readPositions() {
        for (int axis = 0; axis < batch.dimension(); axis++) {
            for (int node = 0; node < localSlot.length; node++) {
                position[3 * node + axis] = precise[axis][localSlot[node]];
            }
        }
    }

    void readVelocities() {
        copyVelocities(velocity);
    }

    void rememberVelocities() {
        copyVelocities(previous);
    }

    private void copyVelocities(double[] target) {
        int first = batch.firstSlot();
        for (int axis = 0; axis < batch.dimension(); axis++) {
            float[] source = batch.particles().velocity(axis);
            for (int node = 0; node < localSlot.length; node++) {
                target[3 * node + axis] = source[first + localSlot[node]];
            }
        }
    }

    void writeVelocities() {
        int first = batch.firstSlot();
        for (int axis = 0; axis < batch.dimension(); axis++) {
            float[] target = batch.particles().velocity(axis);
            for (int node = 0; node < localSlot.length; node++) {
                target[first + localSlot[node]] = (float) velocity[3 * node + axis];
            }
        }
        for (Link link : links) {
            forces[link.index] = (float) link.force;
        }
    }

    /** Factors the system, and returns the impulse that the edges still owe each node. */
    double[] unbalancedImpulse() {
        Arrays.fill(matrix, 0);
        Arrays.fill(unbalanced, 0);
        float[] mass = batch.particles().mass();
        for (int node = 0; node < localSlot.length; node++) {
            int block = pattern.diagonal(node);
            matrix[block] = matrix[block + 4] = matrix[block + 8] = mass[batch.firstSlot() + localSlot[node]];
        }
        for (Link link : links) {
            link.addTo(matrix);
            link.exert(velocity, unbalanced);
        }
        for (Bend bend : bends) {
            bend.addTo(matrix);
            bend.owe(position, velocity, unbalanced);
        }
        pattern.hold(held, matrix);
        if (!factor.factor(matrix)) {
            throw new IllegalStateException("the edges of '"
                    + batch.bodies().get(0).name() + "' cannot be solved: its positions or velocities are not finite");
        }
        return unbalanced;
    }

    /** Replaces impulses on the nodes by the change of velocity that they cause. */
    void respond(double[] impulse) {
        for (int node = 0; node < held.length; node++) {
            if (held[node]) {
                Arrays.fill(impulse, 3 * node, 3 * node + 3, 0);
            }
        }
        factor.solve(impulse);
    }

    /** Applies a change of velocity, and has the edges note the impulses that go with it. */
    void accept(double[] change) {
        ConjugateGradient.addScaled(velocity, 1, change, velocity.length);
        for (Link link : links) {
            link.exert(velocity, null);
        }
        for (Bend bend : bends) {
            bend.settle(position, velocity);
        }
    }

    /** Returns whether any edge has found its assumptions wrong. */
    boolean revise() {
        boolean revised = false;
        for (Link link : links) {
            revised |= link.revise(velocity);
        }
        return revised;
    }

    void publish(Loads loads) {
        readState();
        Arrays.fill(unbalanced, 0);
        for (Link link : links) {
            link.addPull(unbalanced);
            loads.force(ElementKind.EDGE)[link.index] += (float) link.force;
            loads.energy()[link.lane] += link.compliance * link.force * link.force / 2;
        }
        for (Bend bend : bends) {
            loads.energy()[bend.lane] += bend.addForces(position, unbalanced);
        }
        for (int i = 0; i < unbalanced.length; i++) {
            loads.particleForce(i % 3)[localSlot[i / 3]] += unbalanced[i];
        }
    }
}
