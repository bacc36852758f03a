package dev.supple.engine.skeleton;

import dev.supple.generator.Floats;
import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Matrix;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;

/** Linear blend skinning. The layout of the arrays is explained in {@code SphereSkinning}. */
public final class BlendFormulas implements Formulas {
    /** Keeps the division finite for a particle without a normal. */
    private static final double TINY = 1e-30;

    @Override
    public void define(Family family) {
        family.add("addBones", BlendFormulas::addBones);
        family.add("stepBack", BlendFormulas::stepBack);
    }

    /** Each block adds one bone's share to 16 points, or with an {@code originWeight} of 0 to 16 directions. */
    private static void addBones(Kernel kernel) {
        Index at = kernel.ints("vectorsOf").at(kernel.block());
        Index bone = kernel.ints("matrixOf").at(kernel.block());
        Value weight = kernel.floats("weights").load(kernel.lanes());
        Floats matrices = kernel.floats("matrices");
        Matrix axes = Matrix.of(3, (row, column) -> matrices.broadcast(bone.plus(3 * column + row)));
        Value originWeight = kernel.scalar("originWeight");
        Vector origin = Vector.of(3, row -> matrices.broadcast(bone.plus(9 + row)));
        Vector moved = axes.mul(kernel.floats("rest").loadVector(at, 3)).add(origin.mul(originWeight));
        Floats sums = kernel.floats("sums");
        sums.store(at, sums.loadVector(at, 3).add(moved.mul(weight)));
    }

    /** Replaces normals of any length by the points that lie a depth behind the positions. */
    private static void stepBack(Kernel kernel) {
        Index at = kernel.lanes().times(3);
        Vector position = kernel.floats("positions").loadVector(at, 3);
        Value depth = kernel.floats("depths").load(kernel.lanes());
        Floats normals = kernel.floats("normals");
        Vector normal = normals.loadVector(at, 3);
        normals.store(
                at,
                position.sub(
                        normal.mul(depth.div(normal.lengthSquared().max(TINY).sqrt()))));
    }
}
