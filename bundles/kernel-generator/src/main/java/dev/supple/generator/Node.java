package dev.supple.generator;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One operation of a formula.
 *
 * @param operands positions of earlier nodes in the kernel's list
 * @param text a literal, the name of a parameter, or a comparison
 * @param index where a load or store happens
 * @param version how many stores to the same array came before
 */
record Node(
        Operation operation,
        List<Integer> operands,
        String text,
        @Nullable Index index,
        int version) {
    enum Operation {
        CONSTANT,
        SCALAR,
        LOAD,
        BROADCAST,
        STORE,
        ADD,
        SUB,
        MUL,
        DIV,
        SQRT,
        ABS,
        NEG,
        /** Operands: left and right of the comparison, the value if it holds, the value if not. */
        SELECT
    }

    /** Whether a later stage can fetch this again instead of receiving it through the scratch array. */
    boolean isSource() {
        return operands.isEmpty();
    }
}
