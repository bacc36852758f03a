package dev.supple.api;

/** What {@link World#debugDraw} can draw. Every point, line and triangle of a layer carries one value. */
public enum DebugLayer {
    /** A point at each particle, with its speed. */
    PARTICLES("m/s"),
    /**
     * The relative change of length, above 0 when stretched. A body with cells gives a triangle for each cell, or in 3D for
     * each outer face of one, with the strain of that cell's most strained edge. Any other gives a line for each edge.
     */
    STRAIN(""),
    /** A line for each structural edge, with its tension. */
    FORCE("N"),
    /** The triangles of {@link #STRAIN}, with the von Mises stress of their cells. */
    STRESS("Pa"),
    /** Elastic cells and structural edges, with {@linkplain Tears#load their load as a share of what tears them}. */
    TEAR_LOAD(""),
    /** A point at each pinned particle, with the size of its reaction. */
    PINS("N"),
    /** Each tied point, and a line to the centre of the moving rigid body that holds it, with the whole attachment's force. */
    ATTACHMENTS("N"),
    /** The two anchors of each joint, the line between them and lines to the bodies that move, with the joint's force. */
    JOINTS("N"),
    /** The axes of each moving rigid body, soft frame and joint, as lines whose value is the axis: 0, 1 or 2. */
    FRAMES(""),
    /** A point at each {@linkplain Skeleton#skinnedPosition skinned position}, and a line to its particle, with their distance. */
    SKELETONS("m"),
    /** Each contact point and its normal, with the size of its force. */
    CONTACTS("N"),
    /** A point at each particle of a {@linkplain Recovery#tangles tangle}, with the value 0. */
    CROSSINGS(""),
    /** The edges of each cell that is inside out, with the relative change of its volume, which is below −1. */
    INVERTED_CELLS(""),
    /** A box about each sleeping soft body, and a cross at each sleeping rigid one, with the value 0. */
    SLEEP("");

    private final String unit;

    DebugLayer(String unit) {
        this.unit = unit;
    }

    /** Returns the SI unit of the layer's values, or an empty string if they have none. */
    public String unit() {
        return unit;
    }
}
