package dev.supple.collision.pipeline;

import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.numerics.shape.Vector3;

/** The terms on which two skins, or one and itself, are searched for contacts: how far, and how far ahead in time. */
final class Encounter {
    /** Within one body, two points touch at no more than this share of their distance at rest: neighbours never do. */
    private static final double NEIGHBOUR_SHARE = 0.5;

    /**
     * The share of the skin by which the two may move against each other before their list is found anew in a later step.
     * It widens the margin, so only those that are slow enough to gain by it get more.
     */
    private static final double LEEWAY = 0.1;

    private static final double SLOW_LEEWAY = 0.25;

    /** The distance at which the two touch, in metres. */
    double skin;

    /** The gap, in metres, within which a contact is kept whatever the velocities. */
    double margin;

    /** How far ahead to look, in seconds. */
    double seconds;

    void begin(Skin first, Skin second, double minSeconds, double maxSeconds, ContactList contacts) {
        skin = first.body.radius() + second.body.radius();
        double speed = relativeSpeed(first.body.velocityRange(), second.body.velocityRange());
        double range = Math.max(skin, 0.5 * Math.min(first.mesh.meanSide, second.mesh.meanSide));
        seconds = speed * maxSeconds > range ? Math.max(minSeconds, range / speed) : maxSeconds;
        boolean lasts = 2 * speed * maxSeconds < SLOW_LEEWAY * skin;
        double leeway = skin * (lasts ? SLOW_LEEWAY : LEEWAY);
        margin = leeway + 0.25 * speed * seconds + 0.5 * Math.max(first.body.slack(), second.body.slack());
        contacts.expireAfter(range, speed);
        contacts.keepWithin(leeway);
    }

    private static double relativeSpeed(float[] first, float[] second) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double most = Math.max(first[3 + axis] - second[axis], second[3 + axis] - first[axis]);
            squared += most * most;
        }
        return Math.sqrt(squared);
    }

    /** Sets {@code offset} to where the origin of one body lies in the frame of another. */
    static void offset(SoftCollidable of, SoftCollidable in, Vector3 offset) {
        offset.set(of.origin(0) - in.origin(0), of.origin(1) - in.origin(1), of.origin(2) - in.origin(2));
    }

    /** Returns the skin between two points of one body that lie so far apart at rest. */
    double selfSkin(double restDistance) {
        return Math.min(skin, NEIGHBOUR_SHARE * restDistance);
    }

    /** Returns whether a gap that opens at this speed, in m/s, may close. */
    boolean mayClose(double gap, double opening) {
        return gap < margin || gap + seconds * opening < margin;
    }
}
