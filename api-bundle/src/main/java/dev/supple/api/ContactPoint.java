package dev.supple.api;

/**
 * One point of a {@link Contact}.
 *
 * @param position where it is in the world, in metres
 * @param normal the unit vector along which the second pushes the first
 * @param gap the distance between the two skins in metres, below 0 where they overlap
 * @param force what the second put on the first here, friction included, in N
 */
public record ContactPoint(Vec position, Vec normal, double gap, Vec force) {
    /** Returns the part of the force along the normal, in N. */
    public double normalForce() {
        return force.dot(normal);
    }
}
