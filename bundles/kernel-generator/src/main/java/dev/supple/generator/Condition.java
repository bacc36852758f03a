package dev.supple.generator;

/** A truth value in each lane. Both alternatives are always computed, so an unused one may be NaN. */
@FunctionalInterface
public interface Condition {
    Value select(Value ifTrue, Value ifFalse);

    default Value select(Value ifTrue, double ifFalse) {
        return select(ifTrue, ifTrue.kernel.constant(ifFalse));
    }

    default Vector select(Vector ifTrue, Vector ifFalse) {
        return Vector.of(ifTrue.size(), i -> select(ifTrue.get(i), ifFalse.get(i)));
    }

    default Condition not() {
        return (first, second) -> select(second, first);
    }

    default Condition and(Condition other) {
        return (ifTrue, ifFalse) -> select(other.select(ifTrue, ifFalse), ifFalse);
    }

    default Condition or(Condition other) {
        return (ifTrue, ifFalse) -> select(ifTrue, other.select(ifTrue, ifFalse));
    }
}
