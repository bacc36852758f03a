package dev.supple.api;

/** What moves a rigid body. */
public enum RigidBodyType {
    /** Nothing: it stays where it is put. */
    FIXED,
    /** The program, by a velocity or a target. It pushes others and is never pushed. */
    KINEMATIC,
    /** Gravity, forces, contacts and joints. */
    DYNAMIC,
    /** The particles of a soft body, whose best rigid fit it is. What acts on it acts on them. */
    SOFT_FRAME
}
