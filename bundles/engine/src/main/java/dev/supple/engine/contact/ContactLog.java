package dev.supple.engine.contact;

import dev.supple.api.Contact;
import dev.supple.api.ContactEvent;
import dev.supple.api.ContactEvent.Kind;
import dev.supple.api.ContactPoint;
import dev.supple.api.Vec;
import dev.supple.engine.fault.Faults;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Notes what happens to pairs in a step, and turns it into the user's objects only when they are asked for. */
final class ContactLog {
    final List<Consumer<ContactEvent>> listeners = new CopyOnWriteArrayList<>();

    private final int dimension;
    private final ArrayList<Kind> kinds = new ArrayList<>();
    private final ArrayList<Pair> subjects = new ArrayList<>();

    ContactLog(int dimension) {
        this.dimension = dimension;
    }

    void clear() {
        kinds.clear();
        subjects.clear();
    }

    /** Notes that a pair is no more. */
    void end(Pair pair) {
        if (pair.touching) {
            pair.touching = false;
            note(Kind.ENDED, pair);
        }
    }

    /** Notes what a step did to a pair. */
    void follow(Pair pair) {
        if (!pair.touchesAnywhere()) {
            end(pair);
            return;
        }
        if (!pair.touching) {
            pair.touching = true;
            note(Kind.STARTED, pair);
        }
        double threshold = Math.min(thresholdOf(pair.first), thresholdOf(pair.second));
        if (pair.force.lengthSquared() > threshold * threshold) {
            note(Kind.FORCE, pair);
        }
    }

    private static double thresholdOf(Side side) {
        return side.surface.events() ? side.surface.forceThreshold() : Double.POSITIVE_INFINITY;
    }

    private void note(Kind kind, Pair pair) {
        if (pair.sensor || pair.first.surface.events() || pair.second.surface.events()) {
            kinds.add(kind);
            subjects.add(pair);
        }
    }

    List<ContactEvent> events() {
        List<ContactEvent> events = new ArrayList<>();
        for (int i = 0; i < kinds.size(); i++) {
            events.add(new ContactEvent(kinds.get(i), describe(subjects.get(i))));
        }
        return List.copyOf(events);
    }

    void notifyListeners(Faults faults) {
        if (!kinds.isEmpty() && !listeners.isEmpty()) {
            for (ContactEvent event : events()) {
                listeners.forEach(listener -> faults.notify(
                        "a contact listener",
                        listener,
                        event,
                        event.contact().first(),
                        event.contact().second()));
            }
        }
    }

    Contact describe(Pair pair) {
        List<ContactPoint> points = new ArrayList<>();
        if (pair.touching && pair.first.isPresent() && pair.second.isPresent() && pair.isNumberedRight()) {
            for (int contact = 0; contact < pair.points.count; contact++) {
                if (pair.touches(contact)) {
                    points.add(describe(pair, contact));
                }
            }
        }
        return new Contact(
                pair.first.body(),
                pair.first.colliderOrNull(),
                pair.first.skin(),
                pair.second.body(),
                pair.second.colliderOrNull(),
                pair.second.skin(),
                pair.touching ? pair.force.toVec(dimension) : Vec.zero(dimension),
                points);
    }

    private ContactPoint describe(Pair pair, int contact) {
        PointList list = pair.points;
        Vec normal = vectorAt(list, contact, PointList.NORMAL);
        Vector3 position = new Vector3();
        pair.locate(contact, position);
        if (pair.first instanceof SoftSide soft) {
            position.addScaled(
                    Vector3.of(normal), -Math.min(soft.radius(), list.skin(contact)) - 0.5 * list.gap(contact));
        }
        return new ContactPoint(
                position.toVec(dimension), normal, list.gap(contact), vectorAt(list, contact, PointList.FORCE));
    }

    private Vec vectorAt(PointList list, int contact, int field) {
        int at = PointList.STRIDE * contact + field;
        return Vec.in(dimension, list.data[at], list.data[at + 1], list.data[at + 2]);
    }
}
