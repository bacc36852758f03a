package dev.supple.api;

/**
 * How a collider, or the skin of a soft body, meets others.
 *
 * @param friction Coulomb's coefficient, static and sliding; a pair uses the mean of the two. Default 0.5
 * @param restitution the share of the approach speed that a bounce gives back; a pair uses the mean. Default 0
 * @param groups the groups that it belongs to, one a bit. Default all
 * @param mask the groups that it meets; two surfaces touch when each is in the other's mask. Default all
 * @param events whether its contacts are reported as events. Default false
 * @param forceThreshold with events on, each step in which a pair presses harder than this, in N, is reported; a pair uses
 *     the lower. Default infinity
 */
public record Surface(
        double friction, double restitution, int groups, int mask, boolean events, double forceThreshold) {
    /** The defaults. */
    public static final Surface DEFAULT = new Surface(0.5, 0, -1, -1, false, Double.POSITIVE_INFINITY);

    /** Refuses a negative friction or threshold, and a restitution outside 0 to 1. */
    public Surface {
        Checks.notNegative("friction", friction);
        Checks.between("restitution", restitution, 0, 1);
        Checks.between("forceThreshold", forceThreshold, 0, Double.POSITIVE_INFINITY);
    }

    /** Returns a copy with this friction. */
    public Surface friction(double friction) {
        return new Surface(friction, restitution, groups, mask, events, forceThreshold);
    }

    /** Returns a copy with this restitution. */
    public Surface restitution(double restitution) {
        return new Surface(friction, restitution, groups, mask, events, forceThreshold);
    }

    /** Returns a copy in these groups. */
    public Surface groups(int groups) {
        return new Surface(friction, restitution, groups, mask, events, forceThreshold);
    }

    /** Returns a copy that meets these groups. */
    public Surface mask(int mask) {
        return new Surface(friction, restitution, groups, mask, events, forceThreshold);
    }

    /** Returns a copy whose contacts are, or are not, reported as events. */
    public Surface events(boolean events) {
        return new Surface(friction, restitution, groups, mask, events, forceThreshold);
    }

    /** Returns a copy with events on, that also reports each step in which it is pressed harder than this many newtons. */
    public Surface forceThreshold(double forceThreshold) {
        return new Surface(friction, restitution, groups, mask, true, forceThreshold);
    }

    /** Returns whether groups and masks let the two touch. */
    public boolean meets(Surface other) {
        return (groups & other.mask) != 0 && (other.groups & mask) != 0;
    }
}
