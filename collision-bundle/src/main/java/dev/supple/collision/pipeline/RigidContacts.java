package dev.supple.collision.pipeline;

import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.RigidCollidable;
import dev.supple.collision.shape.Geometry;
import dev.supple.collision.shape.NarrowPhase;
import dev.supple.collision.shape.Touch;
import dev.supple.collision.shape.Touches;

/** Finds where two colliders meet. One instance serves one thread. */
final class RigidContacts {
    /** The gap, in metres, within which a contact is kept whatever the velocities. */
    static final double MARGIN = 0.01;

    private final NarrowPhase narrowPhase;
    private final Solid firstSolid = new Solid();
    private final Solid secondSolid = new Solid();

    RigidContacts(NarrowPhase narrowPhase) {
        this.narrowPhase = narrowPhase;
    }

    void find(RigidCollidable first, RigidCollidable second, double seconds, ContactList contacts) {
        Geometry firstGeometry = firstSolid.see(first, 0, 0, 0);
        Geometry secondGeometry = secondSolid.see(second, 0, 0, 0);
        double speed = Math.sqrt(firstSolid.velocity.distanceSquared(secondSolid.velocity))
                + firstSolid.rimSpeed
                + secondSolid.rimSpeed;
        double reach = MARGIN + first.slack() + second.slack() + speed * seconds;
        Touches touches = narrowPhase.shapes(secondGeometry, secondSolid.frame, firstGeometry, firstSolid.frame, reach);
        for (int i = 0; i < touches.count(); i++) {
            Touch touch = touches.get(i);
            contacts.add(
                    touch.feature,
                    (float) touch.normal.x,
                    (float) touch.normal.y,
                    (float) touch.normal.z,
                    (float) touch.separation,
                    0);
            touch.point.addScaled(touch.normal, 0.5 * touch.separation);
            contacts.setPoint(touch.point.x, touch.point.y, touch.point.z);
        }
        contacts.expireAfter(0.5 * Math.min(firstGeometry.boundingRadius(), secondGeometry.boundingRadius()), speed);
    }
}
