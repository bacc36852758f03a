package dev.supple.engine.contact;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.state.Capacity;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/**
 * The contacts of one solve group's particles with colliders that they cannot move, as planes that a vector kernel
 * projects on to. Nothing carries over between substeps: one projection is exact whatever the load, static friction too.
 *
 * <p>Planes come in <i>layers</i>, each with one plane, or zeros, for each of 16 consecutive slots.
 */
final class Planes {
    private static final int NORMAL = 0;
    private static final int OFFSET = 3 * LANES;
    private static final int FRICTION = 4 * LANES;
    private static final int PUSH = 5 * LANES;
    private static final int GRIP = 6 * LANES;
    private static final int TOTAL = 9 * LANES;
    private static final int SURFACE = 12 * LANES;
    private static final int LAYER_LENGTH = 15 * LANES;

    /** An overlap opens at this many times its depth each second: slowly enough that it throws nothing. */
    private static final double RECOVERY_RATE = 30;

    private final int dimension;
    private final ParticleStore particles;
    private final Vector3 surface = new Vector3();
    private float[] rows = {};
    private int[] firstSlot = {};
    private int[] usedLanes = {};

    /** The next layer of the same slots, plus 1; 0 after the last. */
    private int[] nextLayer = {};

    /** Where each contact that was offered stands in {@link #rows}, or −1. */
    private int[] places = {};

    private int layerCount;
    private int placeCount;
    private int storedCount;
    private boolean moving;

    Planes(int dimension, ParticleStore particles) {
        this.dimension = dimension;
        this.particles = particles;
    }

    void clear() {
        layerCount = 0;
        placeCount = 0;
        storedCount = 0;
        moving = false;
    }

    /**
     * Adds a pair's contacts of single particles.
     *
     * @param topLayers for each block of the world's slots, its first layer plus 1, or 0; {@link #seal} zeroes it again
     */
    void add(Pair pair, double elapsed, int[] topLayers) {
        PointList points = pair.points;
        SoftSide soft = (SoftSide) pair.first;
        RigidSide rigid = (RigidSide) pair.second;
        int[] slots = soft.state.slots();
        boolean slides = !rigid.body.isStill(0);
        moving |= slides;
        places = Capacity.atLeast(places, placeCount + points.count);
        for (int contact = 0; contact < points.count; contact++) {
            int slot = slots[points.particle(contact, 0)];
            if (!points.isOfOneParticle(contact) || particles.inverseMass[slot] == 0) {
                places[placeCount++] = -1;
                continue;
            }
            int at = claim(slot, topLayers);
            places[placeCount++] = at;
            float x = points.normal(contact, 0);
            float y = points.normal(contact, 1);
            float z = points.normal(contact, 2);
            rows[at + NORMAL] = x;
            rows[at + NORMAL + LANES] = y;
            rows[at + NORMAL + 2 * LANES] = z;
            rows[at + OFFSET] =
                    points.gap(contact) - (x * particles.x[slot] + y * particles.y[slot] + z * particles.z[slot]);
            rows[at + FRICTION] = (float) pair.friction;
            if (slides) {
                pair.locate(contact, surface);
                double depth = points.gap(contact) + points.skin(contact);
                rigid.velocityAt(
                        surface.set(surface.x - depth * x, surface.y - depth * y, surface.z - depth * z), elapsed);
                for (int axis = 0; axis < 3; axis++) {
                    rows[at + SURFACE + axis * LANES] = (float) surface.get(axis);
                }
            }
        }
    }

    /** Returns the place of a slot's first free plane. */
    private int claim(int slot, int[] topLayers) {
        int block = slot / LANES;
        int lane = slot % LANES;
        if (topLayers[block] == 0) {
            topLayers[block] = addLayer(block) + 1;
        }
        int layer = topLayers[block] - 1;
        while ((usedLanes[layer] & 1 << lane) != 0) {
            if (nextLayer[layer] == 0) {
                int added = addLayer(block);
                nextLayer[layer] = added + 1;
            }
            layer = nextLayer[layer] - 1;
        }
        usedLanes[layer] |= 1 << lane;
        return LAYER_LENGTH * layer + lane;
    }

    private int addLayer(int block) {
        if (layerCount == firstSlot.length) {
            firstSlot = Capacity.atLeast(firstSlot, layerCount + 1);
            usedLanes = Arrays.copyOf(usedLanes, firstSlot.length);
            nextLayer = Arrays.copyOf(nextLayer, firstSlot.length);
            rows = Arrays.copyOf(rows, LAYER_LENGTH * firstSlot.length);
        }
        firstSlot[layerCount] = LANES * block;
        usedLanes[layerCount] = 0;
        nextLayer[layerCount] = 0;
        Arrays.fill(rows, LAYER_LENGTH * layerCount, LAYER_LENGTH * (layerCount + 1), 0);
        return layerCount++;
    }

    /** Ends the adding. */
    void seal(int[] topLayers) {
        for (int layer = 0; layer < layerCount; layer++) {
            topLayers[firstSlot[layer] / LANES] = 0;
        }
    }

    /** Projects the velocities, {@code age} seconds after the planes were added. */
    void project(boolean opensSubstep, double age, double substepSeconds, double pace) {
        if (layerCount > 0) {
            ParticleStore p = particles;
            PlaneKernels.project(
                    0,
                    layerCount,
                    dimension,
                    opensSubstep,
                    moving,
                    firstSlot,
                    rows,
                    p.x,
                    p.y,
                    p.z,
                    p.vx,
                    p.vy,
                    p.vz,
                    (float) age,
                    (float) (1 / substepSeconds),
                    (float) Math.min(RECOVERY_RATE, 1 / substepSeconds),
                    (float) pace);
        }
    }

    /** Writes back the forces of a pair after {@code age} seconds. Pairs come in the order in which they were added. */
    void store(Pair pair, double age) {
        PointList points = pair.points;
        float perSecond = (float) (1 / age);
        for (int contact = 0; contact < points.count; contact++) {
            int at = places[storedCount++];
            if (at < 0) {
                continue;
            }
            int slot = firstSlot[at / LAYER_LENGTH] + at % LANES;
            float mass = particles.mass[slot];
            float push = rows[at + PUSH];
            float normalX = rows[at + NORMAL];
            float normalY = rows[at + NORMAL + LANES];
            float normalZ = rows[at + NORMAL + 2 * LANES];
            float x = mass * (rows[at + TOTAL] + rows[at + GRIP] + push * normalX);
            float y = mass * (rows[at + TOTAL + LANES] + rows[at + GRIP + LANES] + push * normalY);
            float z = mass * (rows[at + TOTAL + 2 * LANES] + rows[at + GRIP + 2 * LANES] + push * normalZ);
            float gap = rows[at + OFFSET]
                    + normalX * particles.x[slot]
                    + normalY * particles.y[slot]
                    + normalZ * particles.z[slot];
            if (moving) {
                gap -= (float) age
                        * (normalX * rows[at + SURFACE]
                                + normalY * rows[at + SURFACE + LANES]
                                + normalZ * rows[at + SURFACE + 2 * LANES]);
            }
            int to = PointList.STRIDE * contact;
            points.data[to + PointList.GAP] = gap;
            points.data[to + PointList.FORCE] = x * perSecond;
            points.data[to + PointList.FORCE + 1] = y * perSecond;
            points.data[to + PointList.FORCE + 2] = z * perSecond;
            pair.addImpulse(x, y, z);
        }
    }
}
