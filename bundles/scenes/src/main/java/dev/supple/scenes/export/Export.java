package dev.supple.scenes.export;

import dev.supple.api.World;
import dev.supple.meshfiles.MeshFiles;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A recording of a world: an animated GLB file for Blender, or a PVD series of VTU files for ParaView.
 *
 * <pre>{@code
 * Export export = Export.to(Path.of("drop.glb"), world);
 * for (int step = 0; step < 120; step++) {
 *     export.record();
 *     world.step(1.0 / 60);
 * }
 * export.finish();
 * }</pre>
 */
public interface Export {
    /**
     * Starts a recording in the format that the file's name ends in. The frames of {@code NAME.pvd} go into a folder
     * {@code NAME_frames} beside it.
     *
     * @throws IllegalArgumentException if the name ends in neither .glb nor .pvd
     */
    static Export to(Path file, World world) {
        return switch (MeshFiles.extension(file)) {
            case "glb" -> new GlbExport(file, world);
            case "pvd" -> new PvdExport(file, world);
            default ->
                throw new IllegalArgumentException(file + " must end in .glb, for Blender, or .pvd, for ParaView");
        };
    }

    /** Adds the world as it is now as a frame, unless it is no later than the last. */
    void record() throws IOException;

    /** Writes the file, whole or not at all, and ends the recording. */
    void finish() throws IOException;
}
