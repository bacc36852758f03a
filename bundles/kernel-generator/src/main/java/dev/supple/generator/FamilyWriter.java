package dev.supple.generator;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Writes the three classes of a family: the scalar forms, the vector forms and the facade that picks one. */
final class FamilyWriter implements Formulas.Family {
    private static final String VECTOR_IMPORTS = """
            import jdk.incubator.vector.FloatVector;
            import jdk.incubator.vector.VectorMask;
            import jdk.incubator.vector.VectorOperators;
            import jdk.incubator.vector.VectorSpecies;

            """;

    /** One species for all kernels: on JDK 17 a second one in the same JVM makes both slow. */
    private static final String SPECIES = """
            private static final VectorSpecies<Float> SPECIES =
                    FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
            private static final int STRIDE = SPECIES.length();
            // JDK 17 cannot be relied on to keep the vectors of so long a method in registers.
            private static final int UNROLLED_STRIDE = STRIDE < 16 && Runtime.version().feature() >= 21 ? 2 * STRIDE : STRIDE;

            """;

    /** See {@code KernelFamily.EVERY_OPERATION}. */
    private static final String EVERY_OPERATION = """
            static void everyOperation(float[] scratch) {
                FloatVector a = FloatVector.fromArray(SPECIES, scratch, 0);
                FloatVector b = FloatVector.broadcast(SPECIES, 1f);
                a.add(b).sub(b).mul(b).div(b).abs().sqrt().neg()
                        .blend(b, a.compare(VectorOperators.LT, b))
                        .blend(b, a.compare(VectorOperators.LE, b))
                        .blend(b, a.compare(VectorOperators.EQ, b))
                        .intoArray(scratch, 0);
            }

            """;

    private static final String FACADE = """
            import dev.supple.numerics.kernel.KernelFamily;

            public final class %1$s {
                /** The length of a scratch array that is enough for every kernel here. */
                public static final int SCRATCH_LENGTH = %2$d;

                /** Knows which form of each kernel to run, and can compare the two. */
                public static final KernelFamily FAMILY =
                        new KernelFamily(%1$s::rehearse, new KernelFamily.Rehearsal(%3$d, %4$d, %5$d, %6$d), %7$s);

                private %1$s() {}

            %8$s
                private static void rehearse(int kernel, boolean vector, int from, int to, float[][] floats, int[] table) {
                    switch (kernel) {
                        case KernelFamily.EVERY_OPERATION -> %1$sVector.everyOperation(floats[0]);
            %9$s            default -> throw new IllegalArgumentException("no kernel " + kernel);
                    }
                }
            }
            """;

    private record Variant(String name, Kernel kernel, Routine scalar, Routine vector) {}

    private final String header;
    private final String className;
    private final List<Variant> variants = new ArrayList<>();
    private final Set<String> signatures = new HashSet<>();
    private final StringBuilder methods = new StringBuilder();

    FamilyWriter(Formulas formulas) {
        Class<?> type = formulas.getClass();
        header = "// Generated from " + type.getSimpleName() + ". Do not edit.\npackage " + type.getPackageName()
                + ";\n\n";
        className = type.getSimpleName().replaceFirst("(Formulas)?$", "Kernels");
        formulas.define(this);
    }

    @Override
    public void add(String methodName, Consumer<Kernel> formula) {
        int first = variants.size();
        Kernel plain = new Kernel(0);
        formula.accept(plain);
        for (int flags = 0; flags < 1 << plain.choices.size(); flags++) {
            Kernel kernel = new Kernel(flags);
            formula.accept(kernel);
            if (!kernel.parameters.equals(plain.parameters)) {
                throw new IllegalArgumentException(
                        className + "." + methodName + " must declare the same parameters whatever its flags");
            }
            String name = methodName + kernel.suffix;
            variants.add(new Variant(
                    name, kernel, new Routine(name, kernel, Form.SCALAR), new Routine(name, kernel, Form.VECTOR)));
        }
        writeMethod(methodName, plain, first);
    }

    /** The text of each class, by its simple name. */
    Map<String, String> sources() {
        return Map.of(
                className,
                header + facade(),
                className + Form.SCALAR.classSuffix,
                header + formClass(Form.SCALAR, "", Variant::scalar),
                className + Form.VECTOR.classSuffix,
                header + VECTOR_IMPORTS + formClass(Form.VECTOR, SPECIES + EVERY_OPERATION, Variant::vector));
    }

    private void writeMethod(String methodName, Kernel kernel, int first) {
        List<Parameter> parameters = new ArrayList<>(kernel.parameters);
        parameters.removeIf(parameter -> parameter.kind() == Parameter.Kind.MEMBER);
        if (kernel.takesScratch || scratchLength(variants.subList(first, variants.size())) > 0) {
            parameters.add(Parameter.SCRATCH);
        }
        List<String> branches = new ArrayList<>();
        for (int i = first; i < variants.size(); i++) {
            Variant variant = variants.get(i);
            String test = i + 1 < variants.size() ? "if (" + String.join(" && ", variant.kernel.choices) + ") " : "";
            branches.add(test + "{\n"
                    + dispatch("FAMILY.useVector(" + i + ")", variant, Parameter::argument, false)
                            .indent(4) + "}");
        }
        String signature = "(int from, int to"
                + parameters.stream().map(each -> ", " + each.declaration()).collect(joining()) + ")";
        signatures.add(signature);
        methods.append("public static void " + methodName + signature + " {\n"
                + String.join(" else ", branches).indent(4) + "}\n\n");
    }

    private String dispatch(
            String condition, Variant variant, Function<Parameter, String> argument, boolean rehearsed) {
        if (variant.kernel.scalarOnly) {
            return className + Form.SCALAR.classSuffix + "." + variant.scalar.call(argument);
        }
        return "if (" + condition + ") {\n    " + className + Form.VECTOR.classSuffix + "."
                + (rehearsed ? variant.vector.rehearsalCall(argument) : variant.vector.call(argument))
                + "\n} else {\n    " + className + Form.SCALAR.classSuffix + "."
                + variant.scalar.call(argument) + "\n}";
    }

    private String facade() {
        StringBuilder rehearsals = new StringBuilder();
        int arrays = 0;
        int length = scratchLength(variants);
        for (int i = 0; i < variants.size(); i++) {
            Kernel kernel = variants.get(i).kernel;
            arrays = Math.max(arrays, kernel.parameters.size() + 1);
            length = Math.max(length, kernel.rehearsalLength);
            rehearsals.append("case " + i + " -> {\n"
                    + dispatch("vector", variants.get(i), parameter -> rehearsalArgument(kernel, parameter), true)
                            .indent(4)
                    + "}\n");
        }
        return FACADE.formatted(
                className,
                scratchLength(variants),
                Kernel.REHEARSAL_BLOCKS,
                arrays,
                length,
                Kernel.REHEARSAL_ENTRY,
                variants.stream()
                        .map(variant -> '"' + className + "." + variant.name + '"')
                        .collect(joining(", ")),
                (methods + commonSignature()).indent(4),
                rehearsals.toString().indent(12));
    }

    /** If all methods take the same arguments, an interface lets the caller choose among them. */
    private String commonSignature() {
        return signatures.size() == 1
                ? "public interface Signature {\n    void run"
                        + signatures.iterator().next() + ";\n}\n"
                : "";
    }

    /** The scratch array, which is not among the declared parameters, becomes the first of the rehearsal's arrays. */
    private static String rehearsalArgument(Kernel kernel, Parameter parameter) {
        int position = kernel.parameters.indexOf(parameter) + 1;
        return switch (parameter.kind()) {
            case FLOATS, MEMBER -> "floats[" + position + "]";
            case SCALAR -> "floats[" + position + "][0]";
            case INTS -> "table";
            default -> Integer.toString(Kernel.LANES);
        };
    }

    private String formClass(Form form, String preamble, Function<Variant, Routine> routine) {
        String name = className + form.classSuffix;
        String members = preamble + "private " + name + "() {}\n\n"
                + variants.stream().map(routine).map(Routine::source).collect(joining());
        return "final class " + name + " {\n" + members.indent(4) + "}\n";
    }

    private static int scratchLength(List<Variant> some) {
        return some.stream()
                .mapToInt(variant -> Math.max(variant.scalar.scratchLength, variant.vector.scratchLength))
                .max()
                .orElse(0);
    }
}
