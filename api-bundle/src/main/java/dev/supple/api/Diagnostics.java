package dev.supple.api;

/**
 * The health of one soft body.
 *
 * @param invertedCells the cells that are inside out
 * @param crossings the bodies, itself included, that it is tangled with, as {@link Recovery#tangles} last found
 * @param loadedElements the edges and cells that carry over half of what tears them
 * @param maxLoad the greatest such share
 * @param pinnedParticles the particles that are pinned
 * @param attachments the attachments that hold it
 * @param volumeRatio its volume over that at rest; 1 for a body with none
 * @param dentDepth its {@link Dents#depth}, in metres
 */
public record Diagnostics(
        int invertedCells,
        int crossings,
        int loadedElements,
        double maxLoad,
        int pinnedParticles,
        int attachments,
        double volumeRatio,
        double dentDepth) {}
