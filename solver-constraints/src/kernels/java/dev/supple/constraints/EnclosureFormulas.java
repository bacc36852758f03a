package dev.supple.constraints;

import dev.supple.generator.Floats;
import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Ints;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import dev.supple.generator.Vectors;
import java.util.List;
import java.util.stream.IntStream;

/** The volume inside a closed surface: one pass over the surface, the others over the particles. */
public final class EnclosureFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("addGradients", EnclosureFormulas::addGradients);
        family.add("sum", EnclosureFormulas::sum);
        family.add("push", EnclosureFormulas::push);
    }

    /** Gives each corner of a facet an equal share of its outward area. */
    private static void addGradients(Kernel kernel) {
        int dimension = kernel.dimension();
        Ints table = kernel.ints("runs");
        List<Index> runs = IntStream.range(0, dimension)
                .mapToObj(corner -> table.at(kernel.block().times(dimension).plus(corner)))
                .toList();
        Index base = kernel.index("base");
        Vectors positions = kernel.vectors("position", dimension);
        Vectors gradients = kernel.vectors("gradient", dimension);
        Value active = kernel.floats("active").load(kernel.lanes());
        List<Vector> corners =
                runs.stream().map(run -> positions.load(run.plus(base))).toList();
        Vector side = corners.get(1).sub(corners.get(0));
        Vector share = dimension == 2
                ? side.perpendicular().mul(active.mul(-1.0 / 2))
                : side.cross(corners.get(2).sub(corners.get(0))).mul(active.mul(1.0 / 6));
        runs.forEach(run -> gradients.add(run, share));
    }

    /** Adds up, in three rows: the volume times the dimension, its rate, and its inverse mass. */
    private static void sum(Kernel kernel) {
        int dimension = kernel.dimension();
        Index slots = kernel.lanes().plus(kernel.index("base"));
        Vector position = kernel.vectors("position", dimension).load(slots);
        Vector velocity = kernel.vectors("velocity", dimension).load(slots);
        Value inverseMass = kernel.floats("inverseMass").load(slots);
        Vector gradient = kernel.vectors("gradient", dimension).load(kernel.lanes());
        Floats sums = kernel.floats("sums");
        Vector terms = Vector.of(
                gradient.dot(position),
                gradient.dot(velocity),
                gradient.lengthSquared().mul(inverseMass));
        sums.store(Index.of(0), sums.loadVector(Index.of(0), 3).add(terms));
    }

    /** Applies an impulse of pressure, given for each lane. */
    private static void push(Kernel kernel) {
        int dimension = kernel.dimension();
        Index slots = kernel.lanes().plus(kernel.index("base"));
        Vectors velocities = kernel.vectors("velocity", dimension);
        Value inverseMass = kernel.floats("inverseMass").load(slots);
        Vector gradient = kernel.vectors("gradient", dimension).load(kernel.lanes());
        velocities.add(
                slots, gradient.mul(inverseMass.mul(kernel.floats("impulses").load(Index.of(0)))));
    }
}
