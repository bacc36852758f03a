package dev.supple.generator;

import java.util.List;
import java.util.Locale;

/** How the operations are spelled in each of the two forms of a kernel. */
enum Form {
    SCALAR("Scalar", "float", "boolean", true) {
        @Override
        String uniform(String value) {
            return value;
        }

        @Override
        String load(String array, String index) {
            return array + "[" + index + "]";
        }

        @Override
        String store(String array, String index, String value) {
            return load(array, index) + " = " + value;
        }

        @Override
        String compare(String left, String comparison, String right) {
            return left + " " + comparison + " " + right;
        }

        @Override
        String select(String condition, String ifTrue, String ifFalse) {
            return condition + " ? " + ifTrue + " : " + ifFalse;
        }

        @Override
        String arithmetic(Node.Operation operation, List<String> operands) {
            return switch (operation) {
                case ADD -> String.join(" + ", operands);
                case SUB -> String.join(" - ", operands);
                case MUL -> String.join(" * ", operands);
                case DIV -> String.join(" / ", operands);
                case SQRT -> "(float) Math.sqrt(" + operands.get(0) + ")";
                case ABS -> "Math.abs(" + operands.get(0) + ")";
                case NEG -> "-" + operands.get(0);
                default -> throw new IllegalArgumentException(operation + " is not arithmetic");
            };
        }
    },

    VECTOR("Vector", "FloatVector", "VectorMask<Float>", false) {
        @Override
        String uniform(String value) {
            return "FloatVector.broadcast(SPECIES, " + value + ")";
        }

        @Override
        String load(String array, String index) {
            return "FloatVector.fromArray(SPECIES, " + array + ", " + index + ")";
        }

        @Override
        String store(String array, String index, String value) {
            return value + ".intoArray(" + array + ", " + index + ")";
        }

        @Override
        String compare(String left, String comparison, String right) {
            String operator = switch (comparison) {
                case "<" -> "LT";
                case "<=" -> "LE";
                default -> "EQ";
            };
            return left + ".compare(VectorOperators." + operator + ", " + right + ")";
        }

        @Override
        String select(String condition, String ifTrue, String ifFalse) {
            return ifFalse + ".blend(" + ifTrue + ", " + condition + ")";
        }

        @Override
        String arithmetic(Node.Operation operation, List<String> operands) {
            return operands.get(0) + "." + operation.name().toLowerCase(Locale.ROOT) + "("
                    + String.join(", ", operands.subList(1, operands.size())) + ")";
        }
    };

    final String classSuffix;
    final String valueType;
    final String conditionType;
    /** Whether a stage loops over the lanes itself. Around a vector stage, so short a loop costs more than it does. */
    final boolean loopsInStage;

    Form(String classSuffix, String valueType, String conditionType, boolean loopsInStage) {
        this.classSuffix = classSuffix;
        this.valueType = valueType;
        this.conditionType = conditionType;
        this.loopsInStage = loopsInStage;
    }

    abstract String uniform(String value);

    abstract String load(String array, String index);

    abstract String store(String array, String index, String value);

    abstract String compare(String left, String comparison, String right);

    abstract String select(String condition, String ifTrue, String ifFalse);

    abstract String arithmetic(Node.Operation operation, List<String> operands);
}
