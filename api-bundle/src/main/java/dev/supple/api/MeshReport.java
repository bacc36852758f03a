package dev.supple.api;

import java.util.Optional;

/**
 * What was done to a mesh to make a body of it.
 *
 * @param weldedVertices how many vertices were joined to another at the same place
 * @param unusedVertices how many are in no face or cell, and so have no particle
 * @param droppedElements how many faces had collapsed, or cells were flat or repeated
 * @param turnedElements how many faces or cells were wound the wrong way
 * @param filling how it was filled with cells, if it was
 */
public record MeshReport(
        int weldedVertices, int unusedVertices, int droppedElements, int turnedElements, Optional<Filling> filling) {
    /**
     * How a mesh was filled.
     *
     * @param cellSize the size asked for or chosen, in metres; a part that is thinner gets smaller cells
     * @param cells how many cells were made
     * @param filledParts how many connected parts got cells of their own
     * @param strayParts how many got none and only ride in the skin: they are open, flat, or inside another
     * @param cappedHoles how many small holes in the filled parts were closed
     * @param seams how many edges sew parts together where they touch
     * @param enclosedVolume that of the filled parts' surfaces, in m³; in 2D m²
     * @param volume that of the cells
     * @param cached whether the cells were kept from an earlier, equal fill
     */
    public record Filling(
            double cellSize,
            int cells,
            int filledParts,
            int strayParts,
            int cappedHoles,
            int seams,
            double enclosedVolume,
            double volume,
            boolean cached) {}
}
