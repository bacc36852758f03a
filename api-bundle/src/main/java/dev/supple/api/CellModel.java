package dev.supple.api;

/** How the cells of a soft body resist deformation. */
public enum CellModel {
    /** Each cell keeps its volume by the material's volume softness, and its edges keep its shape. The cheapest. */
    VOLUME,
    /** Linear elasticity in each cell's own rotated frame, by Young's modulus and Poisson's ratio. */
    COROTATIONAL,
    /** Stable Neo-Hookean hyperelasticity: stiffer than linear when squeezed, softer when stretched. */
    NEO_HOOKEAN
}
