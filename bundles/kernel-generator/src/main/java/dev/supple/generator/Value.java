package dev.supple.generator;

import dev.supple.generator.Node.Operation;
import java.util.Arrays;

/**
 * A float in each lane. Only operations that IEEE 754 rounds exactly are offered, which is why both forms of a kernel
 * give the same bits. Adding the constant 0 and multiplying by the constants 0 and 1 cost nothing.
 */
public final class Value {
    final Kernel kernel;
    final int id;

    Value(Kernel kernel, int id) {
        this.kernel = kernel;
        this.id = id;
    }

    /** A constant of the same kernel. */
    public Value constant(double value) {
        return kernel.constant(value);
    }

    public Value add(Value other) {
        if (is(0) || other.is(0)) {
            return is(0) ? other : this;
        }
        return commutative(Operation.ADD, other);
    }

    public Value add(double other) {
        return add(constant(other));
    }

    public Value sub(Value other) {
        return other.is(0) ? this : apply(Operation.SUB, "", this, other);
    }

    public Value sub(double other) {
        return sub(constant(other));
    }

    public Value mul(Value other) {
        if (is(0) || other.is(1)) {
            return this;
        }
        return is(1) || other.is(0) ? other : commutative(Operation.MUL, other);
    }

    public Value mul(double other) {
        return mul(constant(other));
    }

    public Value div(Value other) {
        return other.is(1) ? this : apply(Operation.DIV, "", this, other);
    }

    public Value reciprocal() {
        return constant(1).div(this);
    }

    public Value square() {
        return mul(this);
    }

    public Value sqrt() {
        return apply(Operation.SQRT, "", this);
    }

    public Value abs() {
        return apply(Operation.ABS, "", this);
    }

    public Value neg() {
        return is(0) ? this : apply(Operation.NEG, "", this);
    }

    /** The lesser of the two; this one if either is NaN. Cheaper than {@link Math#min}. */
    public Value min(Value other) {
        return other.lessThan(this).select(other, this);
    }

    public Value min(double other) {
        return min(constant(other));
    }

    /** The greater of the two; this one if either is NaN. */
    public Value max(Value other) {
        return lessThan(other).select(other, this);
    }

    public Value max(double other) {
        return max(constant(other));
    }

    public Condition lessThan(Value other) {
        return compare("<", other);
    }

    public Condition lessThan(double other) {
        return lessThan(constant(other));
    }

    public Condition greaterThan(Value other) {
        return other.lessThan(this);
    }

    public Condition greaterThan(double other) {
        return greaterThan(constant(other));
    }

    public Condition atMost(Value other) {
        return compare("<=", other);
    }

    public Condition atLeast(Value other) {
        return other.atMost(this);
    }

    public Condition equalTo(Value other) {
        return compare("==", other);
    }

    private Condition compare(String comparison, Value other) {
        return (ifTrue, ifFalse) ->
                ifTrue.id == ifFalse.id ? ifTrue : apply(Operation.SELECT, comparison, this, other, ifTrue, ifFalse);
    }

    private boolean is(float value) {
        Node node = kernel.nodes.get(id);
        return node.operation() == Operation.CONSTANT && Float.parseFloat(node.text()) == value;
    }

    private Value commutative(Operation operation, Value other) {
        return id < other.id ? apply(operation, "", this, other) : apply(operation, "", other, this);
    }

    private Value apply(Operation operation, String text, Value... operands) {
        return kernel.intern(new Node(
                operation, Arrays.stream(operands).map(value -> value.id).toList(), text, null, 0));
    }
}
