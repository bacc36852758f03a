package dev.supple.fem.elements;

import dev.supple.api.FemElement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The integration points that one kind of element puts on a mesh. The first belong to the bricks, one each. */
final class Discretisation {
    final List<Brick> bricks;
    final Stencils points;
    /** The points from which the matrix is assembled: {@link #points}, or the cells in place of smoothed points. */
    final Stencils assembled;
    /** For each assembled point, the point whose rotation and tangent it takes. */
    final int[] tangentSources;
    /** For each cell, the points whose weighted mean is its stress. */
    final int[][] pointsOfCell;
    /** The two particles of each hidden node. Its position is its offset from their midpoint. */
    final int[] hiddenNodeEnds;

    private final CellMesh mesh;
    private final Smoothing smoothing;
    private final int firstNodePoint;

    /** A cell, and two of its corners as indices into those of the mesh. */
    private record CellEdge(int cell, int from, int to) {}

    /**
     * With {@code narrow}, the matrix couples only nodes that share a cell, which makes its factor several times smaller.
     * That is not done where there are points on the nodes, since plain cells are a poor likeness of those.
     */
    Discretisation(CellMesh mesh, FemElement element, boolean planeStress, boolean narrow) {
        this.mesh = mesh;
        bricks = element == FemElement.ENHANCED ? Brick.findAll(mesh) : List.of();
        pointsOfCell = new int[mesh.count][0];
        for (int point = 0; point < bricks.size(); point++) {
            Arrays.fill(pointsOfCell, bricks.get(point).firstCell, bricks.get(point).endCell, new int[] {point});
        }
        int[] loose = IntStream.range(0, mesh.count)
                .filter(cell -> pointsOfCell[cell].length == 0)
                .toArray();
        boolean[] touchesLooseCell = new boolean[mesh.particleCount];
        for (int cell : loose) {
            Arrays.stream(mesh.corners, mesh.arity * cell, mesh.arity * (cell + 1))
                    .forEach(node -> touchesLooseCell[node] = true);
        }
        bricks.forEach(brick -> brick.conformTo(mesh, touchesLooseCell));

        Stencils.Builder builder = withBricks();
        hiddenNodeEnds = element == FemElement.QUADRATIC ? addQuadratic(builder, loose) : new int[0];
        boolean smoothed = element == FemElement.ENHANCED || element == FemElement.SMOOTHED;
        smoothing = smoothed ? Smoothing.of(mesh, planeStress) : Smoothing.NONE;
        if (smoothed) {
            double share = (1 - smoothing.nodeShare()) / edgesInCell();
            // In order of size, the processor foresees where the loop over each point's nodes ends.
            edgesOf(loose).stream()
                    .sorted(Comparator.comparingInt(List::size))
                    .forEach(edge -> addSmoothed(
                            builder, edge.stream().mapToInt(CellEdge::cell).toArray(), share));
        } else if (element == FemElement.LINEAR) {
            Arrays.stream(loose).forEach(cell -> record(cell, addLinear(builder, cell)));
        }
        firstNodePoint = builder.count();
        if (smoothing.nodeShare() > 0) {
            cellsAboutNodes(loose).forEach(cells -> addSmoothed(builder, cells, smoothing.nodeShare() / mesh.arity));
        }
        points = builder.build(mesh);
        if (smoothed && smoothing.nodeShare() == 0 && narrow && loose.length > 0) {
            Stencils.Builder cells = withBricks();
            Arrays.stream(loose).forEach(cell -> addLinear(cells, cell));
            assembled = cells.build(mesh);
            tangentSources = Arrays.stream(assembled.cells)
                    .map(cell -> pointsOfCell[cell][0])
                    .toArray();
        } else {
            assembled = points;
            tangentSources = IntStream.range(0, points.count).toArray();
        }
    }

    /** Returns λ at a point, over the material's. */
    double lambdaFactor(int point) {
        return point < bricks.size() ? 1 : point < firstNodePoint ? smoothing.edgeLambda() : smoothing.nodeLambda();
    }

    /** Returns the weight of one of a cell's points in its stress. */
    double weight(int cell, int point) {
        if (point < bricks.size() || smoothing.nodeShare() == 0) {
            return 1.0 / pointsOfCell[cell].length;
        }
        return point < firstNodePoint
                ? (1 - smoothing.nodeShare()) / edgesInCell()
                : smoothing.nodeShare() / mesh.arity;
    }

    private int edgesInCell() {
        return mesh.arity * mesh.dimension / 2;
    }

    private Stencils.Builder withBricks() {
        Stencils.Builder builder = new Stencils.Builder();
        for (Brick brick : bricks) {
            builder.point(brick.volume, brick.firstCell);
            builder.fixed(brick.nodes, brick.gradients);
        }
        return builder;
    }

    private int addLinear(Stencils.Builder builder, int cell) {
        int point = builder.point(mesh.volumes[cell], cell);
        builder.cell(mesh, cell, 1);
        return point;
    }

    /** Strain smoothing (Liu, Nguyen-Thoi and Lam, 2009): the cells about an edge or a node each give it a share of themselves. */
    private void addSmoothed(Stencils.Builder builder, int[] cells, double share) {
        double volume = 0;
        for (int cell : cells) {
            volume += mesh.volumes[cell];
        }
        int point = builder.point(volume * share, cells[0]);
        for (int cell : cells) {
            builder.cell(mesh, cell, volume > 0 ? mesh.volumes[cell] / volume : 0);
            record(cell, point);
        }
    }

    private Stream<int[]> cellsAboutNodes(int[] cells) {
        IntStream.Builder[] about = new IntStream.Builder[mesh.particleCount];
        Arrays.setAll(about, node -> IntStream.builder());
        for (int cell : cells) {
            for (int corner = mesh.arity * cell; corner < mesh.arity * (cell + 1); corner++) {
                about[mesh.corners[corner]].add(cell);
            }
        }
        return Arrays.stream(about).map(list -> list.build().toArray()).filter(list -> list.length > 0);
    }

    /** Adds the shape function 4 λa λb for each edge, and a Gauss point near each corner, which is exact for them. */
    private int[] addQuadratic(Stencils.Builder builder, int[] cells) {
        List<List<CellEdge>> edges = edgesOf(cells);
        int[] ends = new int[2 * edges.size()];
        int[] nodeBetween = new int[mesh.arity * mesh.corners.length];
        for (int edge = 0; edge < edges.size(); edge++) {
            for (CellEdge use : edges.get(edge)) {
                ends[2 * edge] = mesh.corners[use.from()];
                ends[2 * edge + 1] = mesh.corners[use.to()];
                nodeBetween[mesh.arity * use.from() + use.to() % mesh.arity] = mesh.particleCount + edge;
                nodeBetween[mesh.arity * use.to() + use.from() % mesh.arity] = mesh.particleCount + edge;
            }
        }
        double far = mesh.dimension == 2 ? 1.0 / 6 : (5 - Math.sqrt(5)) / 20;
        double near = 1 - mesh.dimension * far;
        for (int cell : cells) {
            for (int nearest = 0; nearest < mesh.arity; nearest++) {
                record(cell, builder.point(mesh.volumes[cell] / mesh.arity, cell));
                builder.cell(mesh, cell, 1);
                for (int corner = mesh.arity * cell; corner < mesh.arity * (cell + 1); corner++) {
                    for (int other = 0; other < mesh.arity; other++) {
                        if (other != corner % mesh.arity) {
                            builder.term(
                                    nodeBetween[mesh.arity * corner + other],
                                    4 * (other == nearest ? near : far),
                                    corner);
                        }
                    }
                }
            }
        }
        return ends;
    }

    private List<List<CellEdge>> edgesOf(int[] cells) {
        Map<Long, List<CellEdge>> edges = new LinkedHashMap<>();
        for (int cell : cells) {
            for (int from = mesh.arity * cell; from < mesh.arity * (cell + 1); from++) {
                for (int to = from + 1; to < mesh.arity * (cell + 1); to++) {
                    long low = Math.min(mesh.corners[from], mesh.corners[to]);
                    long key = low * mesh.particleCount + Math.max(mesh.corners[from], mesh.corners[to]);
                    edges.computeIfAbsent(key, unused -> new ArrayList<>()).add(new CellEdge(cell, from, to));
                }
            }
        }
        return List.copyOf(edges.values());
    }

    private void record(int cell, int point) {
        pointsOfCell[cell] = Arrays.copyOf(pointsOfCell[cell], pointsOfCell[cell].length + 1);
        pointsOfCell[cell][pointsOfCell[cell].length - 1] = point;
    }
}
