package dev.supple.api;

/** How a FEM solver interpolates within the cells of a body. Every choice works on the same particles and cells. */
public enum FemElement {
    /**
     * Enhanced bricks wherever the cells make up rectangular boxes, and {@link #SMOOTHED} elsewhere and in a plastic body.
     * The bricks are exact in pure bending, and do not lock as Poisson's ratio nears 0.5.
     */
    ENHANCED,
    /** Strain averaged over the cells about each edge, which takes much of the excess stiffness out of {@link #LINEAR}. */
    SMOOTHED,
    /** Plain constant-strain cells: far too stiff in bending on a coarse mesh, and for rubber on any mesh. */
    LINEAR,
    /** Cells with a hidden, massless node on each edge: the most accurate on an unstructured mesh, and the slowest. */
    QUADRATIC
}
