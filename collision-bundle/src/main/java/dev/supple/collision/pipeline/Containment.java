package dev.supple.collision.pipeline;

import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.RigidCollidable;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.collision.query.SoftSurface;
import dev.supple.numerics.shape.Vector3;

/** Finds the overlaps of a sensor in which no surfaces touch, because one side is inside a closed soft one. */
final class Containment {
    private final SoftSurface surface;
    private final Solid solid = new Solid();
    private final Vector3 point = new Vector3();
    private final Vector3 offset = new Vector3();

    Containment(int dimension) {
        surface = new SoftSurface(dimension);
    }

    /** Adds one contact if the list shows no overlap although there is one. */
    void complete(SoftCollidable first, Collidable second, ContactList contacts) {
        for (int contact = 0; contact < contacts.count(); contact++) {
            if (contacts.gap(contact) < 0) {
                return;
            }
        }
        if (second instanceof SoftCollidable other) {
            if (!addIfInside(other, first, -1, contacts)) {
                addIfInside(first, other, 1, contacts);
            }
        } else if (first.isOriented()) {
            solid.see((RigidCollidable) second, first.origin(0), first.origin(1), first.origin(2))
                    .anyPoint(point);
            if (surface.load(first, first).encloses(solid.frame.toWorld(point))) {
                add(first, contacts);
                contacts.addTerm(surface.particle(surface.nearestFacet(), 0), 1);
            }
        }
    }

    private boolean addIfInside(SoftCollidable inner, SoftCollidable outer, int side, ContactList contacts) {
        if (!outer.isOriented()) {
            return false;
        }
        surface.load(outer, outer);
        Encounter.offset(inner, outer, offset);
        for (int particle = 0; particle < inner.lattice().particleCount(); particle++) {
            if (surface.encloses(Skin.load(inner.positions(), particle, point).add(offset))) {
                add(outer, contacts);
                contacts.addTerm(particle, side);
                contacts.addTerm(surface.particle(surface.nearestFacet(), 0), -side);
                return true;
            }
        }
        return false;
    }

    /** The contact is never solved, so only its depth has a meaning. */
    private void add(SoftCollidable outer, ContactList contacts) {
        contacts.add(-1, 0, 1, 0, (float) -surface.distance(point) - outer.radius(), outer.radius());
    }
}
