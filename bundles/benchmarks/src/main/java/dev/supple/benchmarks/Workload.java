package dev.supple.benchmarks;

import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;

/** The worlds that are timed. No body may sleep, or a benchmark would end up timing nothing. */
public enum Workload {
    /** A sheet of 64 by 64 particles, hung by two corners. */
    CLOTH_HANG,
    /** The same sheet, falling on a ball. */
    CLOTH_DRAPE,
    /** 64 cubes of 5 by 5 by 5 particles, falling on the ground. */
    JELLY_FIELD,
    /** 64 shape-matched cubes. */
    SHAPE_MATCHING,
    /** A stiff FEM cube of 8 by 8 by 8 particles on the ground. */
    FEM_CUBE,
    /** 100 capes on running skeletons. */
    CAPES,
    /** 64 disks of 32 particles, in 2D. */
    DISKS_2D;

    static final double STEP_SECONDS = 1.0 / 60;
    private static final int FIELD_SIDE = 8;

    World newWorld(int threads) {
        World world = Supple.newWorld(WorldSpec.of(this == DISKS_2D ? 2 : 3).threads(threads));
        Vec up = Vec.in(world.dimension(), 0, 1, 0);
        world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(up)));
        SoftBodySpec sheet =
                SoftBodySpec.cloth(2, 2, 64, 64).selfContacts(false).canSleep(false);
        switch (this) {
            case CLOTH_HANG -> world.add(sheet.at(0, 3, 0).pinned(0, 63));
            case CLOTH_DRAPE -> {
                world.add(RigidBodySpec.fixed().collider(Shape.ball(0.5)).at(0, 0.5, 0));
                world.add(sheet.at(0, 1.5, 0));
            }
            case JELLY_FIELD -> addField(world, cube(5).material(Material.JELLY));
            case SHAPE_MATCHING -> addField(world, cube(5).shapeMatching(true));
            case FEM_CUBE ->
                world.add(cube(8).material(Material.RUBBER).solver("fem").at(0, 0.5, 0));
            case CAPES -> {
                for (int lane = 0; lane < 100; lane++) {
                    world.addHook(new Runner(world, lane));
                }
            }
            case DISKS_2D -> {
                for (int i = 0; i < FIELD_SIDE * FIELD_SIDE; i++) {
                    world.add(SoftBodySpec.disk(0.25, 32).canSleep(false).at(i, 1));
                }
            }
        }
        return world;
    }

    private static SoftBodySpec cube(int count) {
        return SoftBodySpec.cuboid(Vec.of(0.25, 0.25, 0.25), count, count, count)
                .canSleep(false);
    }

    private static void addField(World world, SoftBodySpec body) {
        for (int row = 0; row < FIELD_SIDE; row++) {
            for (int column = 0; column < FIELD_SIDE; column++) {
                world.add(body.at(row, 1, column));
            }
        }
    }
}
