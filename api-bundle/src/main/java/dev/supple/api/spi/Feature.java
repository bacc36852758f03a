package dev.supple.api.spi;

import java.util.Locale;

/** What a body can need of a cohesion model. A body is refused by a model that does not declare all that it needs. */
public enum Feature {
    /** Structural edges, by their softness. */
    EDGES,
    /** Structural edges that go slack under a push. */
    TENSION_ONLY,
    /** Structural edges whose force stays within {@link Elements#minForce} and {@link Elements#maxForce}. */
    FORCE_LIMITS,
    /** Rest shapes that the engine changes between substeps: {@link Elements#rest} and {@link Elements#restInverse}. */
    CHANGING_REST,
    /** The bending of ropes by their flexural rigidity: {@link BatchBody#flexures}. */
    FLEXURE,
    /** Bending edges, by the bend softness. */
    BEND_EDGES,
    /** Dihedrals, by the bend softness. */
    DIHEDRALS,
    /** Cells that keep their volume, by the volume softness. */
    VOLUME_CELLS,
    /** Corotational cells, by Young's modulus, Poisson's ratio and the elastic damping ratio. */
    COROTATIONAL_CELLS,
    /** Stable Neo-Hookean cells, by the same parameters. */
    NEO_HOOKEAN_CELLS,
    /** Elastic cells under the {@linkplain BatchBody#materialLaw law} that the body names, in place of its cell model's. */
    MATERIAL_LAW,
    /** Elastic cells of a 2D body in plane stress. */
    PLANE_STRESS,
    /** The volume inside a closed surface, by the volume softness and factor. */
    ENCLOSED_VOLUME,
    /** A constant pressure inside a closed surface. */
    PRESSURE,
    /** Shape matching of the whole body or of groups of its particles. */
    SHAPE_MATCHING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
