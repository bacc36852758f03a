package dev.supple.api;

/**
 * Two bodies that lie through or inside each other, or one that lies through itself.
 *
 * @param first a soft body
 * @param second the other body, or the same one
 */
public record Tangle(Body first, Body second) {}
