package dev.supple.constraints.wire;

import dev.supple.numerics.sparse.BlockPattern;
import org.jspecify.annotations.Nullable;

/**
 * One edge of a wire within a substep. It pulls along its direction at the start of the substep, which neither gains nor
 * loses energy in a swing, with the force {@code k (stretch + (θ h + τ) rate)}.
 *
 * <p>A taut edge also acts across itself, as a spring of stiffness tension / length. Where that spring is too stiff for
 * the substep, the excess is taken implicitly, which damps the short waves and hardly touches the long ones.
 */
final class Link {
    /** The cap on h² k w: an edge then yields a billionth of what free motion would, and doubles keep seven digits. */
    private static final double STIFFEST = 1e9;

    /** The h² (tension / length) w up to which the sideways spring is explicit. It would be unstable above 2. */
    private static final double EXPLICIT = 0.1;

    /** The h² (tension / length) w up to which contacts, which see only a particle's own mass, still converge. */
    private static final double RESOLVED = 0.5;

    /** The error, as a share of its length, that is left to the next substep. */
    private static final double TOLERATED_STRAIN = 1e-3;

    /** The first entries of its two nodes in a vector. */
    final int a;

    final int b;

    /** Its place among the batch's edges. */
    final int index;

    final int lane;
    final double compliance;

    /** The force along it, positive in tension, in N. */
    double force;

    private final double builtLength;
    private final double dampingTime;
    private final int blockA;
    private final int blockB;
    private final int blockBetween;

    private double restLength;
    private double least;
    private double greatest;
    private double inverseMass;
    private double seconds;
    private double stiffness;
    private double lookAhead;
    private double length;
    private double x;
    private double y;
    private double z;

    /** What its turning adds to its length over the substep. */
    private double swing;

    /** The limit at which it gives way, in N, or NaN while it holds. */
    private double limit;

    private double steadiedTension;

    /** The excess of the sideways spring times h², in kg. */
    private double excess;

    /** The impulse that it has put on its first node in this substep. */
    private double givenX;

    private double givenY;
    private double givenZ;

    /** What an edge is made of. */
    record Spring(double restLength, double compliance, double dampingTime) {}

    Link(int nodeA, int nodeB, int index, int lane, Spring spring, BlockPattern pattern) {
        a = 3 * nodeA;
        b = 3 * nodeB;
        this.index = index;
        this.lane = lane;
        builtLength = spring.restLength;
        restLength = builtLength;
        compliance = spring.compliance;
        dampingTime = spring.dampingTime;
        blockA = pattern.diagonal(nodeA);
        blockB = pattern.diagonal(nodeB);
        blockBetween = pattern.stores(nodeA, nodeB) ? pattern.offset(nodeA, nodeB) : pattern.offset(nodeB, nodeA);
    }

    /** Starts a step; {@code ownInverseMass} is the sum over its free ends. */
    void prepare(double h, double ownInverseMass) {
        seconds = h;
        inverseMass = ownInverseMass;
        stiffness = inverseMass > 0
                ? 1 / Math.max(compliance, h * h * inverseMass / STIFFEST)
                : compliance > 0 ? 1 / compliance : 0;
        // θ rises from 0, which adds no damping to a spring that the substep resolves, to 1, which is stable at any
        // stiffness.
        double phase = h * h * stiffness * inverseMass;
        lookAhead = dampingTime + h * phase / (1 + phase);
    }

    /** Takes its length and direction from the positions. */
    void measure(double[] position) {
        double dx = position[b] - position[a];
        double dy = position[b + 1] - position[a + 1];
        double dz = position[b + 2] - position[a + 2];
        length = Math.sqrt(dx * dx + dy * dy + dz * dz);
        double scale = length > 0 ? 1 / length : 0;
        x = dx * scale;
        y = dy * scale;
        z = dz * scale;
    }

    /** Takes its rest length and its limits of force as the engine now has them. */
    void follow(float rest, float leastForce, float greatestForce) {
        restLength = rest == (float) builtLength ? builtLength : rest;
        least = leastForce;
        greatest = greatestForce;
    }

    private double limitAt(double wanted) {
        return wanted <= least ? least : wanted >= greatest ? greatest : Double.NaN;
    }

    private boolean holds() {
        return Double.isNaN(limit);
    }

    /** Starts a substep, assuming that it turns and pulls as in the last. */
    void begin(double[] position, double[] previous) {
        measure(position);
        swing = swingAt(previous);
        limit = limitAt(force);
        steadyFor(force);
        givenX = 0;
        givenY = 0;
        givenZ = 0;
    }

    private double span() {
        return Math.max(length, 0.1 * restLength) + Double.MIN_NORMAL;
    }

    private double along(double[] velocity) {
        return x * (velocity[b] - velocity[a])
                + y * (velocity[b + 1] - velocity[a + 1])
                + z * (velocity[b + 2] - velocity[a + 2]);
    }

    private double sidewaysSquared(double[] velocity) {
        double ux = velocity[b] - velocity[a];
        double uy = velocity[b + 1] - velocity[a + 1];
        double uz = velocity[b + 2] - velocity[a + 2];
        double rate = along(velocity);
        return Math.max(0, ux * ux + uy * uy + uz * uz - rate * rate);
    }

    /** The cap, half a radian's worth, keeps a link that whips round from asking for more than its length can give. */
    private double swingAt(double[] velocity) {
        return Math.min(seconds * seconds * sidewaysSquared(velocity) / (2 * span()), span() / 8);
    }

    private void steadyFor(double tension) {
        steadiedTension = Math.abs(tension);
        excess = inverseMass > 0
                ? Math.max(0, seconds * seconds * steadiedTension / span() - EXPLICIT / inverseMass)
                : 0;
    }

    private double springForce(double[] velocity) {
        double stretch = length - restLength + swing * Math.min(1, lookAhead / seconds);
        return stiffness * (stretch + lookAhead * along(velocity));
    }

    /** Checks what it assumed against the solved velocities, and returns whether it changed its mind enough to solve again. */
    boolean revise(double[] velocity) {
        double before = limit;
        limit = limitAt(springForce(velocity));
        // From one limit it first tries holding; a stiff edge would otherwise flip between the two for ever.
        limit = Double.isNaN(before) || limit == before ? limit : Double.NaN;
        double turned = swingAt(velocity);
        boolean jerked = seconds * seconds * (Math.abs(force) - 2 * steadiedTension) * inverseMass > RESOLVED * span();
        boolean whipped = holds() && Math.abs(turned - swing) > TOLERATED_STRAIN * span();
        swing = turned;
        steadyFor(Math.max(steadiedTension, Math.abs(force)));
        return Double.compare(limit, before) != 0 || jerked || whipped;
    }

    /** Adds the derivative of its impulse with respect to the velocities. */
    void addTo(double[] matrix) {
        double across = excess;
        double axial = (holds() ? seconds * stiffness * lookAhead : 0) - across;
        add(matrix, 0, 0, axial * x * x + across);
        add(matrix, 4, 4, axial * y * y + across);
        add(matrix, 8, 8, axial * z * z + across);
        add(matrix, 1, 3, axial * x * y);
        add(matrix, 2, 6, axial * x * z);
        add(matrix, 5, 7, axial * y * z);
    }

    private void add(double[] matrix, int entry, int mirror, double value) {
        matrix[blockA + mirror] = matrix[blockA + entry] += value;
        matrix[blockB + mirror] = matrix[blockB + entry] += value;
        matrix[blockBetween + mirror] = matrix[blockBetween + entry] -= value;
    }

    /**
     * Works out its impulse at these velocities, and adds what it has not yet given of that to {@code unbalanced}; with null
     * there, it takes the impulse as given.
     */
    void exert(double[] velocity, double @Nullable [] unbalanced) {
        force = holds() ? springForce(velocity) : limit;
        double px = excess * (velocity[b] - velocity[a]);
        double py = excess * (velocity[b + 1] - velocity[a + 1]);
        double pz = excess * (velocity[b + 2] - velocity[a + 2]);
        double axial = seconds * force - (x * px + y * py + z * pz);
        px += axial * x;
        py += axial * y;
        pz += axial * z;
        if (unbalanced == null) {
            givenX = px;
            givenY = py;
            givenZ = pz;
        } else {
            spread(unbalanced, px - givenX, py - givenY, pz - givenZ);
        }
    }

    /** Adds its pull, as of the last {@link #measure}, to the forces on its nodes. */
    void addPull(double[] forces) {
        spread(forces, force * x, force * y, force * z);
    }

    private void spread(double[] vector, double onX, double onY, double onZ) {
        vector[a] += onX;
        vector[a + 1] += onY;
        vector[a + 2] += onZ;
        vector[b] -= onX;
        vector[b + 1] -= onY;
        vector[b + 2] -= onZ;
    }

    /** Returns the square of the substeps a second at which it is resolved and turns under a tenth of a radian. */
    double neededRateSquared(double[] velocity, double ownInverseMass) {
        double turning = 100 * sidewaysSquared(velocity) / (span() * span());
        return Math.max(turning, Math.abs(force) * ownInverseMass / (RESOLVED * span()));
    }
}
