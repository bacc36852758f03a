package dev.supple.engine.step;

/** Something with a linear and an angular velocity that rows can push: a rigid body or a frame. */
public interface RigidMotion {
    /** Writes the linear velocity and then the angular one: six numbers, in world axes. */
    void readVelocity(double[] target);

    /**
     * Writes the inverse mass along x, y and z, then the inverse inertia in world axes as xx, yy, zz, xy, yz, zx: nine
     * numbers, all zero for what cannot be pushed.
     */
    void readInverseMass(double[] target);

    void addVelocity(double x, double y, double z, double angularX, double angularY, double angularZ);
}
