package dev.supple.engine.contact;

import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.ContactList;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.state.StateArchive;
import dev.supple.numerics.shape.Vector3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two sides that are near each other, or a soft one and itself. If just one is soft it is the first. Pairs are reused. */
final class Pair {
    /** Things touch once they press on each other or are this near, in metres, and part at {@link #PARTING_GAP}. */
    static final float TOUCHING_GAP = 5e-4f;

    private static final float PARTING_GAP = 2e-3f;

    /** How far a load may press a contact in: these shares of its skin as a rule and between closed bodies; between rigid bodies, so many metres. */
    private static final double SINKING_SHARE = 0.3;

    private static final double SOFT_SINKING_SHARE = 0.5;

    private static final double RIGID_SINKING = 0.004;

    /** How fast {@link #loadRate} falls, in 1/s, when it is somewhat too high and when it is far too high. */
    private static final double LOAD_FADING = 0.5;

    private static final double AFTER_IMPACT_FADING = 8;

    Side first;
    Side second;
    final PointList points = new PointList();

    /** The mean force on the first in the last step that solved the pair, in N; within a step, the impulse so far. */
    final Vector3 force = new Vector3();

    boolean touching;

    final TangleRecord tangle = new TangleRecord();

    /** The substeps a second that the load on its contacts asks for. */
    double loadRate;

    /** How much of their skins two pieces of one body may still overlap by, in metres; NaN until they first meet. */
    double sharedSkin;

    // The rest is derived anew in each step.
    long foundInStep = -1;
    double friction;
    double restitution;
    boolean sensor;
    boolean firstResponds;
    boolean secondResponds;
    boolean usesPlanes;

    /** Whether an implicit solver takes its rows. */
    boolean exported;

    /** Whether that solver sees the whole of both sides, which it does not of another soft body. */
    boolean solvedExactly;

    /** The next pair of its group that the same pack solves. */
    @Nullable
    Pair nextExported;

    /** The substep before which its contacts were found, and how far its sides have moved against each other since. */
    int firstSubstep;

    double travel;
    boolean stale;
    boolean late;

    /** The pool that has borrowed its rows, and the number of the first among all there. */
    @Nullable
    SoftPool pool;

    int firstPooledRow;

    private @Nullable PairSolver solver;
    private double load;
    private double bearing;

    Pair(Side first, Side second) {
        this.first = first;
        this.second = second;
    }

    /** Starts over as another pair. */
    Pair reset(Side first, Side second) {
        this.first = first;
        this.second = second;
        points.clear();
        force.set(0, 0, 0);
        touching = false;
        tangle.clear();
        loadRate = 0;
        sharedSkin = Double.NaN;
        foundInStep = -1;
        return this;
    }

    void wakeIfTouching() {
        if (!sensor && points.count > 0) {
            wake();
        }
    }

    void forgetForces() {
        points.clear();
        points.leeway = 0;
        force.set(0, 0, 0);
        loadRate = 0;
    }

    /** Returns what pairs are sorted by, while both sides are present. */
    long key() {
        return keyOf(first.index, second.index);
    }

    static long keyOf(int oneIndex, int otherIndex) {
        return (long) Math.min(oneIndex, otherIndex) << 32 | Math.max(oneIndex, otherIndex);
    }

    /** Derives how the two act on each other. */
    void combine() {
        friction = 0.5 * (first.surface.friction() + second.surface.friction());
        restitution = 0.5 * (first.surface.restitution() + second.surface.restitution());
        sensor = first.sensor || second.sensor;
        firstResponds = responds(first, second);
        secondResponds = responds(second, first);
    }

    private static boolean responds(Side side, Side other) {
        return side.body.isDynamic() && (side.dominance <= other.dominance || !other.body.isDynamic());
    }

    /** Chooses how to solve it, once its bodies have their packs. */
    void chooseSolver(ParticleStore particles, int dimension) {
        exported = (firstResponds && wantsRows(first)) || (secondResponds && wantsRows(second));
        solvedExactly =
                exported && (first == second || second instanceof RigidSide || !firstResponds || !secondResponds);
        usesPlanes = first instanceof SoftSide
                && !hasSkin()
                && second instanceof RigidSide
                && !second.body.isDynamic()
                && !exported
                && restitution == 0;
        if (second instanceof SoftSide ? !(solver instanceof SoftPairSolver) : !(solver instanceof RigidPairSolver)) {
            solver = second instanceof SoftSide
                    ? new SoftPairSolver(particles)
                    : new RigidPairSolver(particles, dimension);
        }
    }

    boolean hasSkin() {
        return first instanceof SkinSide || second instanceof SkinSide;
    }

    static boolean wantsRows(Side side) {
        return side instanceof SoftSide soft && soft.state.pack().wantedRows() == CohesionSolver.Rows.ALL;
    }

    /** Returns whether its particles should get their warm start only after their elements have been swept. */
    boolean startsLate() {
        return !exported && (sweepsCold(first) || sweepsCold(second));
    }

    private static boolean sweepsCold(Side side) {
        if (side instanceof SoftSide soft && soft.body.isSimulated()) {
            for (CohesionSolver cohesion : soft.state.pack().solvers()) {
                if (cohesion.sweepsCold()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the implicit pack that solves it: the first in turn, so that the other spreads the impulses through its body. */
    Pack solvedBy() {
        boolean byFirst = firstResponds && wantsRows(first);
        boolean bySecond = secondResponds && wantsRows(second);
        return byFirst && !(bySecond && turnOf(second) < turnOf(first)) ? packOf(first) : packOf(second);
    }

    private static int turnOf(Side side) {
        return side.body.group == null ? Integer.MAX_VALUE : packOf(side).firstNode;
    }

    private static Pack packOf(Side side) {
        return ((SoftSide) side).state.pack();
    }

    /** Returns whether it is between two bodies that both have implicit solvers. */
    boolean joinsImplicitBodies() {
        return first != second && firstResponds && secondResponds && wantsRows(first) && wantsRows(second);
    }

    PairSolver solver() {
        return Objects.requireNonNull(solver);
    }

    /** Returns whether the two may push each other within a step. One with itself may speed up at any time. */
    boolean isSolved(double stepSeconds) {
        return !sensor && (points.count > 0 || points.speed * stepSeconds > points.range || first == second);
    }

    /** Returns whether its contacts name particles as their bodies now number them. */
    @SuppressWarnings("ReferenceEquality")
    boolean isNumberedRight() {
        return !(first instanceof SoftSide a && a.numbering != a.state.lattice())
                && !(second instanceof SoftSide b && b.numbering != b.state.lattice());
    }

    /** Sets {@code target} to where in the world a contact is: for a soft first side, among its particles' centres. */
    void locate(int contact, Vector3 target) {
        if (first instanceof SoftSide soft) {
            target.set(soft.origin(0), soft.origin(1), soft.origin(2));
            for (int term = 0; term < ContactList.MAX_TERMS; term++) {
                double weight = points.weight(contact, term);
                if (weight > 0) {
                    soft.addPosition(points.particle(contact, term), weight, target);
                }
            }
        } else {
            target.load(points.points, contact);
        }
    }

    /**
     * Widens the gaps of freshly found contacts between the pieces of a torn body. They start face to face, with their
     * skins in each other, and must not be pushed apart for that: they regain only as much skin as they make room for.
     * Returns whether that explains all their overlap, which is then no tangle.
     */
    boolean allowForSharedSkin() {
        if (Double.isNaN(sharedSkin)) {
            boolean kin = first != second
                    && first instanceof SoftSide a
                    && second instanceof SoftSide b
                    && a.state.heritage().family(a.state) == b.state.heritage().family(b.state);
            sharedSkin = kin ? Double.POSITIVE_INFINITY : 0;
        }
        double overlap = 0;
        boolean explained = true;
        for (int contact = 0; sharedSkin > 0 && contact < points.count; contact++) {
            boolean onCrack = isOnCrack(contact);
            overlap = Math.max(overlap, onCrack ? Math.min(-points.gap(contact), 2 * points.skin(contact)) : 0);
            explained &= -points.gap(contact) < (onCrack ? sharedSkin : 0) + 2 * points.skin(contact);
        }
        sharedSkin = Math.min(sharedSkin, overlap);
        for (int contact = 0; sharedSkin > 0 && contact < points.count; contact++) {
            points.data[PointList.STRIDE * contact + PointList.GAP] += isOnCrack(contact) ? (float) sharedSkin : 0;
        }
        return sharedSkin > 0 && explained;
    }

    /** Sheets and ropes have only their skins to keep them apart, so they share them only where they were joined at rest. */
    private boolean isOnCrack(int contact) {
        if (!isTwoSided() || !(first instanceof SoftSide a && second instanceof SoftSide b)) {
            return true;
        }
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double apart = 0;
            for (int term = 0; term < ContactList.MAX_TERMS && points.weight(contact, term) != 0; term++) {
                float weight = points.weight(contact, term);
                apart += weight * (weight > 0 ? a : b).lattice().coordinate(points.particle(contact, term), axis);
            }
            squared += apart * apart;
        }
        return Math.sqrt(squared) < 2 * (a.radius() + b.radius()) + a.meanEdge();
    }

    /** Returns whether both sides are soft, and one has no inside to tell on which side of it the other belongs. */
    boolean isTwoSided() {
        return first instanceof SoftSide a && second instanceof SoftSide b && !(a.isOriented() && b.isOriented());
    }

    void wake() {
        first.body.wake();
        second.body.wake();
    }

    void beginSolve() {
        force.set(0, 0, 0);
        firstSubstep = 0;
        pool = null;
        travel = 0;
        forgetLoad();
    }

    void forgetLoad() {
        load = 0;
        bearing = 0;
    }

    void addImpulse(double x, double y, double z) {
        force.set(force.x + x, force.y + y, force.z + z);
    }

    /** Notes a contact that ended its substeps under a force, with the mass behind it and its skin. */
    void addLoad(double newtons, double mass, double skin) {
        load += newtons;
        bearing += mass
                * (skin > 0
                        ? (second instanceof SoftSide && !isTwoSided() ? SOFT_SINKING_SHARE : SINKING_SHARE) * skin
                        : RIGID_SINKING);
    }

    void endSolve(double stepSeconds) {
        force.scale(1 / stepSeconds);

        // A contact sinks by F / (m ω²), and ω grows with the rate of substeps.
        double needed = bearing > 0 && !solvedExactly ? Math.sqrt(load / bearing) / PairSolver.stiffnessOf(this) : 0;
        // The stiffness follows the rate, so a rate that followed the load would pump the bouncing of a heavy body.
        double fading = needed < 0.3 * loadRate ? AFTER_IMPACT_FADING : needed < 0.75 * loadRate ? LOAD_FADING : 0;
        loadRate = needed > loadRate ? 1.1 * needed : loadRate / (1 + fading * stepSeconds);
    }

    /** Returns whether one of its contacts counts as touching, given whether the pair did before. */
    boolean touches(int contact) {
        return sensor
                ? points.gap(contact) < 0
                : points.isLoaded(contact) || points.gap(contact) < (touching ? PARTING_GAP : TOUCHING_GAP);
    }

    boolean touchesAnywhere() {
        for (int contact = 0; contact < points.count; contact++) {
            if (touches(contact)) {
                return true;
            }
        }
        return force.lengthSquared() > 0;
    }

    void transfer(StateArchive archive) {
        points.transfer(archive);
        tangle.transfer(archive);
        archive.vector(force);
        touching = archive.value(touching);
        sensor = archive.value(sensor);
        loadRate = archive.value(loadRate);
        sharedSkin = archive.value(sharedSkin);
    }
}
