package dev.supple.generator;

import java.util.List;

/** A vector field held as one {@code float[]} parameter for each coordinate. */
public final class Vectors {
    private final List<Floats> coordinates;

    Vectors(List<Floats> coordinates) {
        this.coordinates = coordinates;
    }

    public Vector load(Index index) {
        return Vector.of(coordinates.size(), i -> coordinates.get(i).load(index));
    }

    public void store(Index index, Vector vector) {
        for (int i = 0; i < coordinates.size(); i++) {
            coordinates.get(i).store(index, vector.get(i));
        }
    }

    /** Adds to what is there. */
    public void add(Index index, Vector vector) {
        store(index, load(index).add(vector));
    }
}
