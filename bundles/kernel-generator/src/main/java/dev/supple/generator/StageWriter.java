package dev.supple.generator;

import dev.supple.generator.Node.Operation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Writes the statements that run one stage on one block. */
final class StageWriter {
    /** The names of the parameters that the statements use. */
    final Set<String> used = new HashSet<>();

    private final List<Node> nodes;
    private final Schedule schedule;
    private final Form form;
    private final Set<Integer> defined = new HashSet<>();
    private final Map<String, String> indices = new LinkedHashMap<>();
    private final Map<String, String> conditions = new HashMap<>();
    private final StringBuilder body = new StringBuilder();

    StageWriter(List<Node> nodes, Schedule schedule, List<Integer> stage, Form form) {
        this.nodes = nodes;
        this.schedule = schedule;
        this.form = form;
        for (int id : stage) {
            Node node = nodes.get(id);
            if (node.operation() == Operation.STORE) {
                line(form.store(array(node), lanes(node), value(node.operands().get(0))));
            } else {
                define(id, expression(node));
                if (schedule.spills.containsKey(id)) {
                    line(form.store(scratch(), schedule.spills.get(id) + " + lane", value(id)));
                }
            }
        }
    }

    /** The statements for a block, or in the vector form for one or two vectors of lanes from {@code lane} on. */
    String statements(boolean unrolled) {
        StringBuilder text = new StringBuilder();
        indices.forEach((code, name) -> text.append("int " + name + " = " + code + ";\n"));
        if (unrolled) {
            String once = body.toString().indent(4);
            return text + "lane = UNROLLED_STRIDE == 16 ? 0 : lane;\n{\n" + once
                    + "}\nif (UNROLLED_STRIDE > STRIDE) {\n    lane += STRIDE;\n" + once + "}\n";
        }
        return text
                + (form.loopsInStage
                        ? "for (int lane = 0; lane < " + Kernel.LANES + "; lane++) {\n"
                                + body.toString().indent(4) + "}\n"
                        : body.toString());
    }

    private String value(int id) {
        if (!defined.contains(id)) {
            Integer spill = schedule.spills.get(id);
            define(id, spill == null ? expression(nodes.get(id)) : form.load(scratch(), spill + " + lane"));
        }
        return "v$" + id;
    }

    private void define(int id, String expression) {
        defined.add(id);
        line(form.valueType + " v$" + id + " = " + expression);
    }

    private String expression(Node node) {
        List<String> operands = node.operands().stream().map(this::value).toList();
        return switch (node.operation()) {
            case CONSTANT -> form.uniform(literal(Float.parseFloat(node.text())));
            case SCALAR -> form.uniform(array(node));
            case LOAD -> form.load(array(node), lanes(node));
            case BROADCAST -> form.uniform(array(node) + "[" + index(node) + "]");
            case SELECT ->
                form.select(
                        condition(form.compare(operands.get(0), node.text(), operands.get(1))),
                        operands.get(2),
                        operands.get(3));
            default -> form.arithmetic(node.operation(), operands);
        };
    }

    private static String literal(float value) {
        if (Float.isInfinite(value)) {
            return value > 0 ? "Float.POSITIVE_INFINITY" : "Float.NEGATIVE_INFINITY";
        }
        return value + "f";
    }

    private String condition(String comparison) {
        return conditions.computeIfAbsent(comparison, code -> {
            String name = "c$" + conditions.size();
            line(form.conditionType + " " + name + " = " + code);
            return name;
        });
    }

    private String array(Node node) {
        used.add(node.text());
        return node.text();
    }

    private String scratch() {
        used.add(Parameter.SCRATCH.name());
        return Parameter.SCRATCH.name();
    }

    private String lanes(Node node) {
        return index(node) + " + lane";
    }

    private String index(Node node) {
        Index index = Objects.requireNonNull(node.index());
        used.addAll(index.parameters);
        return indices.computeIfAbsent(index.code, code -> "i$" + indices.size());
    }

    private void line(String statement) {
        body.append(statement).append(";\n");
    }
}
