package dev.supple.generator;

import dev.supple.generator.Node.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The operations that a kernel's stores depend on, in the formula's order, cut into stages that the JIT can compile.
 * Each stage becomes a method; values cross from one to the next through the scratch array.
 */
final class Schedule {
    /**
     * The most operations in one method. In a longer one the JIT gives up on keeping vectors in registers, and allocates
     * them; and the processor no longer overlaps the lanes of the scalar form, which costs a sixth of its speed.
     */
    private static final int BUDGET = 140;

    /** A stage is cut where fewest values cross, but not before it has used this part of its budget. */
    private static final double LEAST_FILL = 0.75;

    final List<List<Integer>> stages = new ArrayList<>();
    /** The position in the scratch array of each value that crosses stages. */
    final Map<Integer, Integer> spills = new HashMap<>();

    private final List<Node> nodes;
    private final List<Integer> order = new ArrayList<>();
    /** Sources that are fetched just before use, by every stage that needs them. */
    private final boolean[] fetchedOnUse;

    private final int[] lastUse;

    Schedule(List<Node> nodes) {
        this.nodes = nodes;
        fetchedOnUse = new boolean[nodes.size()];
        lastUse = new int[nodes.size()];
        for (int id = nodes.size() - 1; id >= 0; id--) {
            Node node = nodes.get(id);
            if (node.operation() == Operation.STORE || lastUse[id] > 0) {
                for (int operand : node.operands()) {
                    lastUse[operand] = Math.max(lastUse[operand], id);
                }
                fetchedOnUse[id] = node.isSource() && !overwrittenBeforeLastUse(id);
                if (!fetchedOnUse[id]) {
                    order.add(0, id);
                }
            }
        }
        for (int start = 0; start < order.size(); ) {
            int end = cut(start);
            List<Integer> stage = order.subList(start, end);
            stages.add(stage);
            stage.stream().filter(id -> crosses(id, end)).forEach(id -> spills.put(id, spills.size() * Kernel.LANES));
            start = end;
        }
    }

    int scratchLength() {
        return spills.size() * Kernel.LANES;
    }

    private boolean overwrittenBeforeLastUse(int id) {
        Node source = nodes.get(id);
        return nodes.subList(id, lastUse[id]).stream()
                .anyMatch(node ->
                        node.operation() == Operation.STORE && node.text().equals(source.text()));
    }

    private int cut(int start) {
        int best = start + 1;
        long fewest = Long.MAX_VALUE;
        for (int end = start + 1; end <= order.size(); end++) {
            int cost = cost(start, end);
            if (cost > BUDGET) {
                continue;
            }
            int candidate = end;
            long crossing = order.subList(0, end).stream()
                    .filter(id -> crosses(id, candidate))
                    .count();
            if (cost < LEAST_FILL * BUDGET && end < order.size()) {
                best = fewest == Long.MAX_VALUE ? end : best;
            } else if (crossing <= fewest) {
                fewest = crossing;
                best = end;
            }
        }
        return best;
    }

    private boolean crosses(int id, int end) {
        return end < order.size() && lastUse[id] >= order.get(end);
    }

    /** The vector operations in a stage, its loads from and stores to the scratch array included. */
    private int cost(int start, int end) {
        Set<Integer> values = new LinkedHashSet<>();
        int extra = 0;
        for (int id : order.subList(start, end)) {
            values.addAll(nodes.get(id).operands());
            values.add(id);
            extra += (nodes.get(id).operation() == Operation.SELECT ? 1 : 0) + (crosses(id, end) ? 1 : 0);
        }
        return values.size() + extra;
    }
}
