package dev.supple.fem.elements;

/**
 * How smoothed cells divide their material between points on the edges and points on the nodes.
 *
 * <p>Edges alone are too stiff in 2D, and as there are more of them than degrees of freedom, they lock if each must keep its
 * volume. Nodes alone never lock, but are too soft. So the nodes take a share, and all of λ beyond that of an ordinary solid.
 * The mean of the moduli is the material's, which keeps an even strain exact.
 *
 * @param nodeShare the share of the volume at the nodes
 * @param edgeLambda λ on the edges, over the material's
 */
record Smoothing(double nodeShare, double edgeLambda) {
    static final Smoothing NONE = new Smoothing(0, 1);

    /** The greatest λ / μ on an edge. */
    private static final double EDGE_RATIO = 2;

    /** The nodes' share in 2D, and in 3D as ν nears 0.5. With these, the two errors cancel in beams of two to four cells across. */
    private static final double PLANAR_SHARE = 0.4;

    private static final double INCOMPRESSIBLE_SHARE = 0.3;

    static Smoothing of(CellMesh mesh, boolean planeStress) {
        double ratio = mesh.count == 0
                ? 0
                : (double) mesh.elements.lameLambda()[mesh.index[0]]
                        / mesh.elements.shearModulus()[mesh.index[0]];
        // A plate that is free to thin has no volume to keep.
        double edgeLambda = ratio > EDGE_RATIO && !planeStress ? EDGE_RATIO / ratio : 1;
        return new Smoothing(mesh.dimension == 2 ? PLANAR_SHARE : INCOMPRESSIBLE_SHARE * (1 - edgeLambda), edgeLambda);
    }

    /** Returns λ at the nodes, over the material's. */
    double nodeLambda() {
        return edgeLambda + (1 - edgeLambda) / nodeShare;
    }
}
