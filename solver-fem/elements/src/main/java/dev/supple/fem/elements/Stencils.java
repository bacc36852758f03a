package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Integration points. Each stands for a volume of material, and has a deformation gradient that is linear in some nodes:
 * the sum over its entries of position ⊗ gradient. Every kind of element is only another choice of these.
 */
final class Stencils {
    final int count;
    /** The first entry of each point, and last the number of entries. */
    final int[] start;

    final int[] nodes;
    final double[] gradients;
    final double[] volumes;
    /** For each point, a cell that it lies in. */
    final int[] cells;

    private final int firstDerived;
    private final int[] termEntries;
    private final int[] termCorners;
    private final double[] termFactors;

    private Stencils(Builder builder, CellMesh mesh) {
        start = builder.start.add(builder.entryCount).build().toArray();
        count = start.length - 1;
        nodes = Arrays.copyOf(builder.nodes, builder.entryCount);
        volumes = builder.volumes.build().toArray();
        cells = builder.cells.build().toArray();
        double[] fixed = builder.fixedGradients.build().toArray();
        firstDerived = fixed.length;
        gradients = Arrays.copyOf(fixed, 3 * nodes.length);
        termEntries = builder.termEntries.build().toArray();
        termCorners = builder.termCorners.build().toArray();
        termFactors = builder.termFactors.build().toArray();
        follow(mesh);
    }

    /** Derives the gradients anew from those of the cells. */
    void follow(CellMesh mesh) {
        Arrays.fill(gradients, firstDerived, gradients.length, 0);
        for (int term = 0; term < termFactors.length; term++) {
            Matrices.addScaled(
                    gradients, 3 * termEntries[term], termFactors[term], mesh.gradients, 3 * termCorners[term]);
        }
    }

    /** Writes the gradient of a field of vectors at a point: for positions, the deformation gradient. */
    void gather(int point, double[] field, double[] matrix) {
        double xx = 0;
        double xy = 0;
        double xz = 0;
        double yx = 0;
        double yy = 0;
        double yz = 0;
        double zx = 0;
        double zy = 0;
        double zz = 0;
        for (int entry = start[point]; entry < start[point + 1]; entry++) {
            int at = 3 * nodes[entry];
            double byX = gradients[3 * entry];
            double byY = gradients[3 * entry + 1];
            double byZ = gradients[3 * entry + 2];
            xx += field[at] * byX;
            xy += field[at] * byY;
            xz += field[at] * byZ;
            yx += field[at + 1] * byX;
            yy += field[at + 1] * byY;
            yz += field[at + 1] * byZ;
            zx += field[at + 2] * byX;
            zy += field[at + 2] * byY;
            zz += field[at + 2] * byZ;
        }
        matrix[0] = xx;
        matrix[1] = xy;
        matrix[2] = xz;
        matrix[3] = yx;
        matrix[4] = yy;
        matrix[5] = yz;
        matrix[6] = zx;
        matrix[7] = zy;
        matrix[8] = zz;
    }

    /** The transpose of {@link #gather}: adds a matrix times each node's gradient to a field. */
    void scatter(int point, double[] matrix, double[] field) {
        double xx = matrix[0];
        double xy = matrix[1];
        double xz = matrix[2];
        double yx = matrix[3];
        double yy = matrix[4];
        double yz = matrix[5];
        double zx = matrix[6];
        double zy = matrix[7];
        double zz = matrix[8];
        for (int entry = start[point]; entry < start[point + 1]; entry++) {
            int at = 3 * nodes[entry];
            double byX = gradients[3 * entry];
            double byY = gradients[3 * entry + 1];
            double byZ = gradients[3 * entry + 2];
            field[at] += xx * byX + xy * byY + xz * byZ;
            field[at + 1] += yx * byX + yy * byY + yz * byZ;
            field[at + 2] += zx * byX + zy * byY + zz * byZ;
        }
    }

    /** Collects points; those with fixed gradients come first. */
    static final class Builder {
        private final IntStream.Builder start = IntStream.builder();
        private final IntStream.Builder cells = IntStream.builder();
        private final DoubleStream.Builder volumes = DoubleStream.builder();
        private final DoubleStream.Builder fixedGradients = DoubleStream.builder();
        private final IntStream.Builder termEntries = IntStream.builder();
        private final IntStream.Builder termCorners = IntStream.builder();
        private final DoubleStream.Builder termFactors = DoubleStream.builder();
        private int[] nodes = new int[64];
        private int entryCount;
        private int pointStart;
        private int pointCount;

        int count() {
            return pointCount;
        }

        /** Starts a point, and returns its number. */
        int point(double volume, int cell) {
            pointStart = entryCount;
            start.add(entryCount);
            volumes.add(volume);
            cells.add(cell);
            return pointCount++;
        }

        /** Gives the point all its nodes and their gradients. */
        void fixed(int[] pointNodes, double[] gradients) {
            for (int node : pointNodes) {
                entry(node);
            }
            for (double gradient : gradients) {
                fixedGradients.add(gradient);
            }
        }

        /** Adds a multiple of the gradient at a corner of the mesh to that of a node of the point. */
        void term(int node, double factor, int corner) {
            termEntries.add(entry(node));
            termFactors.add(factor);
            termCorners.add(corner);
        }

        /** Adds a multiple of a cell's deformation gradient to that of the point. */
        void cell(CellMesh mesh, int cell, double factor) {
            for (int corner = mesh.arity * cell; corner < mesh.arity * (cell + 1); corner++) {
                term(mesh.corners[corner], factor, corner);
            }
        }

        private int entry(int node) {
            for (int entry = pointStart; entry < entryCount; entry++) {
                if (nodes[entry] == node) {
                    return entry;
                }
            }
            if (entryCount == nodes.length) {
                nodes = Arrays.copyOf(nodes, 2 * entryCount);
            }
            nodes[entryCount] = node;
            return entryCount++;
        }

        Stencils build(CellMesh mesh) {
            return new Stencils(this, mesh);
        }
    }
}
