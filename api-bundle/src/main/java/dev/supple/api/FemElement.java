package dev.supple.api;

/** How a FEM solver interpolates within the cells of a body. Every choice works on the same particles and cells. */
public enum FemElement {
    /**
     * Enhanced bricks wherever the cells make up rectangular boxes, and {@link #SMOOTHED} elsewhere and in a plastic body.
     * The bricks are exact in pure bending, and do not lock as Poisson's ratio nears 0.5.
     */
    ENHANCED,
    /**
     * Strain averaged over the cells about each edge and, in 2D or with a Poisson's ratio above 1/3, also about each particle.
     * With two cells across a beam this is within 10%, for rubber too.
     */
    SMOOTHED,
    /** Plain constant-strain cells: far too stiff in bending on a coarse mesh, and for rubber on any mesh. */
    LINEAR,
    /** Cells with a hidden, massless node on each edge: the most accurate on an unstructured mesh, and the slowest. */
    QUADRATIC
}
