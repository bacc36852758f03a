package dev.supple.engine.contact;

/** What a sweep over contacts is for. */
enum Pass {
    /** Keeps gaps from closing, and opens overlaps like a stiff, overdamped spring. */
    SOLVE,
    /** Takes back the velocity that only served to open an overlap. */
    RELAX,
    /** Gives back the restitution's share of the speed of a fresh impact. */
    BOUNCE
}
