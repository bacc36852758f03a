package dev.supple.conformance;

import dev.supple.api.CellModel;
import dev.supple.api.Material;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.spi.Feature;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A small body about the origin that needs only some features of a solver.
 *
 * @param solid whether it holds its shape, and so can be stood on the ground
 */
record Specimen(String name, int dimension, Set<Feature> needs, SoftBodySpec spec, boolean solid) {
    /** Half the width of every specimen, in metres. */
    static final double HALF_SIZE = 0.2;

    static final double PARTICLE_RADIUS = 0.02;
    static final double MASS = 8;

    static final Material NO_SPRINGS = Material.uniform(Softness.NONE);
    private static final Softness SPRING = Softness.hertz(20, 0.5);
    private static final Material EDGES = NO_SPRINGS.edgeSoftness(SPRING);
    private static final Material ELASTIC =
            Material.DEFAULT.youngModulus(2e4).poissonRatio(0.3).elasticDampingRatio(0.5);

    Specimen {
        spec = spec.mass(MASS).particleRadius(PARTICLE_RADIUS).linearDamping(0);
    }

    static List<Specimen> all() {
        List<Specimen> all = new ArrayList<>();
        for (int dimension = 2; dimension <= 3; dimension++) {
            SoftBodySpec block = block(dimension).cellModel(CellModel.VOLUME);
            SoftBodySpec elastic = block.material(ELASTIC);
            Vec end = Vec.in(dimension, HALF_SIZE, HALF_SIZE / 2, 0);
            SoftBodySpec rope = SoftBodySpec.rope(end.times(-1), end, 6);
            SoftBodySpec balloon =
                    dimension == 2 ? SoftBodySpec.disk(HALF_SIZE, 12) : SoftBodySpec.sphere(HALF_SIZE, 1);
            all.add(springBlock(dimension));
            all.add(new Specimen(
                    "volume cells",
                    dimension,
                    EnumSet.of(Feature.EDGES, Feature.VOLUME_CELLS),
                    block.material(EDGES.volumeSoftness(SPRING)),
                    true));
            all.add(new Specimen(
                    "corotational cells",
                    dimension,
                    EnumSet.of(Feature.COROTATIONAL_CELLS),
                    elastic.cellModel(CellModel.COROTATIONAL),
                    true));
            all.add(new Specimen(
                    "Neo-Hookean cells",
                    dimension,
                    EnumSet.of(Feature.NEO_HOOKEAN_CELLS),
                    elastic.cellModel(CellModel.NEO_HOOKEAN),
                    true));
            all.add(new Specimen(
                    "shape matching",
                    dimension,
                    EnumSet.of(Feature.SHAPE_MATCHING),
                    block.material(NO_SPRINGS.shapeMatchingSoftness(SPRING)).shapeMatching(true),
                    true));
            all.add(new Specimen(
                    "rope",
                    dimension,
                    EnumSet.of(Feature.EDGES, Feature.BEND_EDGES),
                    rope.material(EDGES.bendSoftness(SPRING)),
                    false));
            all.add(new Specimen(
                    "balloon",
                    dimension,
                    EnumSet.of(Feature.EDGES, Feature.ENCLOSED_VOLUME),
                    balloon.material(EDGES.volumeSoftness(SPRING)),
                    false));
        }
        SoftBodySpec shell =
                SoftBodySpec.sphere(HALF_SIZE, 1).volumePreservation(false).material(EDGES.bendSoftness(SPRING));
        all.add(new Specimen("shell", 3, EnumSet.of(Feature.EDGES, Feature.DIHEDRALS), shell, false));
        return all;
    }

    static Specimen springBlock(int dimension) {
        SoftBodySpec block = block(dimension).cellModel(CellModel.VOLUME).material(EDGES);
        return new Specimen("edges", dimension, EnumSet.of(Feature.EDGES), block, true);
    }

    private static SoftBodySpec block(int dimension) {
        return box(Vec.in(dimension, HALF_SIZE, HALF_SIZE, HALF_SIZE), 3);
    }

    /** Returns a box with three particles across, and a number of them along y. */
    static SoftBodySpec box(Vec halfExtents, int layers) {
        return halfExtents.dimension() == 2
                ? SoftBodySpec.grid(halfExtents, 3, layers)
                : SoftBodySpec.cuboid(halfExtents, 3, layers, 3);
    }

    /** Returns it with next to no stiffness beside the edges'. With none, its elements would be swept in another order. */
    SoftBodySpec weakened() {
        Softness faint = Softness.hertz(0.01, 0.5);
        boolean bends = needs.contains(Feature.BEND_EDGES) || needs.contains(Feature.DIHEDRALS);
        return spec.material(bends ? EDGES.bendSoftness(faint) : EDGES.volumeSoftness(faint));
    }

    /** Returns the specimen with its underside at a height. */
    SoftBodySpec at(double x, double height) {
        return spec.at(Vec.in(dimension, x, height + HALF_SIZE + PARTICLE_RADIUS, 0));
    }

    @Override
    public String toString() {
        return dimension + "D " + name;
    }
}
