package dev.supple.shapematching;

import dev.supple.generator.Floats;
import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import dev.supple.generator.Vectors;

/**
 * The passes of shape matching over particles. {@code shape} holds four rows a block: the mass, 0 outside the shape, and
 * the offset from the centre at rest. The rows of {@code sums} and {@code fit} are named in {@code Shape}.
 */
public final class ShapeFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("sumPositions", ShapeFormulas::sumPositions);
        family.add("sumVelocities", ShapeFormulas::sumVelocities);
        family.add("pull", ShapeFormulas::pull);
    }

    /** Declares the parameters that all the kernels start with, and loads a block of them. */
    private static final class Block {
        final int dimension;
        final Index at;
        final Vector position;
        final Value mass;
        final Vector rest;

        Block(Kernel kernel) {
            dimension = kernel.dimension();
            at = kernel.lanes().plus(kernel.index("firstSlot"));
            position = kernel.vectors("position", dimension).load(at);
            Floats shape = kernel.floats("shape");
            mass = shape.load(kernel.lanes().times(4));
            rest = shape.loadVector(kernel.lanes().times(4).row(1), dimension);
        }
    }

    /** Returns a particle's offset from the fitted centre, less that of its goal. */
    private static Vector offset(Block block, Floats fit) {
        Vector goal = Vector.of(
                block.dimension,
                axis -> fit.loadVector(row(3 + 3 * axis), block.dimension).dot(block.rest));
        return arm(block, fit).sub(goal);
    }

    private static Vector arm(Block block, Floats fit) {
        return block.position.sub(fit.loadVector(row(0), block.dimension));
    }

    private static Index row(int row) {
        return Index.of(0).row(row);
    }

    private static void add(Floats sums, int firstRow, Vector terms) {
        for (int i = 0; i < terms.size(); i++) {
            sums.add(row(firstRow + i), terms.get(i));
        }
    }

    /** Sums m x, then the rows of m x qᵀ. */
    private static void sumPositions(Kernel kernel) {
        Block block = new Block(kernel);
        Floats sums = kernel.floats("sums");
        Vector moment = block.position.mul(block.mass);
        add(sums, 0, moment);
        for (int axis = 0; axis < block.dimension; axis++) {
            add(sums, 3 + 3 * axis, block.rest.mul(moment.get(axis)));
        }
    }

    /** Sums m v, then m r × v, then the rows of m r rᵀ, with r from the fitted centre and v with its refund. */
    private static void sumVelocities(Kernel kernel) {
        Block block = new Block(kernel);
        Vector velocity = kernel.vectors("velocity", block.dimension).load(block.at);
        Floats fit = kernel.floats("fit");
        Vector momentum =
                velocity.add(offset(block, fit).mul(fit.load(row(21)))).mul(block.mass);
        Vector arm = arm(block, fit);
        Floats sums = kernel.floats("sums");
        add(sums, 0, momentum);
        add(sums, 3, arm.cross(momentum));
        for (int axis = 0; axis < block.dimension; axis++) {
            add(sums, 6 + 3 * axis, arm.mul(arm.get(axis).mul(block.mass)));
        }
    }

    /** Takes a share of each free particle's offset from its goal, and if damped of its own velocity, off its velocity. */
    private static void pull(Kernel kernel) {
        Block block = new Block(kernel);
        Vectors velocity = kernel.vectors("velocity", block.dimension);
        Value free = kernel.floats("inverseMass").load(block.at).mul(block.mass);
        Floats fit = kernel.floats("fit");
        boolean damped = kernel.flag("damped");
        Vector old = velocity.load(block.at);
        Vector change = offset(block, fit).mul(fit.load(row(damped ? 19 : 18)));
        if (damped) {
            Vector rigid = fit.loadVector(row(12), block.dimension)
                    .add(fit.loadVector(row(15), 3).cross(arm(block, fit)).resized(block.dimension));
            change = change.add(old.sub(rigid).mul(fit.load(row(20))));
        }
        velocity.store(block.at, free.greaterThan(0).select(old.sub(change), old));
    }
}
