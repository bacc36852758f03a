package dev.supple.meshing;

import dev.supple.numerics.shape.Vector3;

/** The axes that a few particles span. It is reused, so that skinning allocates nothing. */
final class Patch {
    final Vector3[] corners = Vector3.array(4);
    final Vector3[] axes = Vector3.array(3);
    /** The cross product of the other two axes: normals are carried by these, as places are by the axes. */
    final Vector3[] duals = Vector3.array(3);

    /** Works out the axes from the first {@code arity} corners. */
    void complete(int arity, int dimension) {
        for (int corner = 1; corner < arity; corner++) {
            axes[corner - 1].difference(corners[corner], corners[0]);
        }
        if (arity == 2) {
            axes[1].set(axes[0].y, -axes[0].x, 0).normalize();
        }
        if (dimension == 2) {
            axes[2].set(0, 0, 1);
        } else if (arity == 3) {
            axes[2].cross(axes[0], axes[1]).normalize();
        }
        duals[0].cross(axes[1], axes[2]);
        duals[1].cross(axes[2], axes[0]);
        duals[2].cross(axes[0], axes[1]);
    }
}
