package dev.supple.api;

/**
 * How a collider, or the skin of a soft body, meets others.
 *
 * @param friction Coulomb's coefficient, static and sliding; a pair uses the mean of the two. Default 0.5
 * @param restitution the share of the approach speed that a bounce gives back; a pair uses the mean. Default 0
 * @param groups the groups that it belongs to, one a bit. Default all
 * @param mask the groups that it meets; two surfaces touch when each is in the other's mask. Default all
 * @param events whether its contacts are reported as events. Default false
 */
public record Surface(double friction, double restitution, int groups, int mask, boolean events) {
    /** The defaults. */
    public static final Surface DEFAULT = new Surface(0.5, 0, -1, -1, false);

    /** Refuses a negative friction, and a restitution outside 0 to 1. */
    public Surface {
        Checks.notNegative("friction", friction);
        Checks.between("restitution", restitution, 0, 1);
    }

    /** Returns a copy with this friction. */
    public Surface friction(double friction) {
        return new Surface(friction, restitution, groups, mask, events);
    }

    /** Returns a copy with this restitution. */
    public Surface restitution(double restitution) {
        return new Surface(friction, restitution, groups, mask, events);
    }

    /** Returns a copy in these groups. */
    public Surface groups(int groups) {
        return new Surface(friction, restitution, groups, mask, events);
    }

    /** Returns a copy that meets these groups. */
    public Surface mask(int mask) {
        return new Surface(friction, restitution, groups, mask, events);
    }

    /** Returns a copy whose contacts are, or are not, reported as events. */
    public Surface events(boolean events) {
        return new Surface(friction, restitution, groups, mask, events);
    }
}
