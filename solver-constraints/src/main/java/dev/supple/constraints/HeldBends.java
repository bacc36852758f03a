package dev.supple.constraints;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Loads;
import java.util.List;

/**
 * Bending elements, which in most sheets are far softer than the edges that set the substeps. Where they are soft and
 * damped enough, their forces are worked out only every few substeps, and held in between.
 *
 * <p>The forces come from a sweep over a copy of the velocities, so brief that no element feels what another did.
 */
final class HeldBends implements ElementSet {
    /** The feedback within the brief sweep, which is about the error of a force. */
    private static final double FEEDBACK = 0.01;

    /** A held force is late by half the hold, which takes that much off the damping time. */
    private static final double SHARE_OF_DAMPING_TIME = 1.0 / 8;

    /** The hold times the fastest rate of damping. An explicit force is stable below 2. */
    private static final double STABLE = 1.9;

    /** The same for one element: three dihedrals of a triangle that collapses stiffen together, and without bound. */
    private static final double STABLE_ALONE = 0.5;

    /** A sheet that takes many substeps is under load, and a longer hold would save it only a few percent more. */
    private static final int MOST_SUBSTEPS = 6;

    private final Springs springs;
    private final Mixer mixer;
    /** What the brief sweep did to the velocities. */
    private final Field change;

    /** In seconds. */
    private final double longestHold;

    /** The substeps for which a force is held in this step; 0 if the elements are swept as any others. */
    private int hold;

    private int substep;
    private float weight;

    HeldBends(BodyBatch batch, ElementKind kind, Field restShape) {
        springs = new Springs(batch, kind, restShape);
        mixer = new Mixer(batch);
        change = Field.ofVelocities(axis -> new float[batch.slotCount()]);
        longestHold = longestHold(batch.elements(kind), batch.slotCount());
        if (longestHold * Effort.LEAST_RATE < 1) {
            springs.keepExpectations(batch);
        }
    }

    /** No motion is damped faster than the sum of τ ω² over the elements at some particle, by Cauchy and Schwarz. */
    private double longestHold(Elements elements, int slots) {
        float[] frequencies = spectrum().frequencies;
        float[] dampingTimes = elements.dampingTime();
        float[] rates = new float[slots];
        float fastest = 0;
        float shortest = Float.POSITIVE_INFINITY;
        for (int corner = 0; corner < elements.arity(); corner++) {
            int[] particles = elements.corner(corner);
            for (int i = 0; i < frequencies.length; i++) {
                if (frequencies[i] > 0) {
                    float rate = rates[particles[i]] += dampingTimes[i] * frequencies[i] * frequencies[i];
                    fastest = rate > fastest ? rate : fastest;
                    shortest = dampingTimes[i] < shortest ? dampingTimes[i] : shortest;
                }
            }
        }
        double stable = Math.min(STABLE / fastest, STABLE_ALONE / spectrum().strongestDamping());
        return fastest > 0 ? Math.min(stable, SHARE_OF_DAMPING_TIME * shortest) : 0;
    }

    @Override
    public ElementKind kind() {
        return springs.kind();
    }

    @Override
    public Spectrum spectrum() {
        return springs.spectrum();
    }

    @Override
    public Expectations expectations() {
        return springs.expectations();
    }

    @Override
    public List<float[]> forces() {
        return springs.forces();
    }

    @Override
    public void resync() {
        springs.resync();
    }

    @Override
    public Mode prepare(Field field, float h, int iterations) {
        hold = Math.min(MOST_SUBSTEPS, (int) (longestHold / h));
        if (hold == 0) {
            return springs.prepare(field, h, iterations);
        }
        substep = 0;
        float brief = (float) Math.min(h, h * FEEDBACK / spectrum().feedback(h));
        weight = h / brief;
        springs.prepareExplicit(brief, STABLE_ALONE * brief / longestHold);
        return Mode.LIGHT;
    }

    @Override
    public void prime(Field replay) {
        springs.prime(replay);
    }

    @Override
    public void solve(Field field, int iteration) {
        if (hold == 0) {
            springs.solve(field, iteration);
        } else {
            mixer.add(field, weight, change);
        }
    }

    /** Here the velocities are those that all forces have agreed on, so a body at rest meets no damping. */
    @Override
    public void beforeGravity(Field field) {
        if (hold > 0 && substep++ % hold == 0) {
            change.sharePositions(field);
            mixer.set(change, 1, field);
            springs.sweepCold(change);
            mixer.add(change, -1, field);
        }
    }

    @Override
    public void publish(Field field, double h, Loads loads) {
        springs.publish(field, h, loads);
    }
}
