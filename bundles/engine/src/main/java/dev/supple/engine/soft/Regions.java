package dev.supple.engine.soft;

import dev.supple.api.Softness;
import dev.supple.api.spi.ShapeGroup;
import java.util.List;
import java.util.Map;

/**
 * What parts of a body have in place of its material. Immutable.
 *
 * @param shapeGroups the parts that are shape-matched, besides the whole body
 * @param edgeSoftness the softness of structural edges, by edge
 * @param stiffnessScale the factor on the stiffness of cells, by cell
 * @param edgeResistance the factor on the tear thresholds of edges, by edge
 * @param cellResistance the same for cells
 */
public record Regions(
        List<ShapeGroup> shapeGroups,
        Map<Integer, Softness> edgeSoftness,
        Map<Integer, Double> stiffnessScale,
        Map<Integer, Double> edgeResistance,
        Map<Integer, Double> cellResistance) {
    public static final Regions NONE = new Regions(List.of(), Map.of(), Map.of(), Map.of(), Map.of());
}
