package dev.supple.generator;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A 2 x 2 or 3 x 3 matrix of {@link Value}s. Entries that nothing uses cost nothing. */
public final class Matrix {
    private final List<Vector> columns;

    private Matrix(List<Vector> columns) {
        this.columns = columns;
    }

    public static Matrix ofColumns(Vector... columns) {
        return new Matrix(List.of(columns));
    }

    public static Matrix ofColumns(int size, IntFunction<Vector> column) {
        return new Matrix(IntStream.range(0, size).mapToObj(column).toList());
    }

    /** A matrix from its entries by row and column. */
    public static Matrix of(int size, BiFunction<Integer, Integer, Value> entry) {
        return ofColumns(size, column -> Vector.of(size, row -> entry.apply(row, column)));
    }

    /** The identity times {@code value}. */
    public static Matrix diagonal(int size, Value value) {
        return of(size, (row, column) -> row.equals(column) ? value : value.constant(0));
    }

    /** The rotation of a unit quaternion (x, y, z, w), or in 2D of a unit complex number (cosine, sine). */
    public static Matrix rotation(Vector unit) {
        if (unit.size() == 2) {
            return ofColumns(unit, unit.perpendicular());
        }
        Vector twice = unit.add(unit);
        BiFunction<Integer, Integer, Value> product =
                (i, j) -> twice.get(Math.min(i, j)).mul(unit.get(Math.max(i, j)));
        return of(3, (row, column) -> {
            int next = (row + 1) % 3;
            if (row.equals(column)) {
                int last = (row + 2) % 3;
                return unit.x().constant(1).sub(product.apply(next, next).add(product.apply(last, last)));
            }
            Value skew = product.apply(3 - row - column, 3);
            return column == next
                    ? product.apply(row, column).sub(skew)
                    : product.apply(row, column).add(skew);
        });
    }

    public int size() {
        return columns.size();
    }

    public Value get(int row, int column) {
        return column(column).get(row);
    }

    public Vector column(int column) {
        return columns.get(column);
    }

    public Vector row(int row) {
        return Vector.of(size(), column -> get(row, column));
    }

    public Matrix transpose() {
        return ofColumns(size(), this::row);
    }

    public Matrix add(Matrix other) {
        return ofColumns(size(), i -> column(i).add(other.column(i)));
    }

    public Matrix sub(Matrix other) {
        return ofColumns(size(), i -> column(i).sub(other.column(i)));
    }

    public Matrix mul(Value factor) {
        return ofColumns(size(), i -> column(i).mul(factor));
    }

    public Vector mul(Vector vector) {
        return Vector.of(size(), i -> row(i).dot(vector));
    }

    public Matrix mul(Matrix other) {
        return ofColumns(size(), i -> mul(other.column(i)));
    }

    /** The mean of this matrix and its transpose. */
    public Matrix symmetricPart() {
        return of(
                size(),
                (row, column) -> row.equals(column)
                        ? get(row, row)
                        : get(row, column).add(get(column, row)).mul(0.5));
    }

    public Value trace() {
        return Vector.of(size(), i -> get(i, i)).sum();
    }

    /** The sum of the products of matching entries. */
    public Value dot(Matrix other) {
        return Vector.of(size(), i -> column(i).dot(other.column(i))).sum();
    }

    /** The derivative of the determinant: the inverse's transpose times the determinant. */
    public Matrix cofactors() {
        if (size() == 2) {
            return ofColumns(Vector.of(get(1, 1), get(0, 1).neg()), column(0).perpendicular());
        }
        return ofColumns(3, i -> column((i + 1) % 3).cross(column((i + 2) % 3)));
    }

    public Value determinant() {
        return column(0).dot(cofactors().column(0));
    }
}
