package dev.supple.fem.elements;

/**
 * Which second derivative of the energy a Newton iteration uses.
 *
 * <p>A linear step that turns a stiff element also stretches it, to second order, and the huge false stress of that would
 * stiffen it against turning any further. So the stiffness that comes from stress uses the stress that the last step
 * <i>predicted</i> (the mixed integration points of Magisano, Leonetti and Garcea, 2017). At convergence they are equal.
 */
enum Tangent {
    /** With the predicted stress. It converges fastest, but may be indefinite. */
    EXACT,
    /** The same with each element's negative curvature dropped. */
    DEFINITE,
    /** With the actual stress and no negative curvature, for a line search. */
    CAUTIOUS
}
