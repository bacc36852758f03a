package dev.supple.benchmarks;

import static dev.supple.benchmarks.Specimens.block;
import static dev.supple.benchmarks.Specimens.sheet;
import static dev.supple.benchmarks.Workload.STEP_SECONDS;

import dev.supple.api.Fill;
import dev.supple.api.Mesh;
import dev.supple.api.Plane;
import dev.supple.api.SkinSpec;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.scenes.export.Export;
import java.io.IOException;
import java.nio.file.Path;

/** Jobs on one body, whose size is its number of particles. Each includes getting the solvers ready for the next step. */
public enum BodyJob implements Job {
    BUILD_SHEET,
    BUILD_BLOCK,
    /** Fills a sphere of 2,562 vertices with cells, and builds that body. */
    FILL,
    /** Embeds a skin with a vertex for each particle in a block. */
    BIND_SKIN,
    /** Cuts a sheet in two. */
    CUT_SHEET,
    CUT_BLOCK,
    /** Takes a block from FEM to constraints. */
    SWAP,
    SAVE_FILE,
    LOAD_FILE,
    /** Records five frames of a sheet, and writes them. The short steps between them take one substep. */
    EXPORT_GLB,
    EXPORT_PVD;

    private static final int FRAMES = 5;

    @Override
    public Work prepare(World world, int particles, Path folder) throws IOException {
        Work change = change(world, particles, folder);
        world.prepare();
        return () -> {
            change.run();
            world.prepare();
        };
    }

    private Work change(World world, int particles, Path folder) throws IOException {
        Path file = folder.resolve("world.supple");
        return switch (this) {
            case BUILD_SHEET -> () -> world.add(sheet(particles));
            case BUILD_BLOCK -> () -> world.add(block(particles));
            case FILL -> fill(world, particles);
            case BIND_SKIN -> bindSkin(world.add(block(particles)));
            case CUT_SHEET -> cut(world.add(sheet(particles)));
            case CUT_BLOCK -> cut(world.add(block(particles)));
            case SWAP -> swap(world.add(block(particles).solver("fem")));
            case SAVE_FILE -> {
                world.add(sheet(particles));
                yield () -> world.save(file);
            }
            case LOAD_FILE -> {
                SoftBody saved = world.add(sheet(particles));
                world.step(STEP_SECONDS);
                world.save(file);
                world.remove(saved);
                yield () -> world.load(file);
            }
            case EXPORT_GLB -> export(world, particles, folder.resolve("sheet.glb"));
            case EXPORT_PVD -> export(world, particles, folder.resolve("sheet.pvd"));
        };
    }

    private static Work fill(World world, int particles) {
        // A fill that was made before would come from the cache.
        Mesh sphere = Specimens.sphere(4).scaled(1 + 1e-6 * Math.random());
        Fill fill = Fill.FOLLOW.cellSize(Math.cbrt(8.0 / particles));
        return () -> world.add(SoftBodySpec.filled(sphere, fill));
    }

    private static Work bindSkin(SoftBody body) {
        SkinSpec skin = SkinSpec.embedded(Specimens.surfaceOf(body).scaled(0.9));
        return () -> body.meshes().addSkin(skin);
    }

    private static Work cut(SoftBody body) {
        return () -> Job.found(body.tears().cut(new Plane(Vec.of(0.001, 0, 0), Vec.of(1, 0, 0.1))));
    }

    private static Work swap(SoftBody body) {
        return () -> body.setSolver("constraints");
    }

    private static Work export(World world, int particles, Path file) {
        world.add(sheet(particles));
        world.setSettings(world.settings().substeps(1).iterations(1));
        return () -> {
            Export export = Export.to(file, world);
            for (int frame = 0; frame < FRAMES; frame++) {
                export.record();
                world.step(1e-3);
            }
            export.finish();
        };
    }
}
