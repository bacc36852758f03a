package dev.supple.generator;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** One variant of a formula in one form: a method that loops over blocks, and a method for each of its stages. */
final class Routine {
    /** The calls without any block that follow each rehearsal. */
    private static final int EMPTY_CALLS = 40;

    final int scratchLength;

    private final String name;
    private final Form form;
    private final boolean unrolled;
    private final List<Parameter> parameters;
    private final List<StageWriter> stages = new ArrayList<>();
    private final Set<String> used = new HashSet<>();

    Routine(String name, Kernel kernel, Form form) {
        this.name = name;
        this.form = form;
        unrolled = kernel.unrolled && form == Form.VECTOR;
        parameters = Stream.concat(kernel.parameters.stream(), Stream.of(Parameter.SCRATCH))
                .toList();
        Schedule schedule = new Schedule(kernel.nodes);
        scratchLength = schedule.scratchLength();
        for (List<Integer> stage : schedule.stages) {
            StageWriter writer = new StageWriter(kernel.nodes, schedule, stage, form);
            stages.add(writer);
            used.addAll(writer.used);
        }
    }

    /** A call of the looping method, with each argument spelled by {@code argument}. */
    String call(Function<Parameter, String> argument) {
        return name + "(from, to" + list(used, argument) + ");";
    }

    /** The same for the method that also makes empty calls. */
    String rehearsalCall(Function<Parameter, String> argument) {
        return name + "$rehearse(from, to" + list(used, argument) + ");";
    }

    /**
     * Each routine has its own, which is called too seldom to be optimised. A shared one would be, with short routines
     * inlined: those would then seem ready before their own code was.
     */
    private String rehearsal() {
        String empty = name + "(0, 0" + list(used, Parameter::name) + ");\n";
        String body = call(Parameter::name) + "\n" + loop("int call$ = 0; call$ < " + EMPTY_CALLS + "; call$++", empty);
        return "static void " + name + "$rehearse(int from, int to" + list(used, Parameter::declaration) + ") {\n"
                + body.indent(4) + "}\n\n";
    }

    String source() {
        StringBuilder loop = new StringBuilder();
        StringBuilder idling = new StringBuilder();
        StringBuilder methods = new StringBuilder();
        for (int i = 0; i < stages.size(); i++) {
            StageWriter stage = stages.get(i);
            if (stages.size() == 1) {
                loop.append(stage.statements(unrolled));
            } else {
                String method = name + "$" + i;
                loop.append(method + (form.loopsInStage ? "(block" : "(block, lane") + list(stage.used, Parameter::name)
                        + ");\n");
                idling.append(method + "(-1, 0" + list(stage.used, Parameter::name) + ");\n");
                methods.append(
                        "private static void " + method + (form.loopsInStage ? "(int block" : "(int block, int lane")
                                + list(stage.used, Parameter::declaration) + ") {\n"
                                + (idleIf("block < 0", "") + stage.statements(unrolled)).indent(4) + "}\n\n");
            }
        }
        return "static void " + name + "(int from, int to" + list(used, Parameter::declaration) + ") {\n"
                + (idleIf("from >= to", idling.toString()) + overBlocks(loop.toString())).indent(4) + "}\n\n" + methods
                + (form == Form.VECTOR ? rehearsal() : "");
    }

    private String overBlocks(String statements) {
        if (form.loopsInStage) {
            return loop("int block = from; block < to; block++", statements);
        }
        if (unrolled) {
            return loop(
                    "int block = from; block < to; block++",
                    loop("int first = 0; first < 16; first += UNROLLED_STRIDE", "int lane = first;\n" + statements));
        }
        return loop(
                "int at = from * 16; at < to * 16; at += STRIDE",
                "int block = at >> 4;\nint lane = STRIDE == 16 ? 0 : at & 15;\n" + statements);
    }

    private static String loop(String head, String statements) {
        return "for (" + head + ") {\n" + statements.indent(4) + "}\n";
    }

    /**
     * An empty range calls each stage of a vector form, and none does any work. The JIT counts those calls too, so they
     * have it compile the form at little cost, and they leave no mark on what it learns about the loop.
     */
    private String idleIf(String condition, String calls) {
        return form == Form.VECTOR ? "if (" + condition + ") {\n" + (calls + "return;\n").indent(4) + "}\n" : "";
    }

    private String list(Set<String> names, Function<Parameter, String> spelling) {
        return parameters.stream()
                .filter(parameter -> names.contains(parameter.name()))
                .map(parameter -> ", " + spelling.apply(parameter))
                .collect(joining());
    }
}
