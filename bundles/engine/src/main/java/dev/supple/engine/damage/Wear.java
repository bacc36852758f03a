package dev.supple.engine.damage;

import dev.supple.api.ElementKind;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.TearEvent.Cause;
import dev.supple.api.Vec;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.Fragment;
import dev.supple.numerics.sparse.Gather;
import dev.supple.numerics.sparse.JacobiEigen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How near each edge and cell of a body is to tearing. Edges come first in its arrays, then cells. */
public final class Wear implements Entity {
    /** An element that passed its threshold in this step, at its worst. */
    record Overload(ElementKind kind, int element, double load, double force, Cause cause) {}

    final Drives drives;

    private final SoftState body;
    private final int edgeCount;

    /** The smoothed load of each element, as a share of its threshold. */
    private final float[] loads;

    /** The worst load above 1 in this step, negated if a force caused it, and the force in the element then. */
    private final float[] peaks;

    private final float[] peakForces;
    private final double[] deformation = new double[9];
    private final double[] square = new double[9];
    private boolean overloaded;
    private @Nullable Thresholds thresholds;

    public Wear(SoftState body) {
        this.body = body;
        edgeCount = body.lattice().count(ElementKind.EDGE);
        loads = new float[edgeCount + body.lattice().count(ElementKind.CELL)];
        peaks = new float[loads.length];
        peakForces = new float[edgeCount];
        drives = new Drives(body);
    }

    double load(ElementKind kind, int element) {
        return loads[kind == ElementKind.CELL ? edgeCount + element : element];
    }

    boolean watchesForces() {
        return thresholds().anyForce;
    }

    boolean isOverloaded() {
        return overloaded;
    }

    @SuppressWarnings("ReferenceEquality") // Every change of settings makes a new spec.
    private Thresholds thresholds() {
        Thresholds known = thresholds;
        if (known == null || known.spec != body.spec()) {
            known = new Thresholds(body);
            thresholds = known;
        }
        return known;
    }

    /** Takes the loads as they stand, which have acted for so many seconds. */
    void sample(double seconds) {
        Thresholds limits = thresholds();
        sampleEdges(limits, (float) seconds);
        for (int cell = 0; cell < limits.cellPerStrain.length; cell++) {
            float load = limits.cellPerStrain[cell] > 0
                    ? (float) (greatestStretch(cell) - 1) * limits.cellPerStrain[cell]
                    : 0;
            record(edgeCount + cell, load, limits.cellSmoothing[cell], (float) seconds);
        }
    }

    private void sampleEdges(Thresholds limits, float seconds) {
        ParticleStore particles = body.world.particles;
        float[] x = particles.x;
        float[] y = particles.y;
        float[] z = particles.z;
        int[] slots = body.slots();
        int links = body.heritage().links().length;
        for (int edge = 0; edge < limits.perLength.length; edge++) {
            int a = slots[limits.ends[2 * edge]];
            int b = slots[limits.ends[2 * edge + 1]];
            float dx = x[b] - x[a];
            float dy = y[b] - y[a];
            float dz = z[b] - z[a];
            // A drive changes the length that a link's strain counts from.
            float perLength = edge < links && body.rest != null && limits.perLength[edge] > 0
                    ? (float) (1 / body.rest.natural(ElementKind.EDGE, edge))
                    : limits.perLength[edge];
            float byStrain = ((float) Math.sqrt(dx * dx + dy * dy + dz * dz) * perLength - 1) * limits.perStrain[edge];
            float force = limits.anyForce ? (float) body.sampledForce(edge) : 0;
            float byForce =
                    (edge < links && body.linkAt(edge) != null ? Math.abs(force) : force) * limits.perForce[edge];
            if (record(edge, byForce > byStrain ? byForce : byStrain, limits.edgeSmoothing[edge], seconds)) {
                peakForces[edge] = force;
                peaks[edge] *= byForce > byStrain ? -1 : 1;
            }
        }
    }

    /** Blends a load in, and returns whether that made a new peak. */
    private boolean record(int index, float load, float smoothing, float seconds) {
        float positive = load > 0 ? load : 0;
        float smoothed =
                smoothing > 0 ? loads[index] + (positive - loads[index]) * seconds / (smoothing + seconds) : positive;
        loads[index] = smoothed;
        if (smoothed > 1 && smoothed > Math.abs(peaks[index])) {
            peaks[index] = smoothed;
            overloaded = true;
            return true;
        }
        return false;
    }

    /** Sets {@link #square} to FᵀF, for the elastic part of a cell's deformation. */
    private void measureSquare(int cell) {
        body.geometry().measure(ElementKind.CELL, cell);
        body.geometry()
                .deformation(
                        body.rest != null ? body.rest.inverses : thresholds().builtInverses, 9 * cell, deformation);
        double[] f = deformation;
        for (int i = 0; i < 9; i++) {
            square[i] = f[i / 3] * f[i % 3] + f[3 + i / 3] * f[3 + i % 3] + f[6 + i / 3] * f[6 + i % 3];
        }
    }

    /**
     * Returns the root of the greatest eigenvalue of FᵀF. That is mean + p t, where t³ − 3t = det((FᵀF − mean) / p) and
     * t is from 1 to 2; the half-angle guess is within 2%, and one step of Newton's method leaves under 0.1%.
     */
    private double greatestStretch(int cell) {
        measureSquare(cell);
        double mean = (square[0] + square[4] + square[8]) / 3;
        double xx = square[0] - mean;
        double yy = square[4] - mean;
        double zz = square[8] - mean;
        double xy = square[1];
        double yz = square[5];
        double zx = square[2];
        double p = Math.sqrt((xx * xx + yy * yy + zz * zz) / 6 + (xy * xy + yz * yz + zx * zx) / 3);
        if (p < 1e-12) {
            return Math.sqrt(mean);
        }
        double determinant =
                (xx * (yy * zz - yz * yz) - xy * (xy * zz - yz * zx) + zx * (xy * yz - yy * zx)) / (p * p * p);
        double t = 1 + Math.sqrt(Math.max(0, 2 + determinant) / 4);
        t -= (t * t * t - 3 * t - determinant) / (3 * t * t - 3 + 1e-6);
        return Math.sqrt(mean + p * t);
    }

    /** Returns the direction, in the rest shape, in which a cell is stretched most. */
    static Vec pullOn(SoftState body, int cell) {
        Wear gauge = body.wear != null && body.hasElasticCells() ? body.wear : null;
        double[] axes = {1, 0, 0, 0, 1, 0, 0, 0, 1};
        int most = 0;
        if (gauge != null) {
            gauge.measureSquare(cell);
            JacobiEigen.diagonalise(gauge.square, 3, axes);
            for (int axis = 1; axis < body.world.dimension; axis++) {
                most = gauge.square[4 * axis] > gauge.square[4 * most] ? axis : most;
            }
        }
        return Vec.in(body.world.dimension, axes[most], axes[3 + most], axes[6 + most]);
    }

    /** Returns this step's overloads, and forgets them. */
    List<Overload> takeOverloads() {
        List<Overload> found = new ArrayList<>();
        for (int i = 0; overloaded && i < peaks.length; i++) {
            if (peaks[i] != 0) {
                boolean edge = i < edgeCount;
                found.add(new Overload(
                        edge ? ElementKind.EDGE : ElementKind.CELL,
                        edge ? i : i - edgeCount,
                        Math.abs(peaks[i]),
                        edge ? peakForces[i] : 0,
                        peaks[i] < 0 ? Cause.FORCE : Cause.STRAIN));
            }
        }
        forgetPeaks();
        return found;
    }

    private void forgetPeaks() {
        if (overloaded) {
            Arrays.fill(peaks, 0);
            overloaded = false;
        }
    }

    /**
     * Takes over the loads and drives of a piece's elements from before a tear.
     *
     * @param settings those of the whole body, if they alone set its thresholds
     */
    @SuppressWarnings("ReferenceEquality") // Every change of settings makes a new spec.
    public void inherit(Wear old, Fragment fragment, @Nullable SoftBodySpec settings) {
        int[] edges = fragment.sources(ElementKind.EDGE);
        int[] cells = fragment.sources(ElementKind.CELL);
        System.arraycopy(Gather.into(new float[edgeCount], old.loads, edges), 0, loads, 0, edgeCount);
        for (int cell = 0; cell < cells.length; cell++) {
            loads[edgeCount + cell] = old.loads[old.edgeCount + cells[cell]];
        }
        drives.inherit(old.drives, edges);
        Thresholds known = old.thresholds;
        if (known != null && known.spec == settings && known.outlastTear(body)) {
            thresholds = new Thresholds(body, known, fragment);
        }
    }

    public void transfer(StateArchive archive) {
        archive.array(loads, loads.length);
        drives.transfer(archive);
        if (archive.isRestoring()) {
            forgetPeaks();
        }
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(body);
    }

    private record Saved(SoftState body) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new Wear(body);
        }
    }
}
