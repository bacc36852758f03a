package dev.supple.generator;

import dev.supple.generator.Node.Operation;
import java.util.List;

/** A {@code float[]} parameter. Loads and stores take effect in the order in which the formula makes them. */
public final class Floats {
    private final Kernel kernel;
    private final String name;
    private int stores;

    Floats(Kernel kernel, String name) {
        this.kernel = kernel;
        this.name = name;
    }

    /** The 16 floats from {@code index} on, one for each lane. */
    public Value load(Index index) {
        return access(Operation.LOAD, List.of(), index);
    }

    /** The single float at {@code index}, in every lane. */
    public Value broadcast(Index index) {
        return access(Operation.BROADCAST, List.of(), index);
    }

    /** A vector whose components are consecutive runs of 16 from {@code index} on. */
    public Vector loadVector(Index index, int size) {
        return Vector.of(size, i -> load(index.row(i)));
    }

    /** A square matrix whose columns follow each other from {@code index} on. */
    public Matrix loadMatrix(Index index, int size) {
        return Matrix.ofColumns(size, column -> loadVector(index.row(column * size), size));
    }

    public void store(Index index, Value value) {
        access(Operation.STORE, List.of(value.id), index);
        stores++;
    }

    /** The counterpart of {@link #loadVector}. */
    public void store(Index index, Vector vector) {
        for (int i = 0; i < vector.size(); i++) {
            store(index.row(i), vector.get(i));
        }
    }

    /** The counterpart of {@link #loadMatrix}. */
    public void store(Index index, Matrix matrix) {
        for (int column = 0; column < matrix.size(); column++) {
            store(index.row(column * matrix.size()), matrix.column(column));
        }
    }

    /** Adds to what is there. At a fixed index this keeps 16 partial sums, which the caller adds in order. */
    public void add(Index index, Value value) {
        store(index, load(index).add(value));
    }

    /** Keeps the greater of {@code value} and what is there. */
    public void keepMax(Index index, Value value) {
        store(index, value.max(load(index)));
    }

    private Value access(Operation operation, List<Integer> operands, Index index) {
        kernel.reach(index);
        return kernel.intern(new Node(operation, operands, name, index, stores));
    }
}
