package dev.supple.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * How a world gets bodies out of each other when contacts alone cannot. Each mechanism is a service that can be switched
 * between steps; all built-in ones start on. {@link ContactSettings#recoveryPace} limits how fast they push.
 */
@ProviderType
public interface Recovery {
    /** Finds the cells of a body with self-contact that are inside out. */
    String INVERTED_CELLS = "inverted-cells";

    /** Finds where a body with self-contact passes through itself. */
    String SELF_CROSSINGS = "self-crossings";

    /** Finds where two soft bodies pass through each other. */
    String BODY_CROSSINGS = "body-crossings";

    /** Drops the contacts that would hold tangled particles on the wrong side. */
    String STAND_DOWN = "stand-down";

    /** Pushes crossed edges back out of the surface that they cross. */
    String CROSSING_REPULSION = "crossing-repulsion";

    /** Lets the edges of closed bodies meet, so that two which approach edge first do not cross. */
    String EDGE_SPECULATION = "edge-speculation";

    /** Parts two closed soft bodies along the direction in which their common volume shrinks fastest. */
    String SOFT_OVERLAP = "soft-overlap";

    /** Does the same for a closed soft body and a rigid collider. */
    String RIGID_OVERLAP = "rigid-overlap";

    /** Returns the names of the mechanisms that are on, in alphabetical order. */
    List<String> mechanisms();

    /** Switches a mechanism on or off from the next step on. A name that is neither installed nor on is refused. */
    void setEnabled(String mechanism, boolean enabled);

    /** Returns the tangles that the mechanisms found in the last step, in an order that is the same in every run. */
    List<Tangle> tangles();
}
