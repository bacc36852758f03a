package dev.supple.api.spi;

/**
 * The bending of a rope at one particle. It stores the energy {@code stiffness / 2 · |(xa − xm) / lengthA + (xb − xm) /
 * lengthB|²}, which is EI κ² / 2 over the rope about that particle, and whose second derivative is constant.
 *
 * @param a one neighbour, in the user's numbering
 * @param middle the particle
 * @param b the other neighbour
 * @param lengthA the rest length from the middle to a, in metres
 * @param lengthB that to b
 * @param stiffness in N·m
 */
public record Flexure(int a, int middle, int b, double lengthA, double lengthB, double stiffness) {}
