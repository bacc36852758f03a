package dev.supple.engine.contact;

import static dev.supple.api.spi.ContactList.MAX_TERMS;

import dev.supple.api.ContactSettings;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.state.Capacity;
import dev.supple.numerics.shape.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * Solves the contacts of one pair as warm-started soft constraints, for as long as its list lasts. Gaps are not measured
 * again: each substep adds to them what the velocities opened.
 *
 * <p>The spring has a frequency of about {@code 1 / 10h}. A stiffer one, h being the substep, rings under a mass much larger than
 * the contact's own, so heavy loads are met with more substeps instead.
 *
 * <p>Friction on particles is the same spring, anchored where the contact last slid. A hard, warm-started grip would feed
 * the vibration of stiff elements, and that would make things creep.
 */
abstract class PairSolver {
    static final int NORMAL = 0;
    static final int GAP = 3;

    /** The impulse along the normal in this substep, and then that of friction, in N·s. */
    static final int PUSH = 4;

    static final int GRIP = 5;

    /** The sum of all impulses since {@link #load}. */
    static final int TOTAL = 8;

    /** The mass that answers an impulse along the normal; 0 if nothing does. */
    static final int MASS = 11;

    static final int WEIGHT = 12;

    /** Each term's weight times its inverse mass. */
    static final int RESPONSE = 16;

    /** The opening speed just before the contact came under load. */
    static final int ARRIVAL = 20;

    /** How far the first side has shifted across the normal while friction held it. */
    static final int SHIFT = 21;

    /** The speed at which the spring closes a shift or an overlap, over its size, in 1/s. */
    static final int RATE = 24;

    /** The overlap at which the spring bottoms out and the contact turns hard, in metres. */
    static final int BACKSTOP = 25;

    static final int COMMON_LENGTH = 26;

    /** The backstop as a share of the skin, and between rigid bodies in metres. */
    private static final float BACKSTOP_SHARE = 0.7f;

    /** Creases and shallow folds use up part of the skin too, and what crosses a sheet is not pushed back. */
    private static final float TWO_SIDED_BACKSTOP_SHARE = 0.4f;

    private static final float RIGID_BACKSTOP = 0.01f;

    /** The spring's angular frequency times the substep, and its damping ratio, between rigid bodies. */
    private static final double RIGID_STIFFNESS = Math.PI / 4;

    private static final double RIGID_DAMPING_RATIO = 5;

    /** The same for particles. No relaxing damps them, and these numbers damp best the bouncing of a mass on many. */
    private static final double SOFT_STIFFNESS = 0.65;

    private static final double SOFT_DAMPING_RATIO = 1.5;

    /** Slower impacts, in m/s, do not bounce, so that things come to rest. */
    private static final float BOUNCE_SPEED = 0.5f;

    private static final int BOUNCE_SWEEPS = 4;

    /** Contacts of particles are relaxed only if they open an overlap faster than this, in m/s. */
    private static final float RELAXED_SPEED = 0.5f;

    final ParticleStore particles;
    final int stride;
    final Vector3 relative = new Vector3();
    boolean hasParticles;
    int count;
    float[] rows = {};
    int[] slots = {};

    /** The terms if a side is a skin, and otherwise null. The weights in the rows then stand for nothing. */
    @Nullable
    SpreadTerms spread;

    float friction;
    float substep;
    boolean hasFourTerms;
    boolean relaxes;
    float pace;
    float firmness;
    float substepsPerSecond;

    /** The place of each row in the pair's list. */
    private int[] sources = {};

    private float restitution;
    private float recoveryRate;
    private float gripFirmness;
    private boolean anchored;
    private float backstopShare;
    private boolean flat;

    PairSolver(ParticleStore particles, int stride) {
        this.particles = particles;
        this.stride = stride;
    }

    /** Sets {@link #relative} to the velocity of a contact's first point against its second. */
    abstract void measure(int row);

    /** Applies an impulse to the first side of a contact, and its opposite to the second. */
    final void push(int row, float x, float y, float z) {
        if (hasParticles) {
            pushParticles(row, x, y, z);
        }
        pushRigid(row, x, y, z);
    }

    /** Applies it to those sides that are rigid. */
    void pushRigid(int row, float x, float y, float z) {}

    /** Sweeps the contacts once. */
    abstract void sweep(Pass pass);

    /** Completes a row, given the inverse mass of its particles. */
    abstract void weigh(Pair pair, int row, int contact, float particleResponse);

    /** Takes the pair's contacts that {@link Planes} do not, {@code elapsed} seconds into a step; {@code burdens} are for {@link Crowding}. */
    void load(Pair pair, double elapsed, double substepSeconds, ContactSettings settings, float[] burdens) {
        PointList points = pair.points;
        tune(pair, substepSeconds, settings);
        hasParticles = pair.first instanceof SoftSide;
        relaxes = !hasParticles;
        count = 0;
        flat = pair.first.body.world.dimension == 2;
        hasFourTerms = false;
        spread = !pair.hasSkin() ? null : spread != null ? spread : new SpreadTerms(particles);
        int[] firstSlots = pair.first instanceof SoftSide soft ? soft.state.slots() : slots;
        int[] secondSlots = pair.second instanceof SoftSide soft ? soft.state.slots() : firstSlots;
        for (int contact = 0; contact < points.count; contact++) {
            if (!pair.usesPlanes || !points.isOfOneParticle(contact)) {
                if (count == sources.length) {
                    sources = Capacity.atLeast(sources, count + 1);
                    slots = Capacity.atLeast(slots, MAX_TERMS * sources.length);
                    rows = Capacity.atLeast(rows, stride * sources.length);
                }
                sources[count] = contact;
                loadRow(pair, count++, contact, firstSlots, secondSlots);
            }
        }
        if (hasParticles && spread == null && !pair.solvedExactly) {
            Crowding.soften(pair, this, sources, burdens);
        }
    }

    /** Returns the angular frequency of a pair's springs times the substep, at the default stiffening. */
    static double stiffnessOf(Pair pair) {
        return pair.first instanceof RigidSide ? RIGID_STIFFNESS : SOFT_STIFFNESS;
    }

    private void tune(Pair pair, double substepSeconds, ContactSettings settings) {
        double softening = settings.contactStiffening() / ContactSettings.DEFAULT.contactStiffening();
        boolean rigid = pair.first instanceof RigidSide;
        double stiffness = stiffnessOf(pair) * (rigid ? 1 : Math.min(1, softening));
        double damped = stiffness * (2 * (rigid ? RIGID_DAMPING_RATIO : SOFT_DAMPING_RATIO) + stiffness);
        substep = (float) substepSeconds;
        substepsPerSecond = (float) (1 / substepSeconds);
        recoveryRate = (float) (stiffness * stiffness / damped / substepSeconds);
        firmness = (float) (damped / (1 + damped));
        boolean hardGrip = rigid || pair.solvedExactly;
        gripFirmness = hardGrip ? 1 : firmness;
        anchored = !hardGrip;
        backstopShare = pair.isTwoSided() ? TWO_SIDED_BACKSTOP_SHARE : BACKSTOP_SHARE;
        pace = (float) settings.recoveryPace();
        friction = (float) pair.friction;
        restitution = (float) pair.restitution;
    }

    private void loadRow(Pair pair, int row, int contact, int[] firstSlots, int[] secondSlots) {
        PointList points = pair.points;
        int at = stride * row;
        int from = PointList.STRIDE * contact;
        for (int axis = 0; axis < 3; axis++) {
            rows[at + NORMAL + axis] = points.data[from + PointList.NORMAL + axis];
            rows[at + GRIP + axis] = points.data[from + PointList.GRIP + axis] * substep;
            rows[at + SHIFT + axis] = points.data[from + PointList.SHIFT + axis];
            rows[at + TOTAL + axis] = 0;
        }
        rows[at + GAP] = points.gap(contact);
        rows[at + PUSH] = points.data[from + PointList.PUSH] * substep;
        rows[at + ARRIVAL] = 0;
        rows[at + RATE] = recoveryRate;
        rows[at + BACKSTOP] = hasParticles ? backstopShare * points.skin(contact) : RIGID_BACKSTOP;
        relaxes |= points.gap(contact) * recoveryRate < -RELAXED_SPEED;
        float response = 0;
        if (spread != null) {
            response = spread.load(pair, row, contact);
        } else if (hasParticles) {
            for (int term = 0; term < MAX_TERMS; term++) {
                response += loadTerm(pair, row, contact, term, firstSlots, secondSlots);
            }
        }
        hasFourTerms |= points.weight(contact, 3) != 0;
        weigh(pair, row, contact, response);
        if (rows[at + MASS] == 0) {
            release(at);
        }
    }

    /** Returns what a term adds to the row's inverse mass. An unused one names the first one's particle again. */
    private float loadTerm(Pair pair, int row, int contact, int term, int[] firstSlots, int[] secondSlots) {
        float weight = pair.points.weight(contact, term);
        int named = term * Integer.signum(Float.floatToRawIntBits(Math.abs(weight)));
        boolean ofSecond = pair.points.weight(contact, named) < 0;
        int slot = (ofSecond ? secondSlots : firstSlots)[pair.points.particle(contact, named)];
        float response =
                (ofSecond ? pair.secondResponds : pair.firstResponds) ? weight * particles.inverseMass[slot] : 0;
        slots[MAX_TERMS * row + term] = slot;
        rows[stride * row + WEIGHT + term] = weight;
        rows[stride * row + RESPONSE + term] = response;
        return weight * response;
    }

    private void release(int at) {
        for (int i = PUSH; i < GRIP + 3; i++) {
            rows[at + i] = 0;
        }
    }

    /** Returns the mass for an inverse mass; 0 where nothing can move, or so little that the impulse would be absurd. */
    static float massOf(double response) {
        return response > 1e-12 ? (float) (1 / response) : 0;
    }

    /** Sets {@link #relative} to the weighted sum of the velocities of a contact's particles. */
    final void measureParticles(int row) {
        if (spread != null) {
            spread.measure(row, relative);
            return;
        }
        int at = stride * row + WEIGHT;
        int first = MAX_TERMS * row;
        relative.set(
                sum(particles.vx, at, first), sum(particles.vy, at, first), flat ? 0 : sum(particles.vz, at, first));
    }

    /** Written out, since a loop of so few turns costs more than its body. */
    private float sum(float[] velocities, int at, int first) {
        float sum = rows[at] * velocities[slots[first]]
                + rows[at + 1] * velocities[slots[first + 1]]
                + rows[at + 2] * velocities[slots[first + 2]];
        return hasFourTerms ? sum + rows[at + 3] * velocities[slots[first + 3]] : sum;
    }

    final void pushParticles(int row, float x, float y, float z) {
        if (spread != null) {
            spread.push(row, x, y, z);
            return;
        }
        int at = stride * row + RESPONSE;
        int first = MAX_TERMS * row;
        pushParticle(slots[first], rows[at], x, y, z);
        pushParticle(slots[first + 1], rows[at + 1], x, y, z);
        pushParticle(slots[first + 2], rows[at + 2], x, y, z);
        pushParticle(slots[first + 3], rows[at + 3], x, y, z);
    }

    private void pushParticle(int slot, float response, float x, float y, float z) {
        if (response != 0) {
            particles.vx[slot] += response * x;
            particles.vy[slot] += response * y;
            if (!flat) {
                particles.vz[slot] += response * z;
            }
        }
    }

    /** Returns the part of {@link #relative} along the normal of the record at {@code at}. */
    final float opening(int at) {
        return (float) (relative.x * rows[at + NORMAL]
                + relative.y * rows[at + NORMAL + 1]
                + relative.z * rows[at + NORMAL + 2]);
    }

    /** Returns the opening speed that a contact must at least have. */
    final float leastOpening(int at) {
        float gap = rows[at + GAP];
        return gap > 0 ? -gap * substepsPerSecond : Math.min(-gap * rows[at + RATE], pace);
    }

    /** Returns how far a contact's spring yields, in velocity per impulse. */
    final float compliance(int at) {
        return (1 - firmness) / (firmness * rows[at + MASS]);
    }

    /** Returns what a contact's impulse along the normal should become. */
    final float nextPush(Pass pass, int at, float opening) {
        float gap = rows[at + GAP];
        float push = rows[at + PUSH];
        float next;
        if (pass == Pass.BOUNCE) {
            next = rows[at + ARRIVAL] < -BOUNCE_SPEED
                    ? push - rows[at + MASS] * (opening + restitution * rows[at + ARRIVAL])
                    : push;
        } else if (gap > 0) {
            // An old impulse must fade here too, or it would go on pushing across an open gap.
            next = (hasParticles ? firmness * push : push) - rows[at + MASS] * (opening + gap * substepsPerSecond);
        } else if (pass == Pass.RELAX) {
            next = push - rows[at + MASS] * opening;
        } else {
            float sprung = firmness * (push - rows[at + MASS] * (opening - leastOpening(at)));
            float room = gap + rows[at + BACKSTOP];
            float stopped = push - rows[at + MASS] * (room > 0 ? opening + room * substepsPerSecond : opening);
            next = sprung > stopped ? sprung : stopped;
        }
        return next > 0 ? next : 0;
    }

    /**
     * Corrects a contact's friction for the velocity in {@link #relative}, within Coulomb's cone, and applies the change
     * together with one along the normal that its record holds already.
     */
    final void grip(int row, float opening, float mass, float pushChange) {
        float[] record = rows;
        int at = stride * row;
        float x = wantedGrip(at, (float) relative.x, opening, mass, record[at + RATE]);
        float y = wantedGrip(at + 1, (float) relative.y, opening, mass, record[at + RATE]);
        float z = wantedGrip(at + 2, (float) relative.z, opening, mass, record[at + RATE]);
        float limit = friction * record[at + PUSH];
        float squared = x * x + y * y + z * z;
        if (squared > limit * limit) {
            float share = limit / (float) Math.sqrt(squared);
            x *= share;
            y *= share;
            z *= share;
            record[at + SHIFT] *= share;
            record[at + SHIFT + 1] *= share;
            record[at + SHIFT + 2] *= share;
        }
        push(
                row,
                pushChange * record[at + NORMAL] + x - record[at + GRIP],
                pushChange * record[at + NORMAL + 1] + y - record[at + GRIP + 1],
                pushChange * record[at + NORMAL + 2] + z - record[at + GRIP + 2]);
        record[at + GRIP] = x;
        record[at + GRIP + 1] = y;
        record[at + GRIP + 2] = z;
    }

    /** Returns one coordinate of the friction that would hold; {@code at} is the record's start plus the axis. */
    private float wantedGrip(int at, float velocity, float opening, float mass, float rate) {
        float slip = velocity - opening * rows[at + NORMAL] + rate * rows[at + SHIFT];
        return gripFirmness * (rows[at + GRIP] - mass * slip);
    }

    /** Applies the last substep's impulses to the rigid sides, and to the particles unless they start {@code late}. */
    final void warmStart(boolean late) {
        for (int row = 0; restitution > 0 && row < count; row++) {
            if (rows[stride * row + PUSH] == 0) {
                measure(row);
                rows[stride * row + ARRIVAL] = opening(stride * row);
            }
        }
        repeatImpulses(true, !late);
    }

    /** Applies the last substep's impulses to particles that start late. */
    final void warmStartLate() {
        repeatImpulses(false, true);
    }

    private void repeatImpulses(boolean toRigid, boolean toParticles) {
        for (int row = 0; row < count; row++) {
            int at = stride * row;
            float push = rows[at + PUSH];
            if (push > 0) {
                float x = push * rows[at + NORMAL] + rows[at + GRIP];
                float y = push * rows[at + NORMAL + 1] + rows[at + GRIP + 1];
                float z = push * rows[at + NORMAL + 2] + rows[at + GRIP + 2];
                if (toRigid) {
                    pushRigid(row, x, y, z);
                }
                if (toParticles && hasParticles) {
                    pushParticles(row, x, y, z);
                }
            }
        }
    }

    /** Follows the move of a substep. */
    final void move() {
        for (int row = 0; row < count; row++) {
            measure(row);
            int at = stride * row;
            float opening = opening(at);
            rows[at + GAP] += substep * opening;
            if (rows[at + PUSH] > 0 && anchored) {
                rows[at + SHIFT] += substep * ((float) relative.x - opening * rows[at + NORMAL]);
                rows[at + SHIFT + 1] += substep * ((float) relative.y - opening * rows[at + NORMAL + 1]);
                rows[at + SHIFT + 2] += substep * ((float) relative.z - opening * rows[at + NORMAL + 2]);
            }
        }
    }

    /** Ends a substep. The rows that an implicit solver met are exact, and need no relaxing. */
    final void relax(boolean exact) {
        if (relaxes && !exact) {
            sweep(Pass.RELAX);
        }
        boolean bounces = false;
        for (int at = 0; restitution > 0 && at < stride * count; at += stride) {
            rows[at + ARRIVAL] = rows[at + PUSH] > 0 ? rows[at + ARRIVAL] : 0;
            bounces |= rows[at + ARRIVAL] < -BOUNCE_SPEED;
        }
        for (int i = 0; bounces && i < BOUNCE_SWEEPS; i++) {
            sweep(Pass.BOUNCE);
        }
        for (int at = 0; at < stride * count; at += stride) {
            float push = rows[at + PUSH];
            if (push > 0) {
                for (int axis = 0; axis < 3; axis++) {
                    rows[at + TOTAL + axis] += push * rows[at + NORMAL + axis] + rows[at + GRIP + axis];
                }
                if (bounces && rows[at + ARRIVAL] < -BOUNCE_SPEED) {
                    release(at);
                }
            }
        }
    }

    /** Writes back the gaps and forces after so many seconds, and adds to the pair's impulse and load. */
    final void store(Pair pair, double seconds) {
        float[] data = pair.points.data;
        float perSecond = (float) (1 / seconds);
        for (int row = 0; row < count; row++) {
            int at = stride * row;
            int to = PointList.STRIDE * sources[row];
            data[to + PointList.GAP] = rows[at + GAP];
            data[to + PointList.PUSH] = rows[at + PUSH] * substepsPerSecond;
            for (int axis = 0; axis < 3; axis++) {
                data[to + PointList.GRIP + axis] = rows[at + GRIP + axis] * substepsPerSecond;
                data[to + PointList.SHIFT + axis] = rows[at + SHIFT + axis];
                data[to + PointList.FORCE + axis] = rows[at + TOTAL + axis] * perSecond;
            }
            pair.addImpulse(rows[at + TOTAL], rows[at + TOTAL + 1], rows[at + TOTAL + 2]);
            if (rows[at + PUSH] > 0) {
                pair.addLoad(
                        data[to + PointList.PUSH],
                        rows[at + MASS] * rows[at + RATE] / recoveryRate,
                        data[to + PointList.SKIN]);
            }
        }
    }
}
