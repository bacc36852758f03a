package dev.supple.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/**
 * One run of the grid.
 *
 * @param solver the solver of every soft body; empty for those that the scene names
 * @param values one for each parameter
 */
record Point(String solver, List<JsonNode> values) {
    String solverLabel() {
        return solver.isEmpty() ? "as in the scene" : solver;
    }
}
