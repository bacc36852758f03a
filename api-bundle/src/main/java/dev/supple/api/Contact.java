package dev.supple.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two things that touch, each a soft body or a collider. A soft body that touches itself is both.
 *
 * @param first the first body
 * @param firstCollider its collider, or null if it is soft
 * @param firstSkin the skin through which it touches, or null
 * @param second the second body
 * @param secondCollider its collider, or null if it is soft
 * @param secondSkin the skin through which it touches, or null
 * @param force what the second put on the first, friction included, in N, as the mean over the last step
 * @param points where they touch
 */
public record Contact(
        Body first,
        @Nullable Collider firstCollider,
        @Nullable Skin firstSkin,
        Body second,
        @Nullable Collider secondCollider,
        @Nullable Skin secondSkin,
        Vec force,
        List<ContactPoint> points) {
    /** Keeps a copy of the points. */
    public Contact {
        points = List.copyOf(points);
    }

    /** Returns whether one of the two is a sensor, so that they only overlap. */
    public boolean isSensor() {
        return isSensor(firstCollider, firstSkin) || isSensor(secondCollider, secondSkin);
    }

    private static boolean isSensor(@Nullable Collider collider, @Nullable Skin skin) {
        return (collider != null && collider.exists() && collider.spec().sensor())
                || (skin != null && skin.spec().sensor());
    }

    /** Returns the same contact, seen from the second. */
    public Contact reversed() {
        List<ContactPoint> turned = points.stream()
                .map(p -> new ContactPoint(
                        p.position(), p.normal().times(-1), p.gap(), p.force().times(-1)))
                .toList();
        return new Contact(
                second, secondCollider, secondSkin, first, firstCollider, firstSkin, force.times(-1), turned);
    }
}
