package dev.supple.generator;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A few {@link Value}s, usually two or three, so that one formula serves 2D and 3D. */
public final class Vector {
    private final List<Value> components;

    private Vector(List<Value> components) {
        this.components = components;
    }

    public static Vector of(Value... components) {
        return new Vector(List.of(components));
    }

    public static Vector of(int size, IntFunction<Value> component) {
        return new Vector(IntStream.range(0, size).mapToObj(component).toList());
    }

    public int size() {
        return components.size();
    }

    public Value get(int i) {
        return components.get(i);
    }

    public Value x() {
        return get(0);
    }

    public Value y() {
        return get(1);
    }

    /** The third component, or the constant 0 in 2D. */
    public Value z() {
        return size() > 2 ? get(2) : x().constant(0);
    }

    /** This vector cut short, or padded with zeros. */
    public Vector resized(int size) {
        return of(size, i -> i < size() ? get(i) : x().constant(0));
    }

    public Vector add(Vector other) {
        return of(size(), i -> get(i).add(other.get(i)));
    }

    public Vector sub(Vector other) {
        return of(size(), i -> get(i).sub(other.get(i)));
    }

    public Vector mul(Value factor) {
        return of(size(), i -> get(i).mul(factor));
    }

    public Vector mul(double factor) {
        return mul(x().constant(factor));
    }

    public Vector neg() {
        return of(size(), i -> get(i).neg());
    }

    public Value sum() {
        return components.stream().reduce(Value::add).orElseThrow();
    }

    public Value dot(Vector other) {
        return of(size(), i -> get(i).mul(other.get(i))).sum();
    }

    public Value lengthSquared() {
        return dot(this);
    }

    public Value length() {
        return lengthSquared().sqrt();
    }

    /** The cross product, always of three components; of two 2D vectors only its {@link #z} is not zero. */
    public Vector cross(Vector other) {
        return of(
                y().mul(other.z()).sub(z().mul(other.y())),
                z().mul(other.x()).sub(x().mul(other.z())),
                x().mul(other.y()).sub(y().mul(other.x())));
    }

    /** A 2D vector turned a quarter turn counter-clockwise. */
    public Vector perpendicular() {
        return of(y().neg(), x());
    }
}
