package dev.supple.meshing;

import dev.supple.numerics.shape.Vector3;

/** Works out where a skin is. It holds the scratch space for one skin, and serves one thread. */
public final class Skinner {
    /** A patch's first corner, three axes and three duals. */
    private static final int STRIDE = 21;

    private final BoundSkin skin;
    private final float[] frames;
    private final Patch patch = new Patch();

    /** Makes room for a skin's patches. */
    public Skinner(BoundSkin skin) {
        this.skin = skin;
        frames = new float[STRIDE * (skin.patches.length / skin.arity)];
    }

    /**
     * Writes the positions and unit normals of all vertices, as many numbers each as the skin has dimensions.
     *
     * @param slots where each particle is in {@code x}, {@code y} and {@code z}
     * @param origin what is added to every position
     */
    public void apply(
            float[] x, float[] y, float[] z, int[] slots, double[] origin, float[] positions, float[] normals) {
        int dimension = skin.body.dimension();
        for (int first = 0, at = 0; first < skin.patches.length; first += skin.arity, at += STRIDE) {
            for (int corner = 0; corner < skin.arity; corner++) {
                int slot = slots[skin.patches[first + corner]];
                patch.corners[corner].set(x[slot], y[slot], z[slot]);
            }
            patch.complete(skin.arity, dimension);
            Vector3 base = patch.corners[0];
            store(base.set(base.x + origin[0], base.y + origin[1], base.z + origin[2]), at);
            for (int axis = 0; axis < 3; axis++) {
                store(patch.axes[axis], at + 3 + 3 * axis);
                store(patch.duals[axis], at + 12 + 3 * axis);
            }
        }
        carry(frames, skin.patchOfVertex, skin.coordinates, dimension, positions, normals);
    }

    private void store(Vector3 vector, int at) {
        frames[at] = (float) vector.x;
        frames[at + 1] = (float) vector.y;
        frames[at + 2] = (float) vector.z;
    }

    private static void carry(
            float[] f, int[] patchOfVertex, float[] own, int dimension, float[] positions, float[] normals) {
        for (int vertex = 0; vertex < patchOfVertex.length; vertex++) {
            int at = STRIDE * patchOfVertex[vertex];
            int out = dimension * vertex;
            float u = own[6 * vertex];
            float v = own[6 * vertex + 1];
            float w = own[6 * vertex + 2];
            float a = own[6 * vertex + 3];
            float b = own[6 * vertex + 4];
            float c = own[6 * vertex + 5];
            float normalX = a * f[at + 12] + b * f[at + 15] + c * f[at + 18];
            float normalY = a * f[at + 13] + b * f[at + 16] + c * f[at + 19];
            float normalZ = a * f[at + 14] + b * f[at + 17] + c * f[at + 20];
            float scale =
                    1 / (float) Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ + Float.MIN_NORMAL);
            positions[out] = f[at] + u * f[at + 3] + v * f[at + 6] + w * f[at + 9];
            positions[out + 1] = f[at + 1] + u * f[at + 4] + v * f[at + 7] + w * f[at + 10];
            normals[out] = normalX * scale;
            normals[out + 1] = normalY * scale;
            if (dimension == 3) {
                positions[out + 2] = f[at + 2] + u * f[at + 5] + v * f[at + 8] + w * f[at + 11];
                normals[out + 2] = normalZ * scale;
            }
        }
    }
}
