package dev.supple.api;

import java.util.function.Predicate;

/**
 * What a query sees.
 *
 * @param mask it sees surfaces that are in one of these {@linkplain Surface#groups groups}. Default all
 * @param sensors whether it sees sensors. Default false
 * @param bodies it sees the bodies that pass this test. Default all
 */
public record QueryFilter(int mask, boolean sensors, Predicate<Body> bodies) {
    /** Sees everything but sensors. */
    public static final QueryFilter DEFAULT = new QueryFilter(-1, false, body -> true);

    /** Returns a copy that sees these groups. */
    public QueryFilter mask(int mask) {
        return new QueryFilter(mask, sensors, bodies);
    }

    /** Returns a copy that sees, or does not see, sensors. */
    public QueryFilter sensors(boolean sensors) {
        return new QueryFilter(mask, sensors, bodies);
    }

    /** Returns a copy that sees only those of its bodies that also pass a test. */
    public QueryFilter only(Predicate<Body> test) {
        return new QueryFilter(mask, sensors, bodies.and(test));
    }

    /** Returns a copy that does not see one body, such as the one that asks. */
    public QueryFilter excluding(Body excluded) {
        return only(body -> !body.equals(excluded));
    }
}
