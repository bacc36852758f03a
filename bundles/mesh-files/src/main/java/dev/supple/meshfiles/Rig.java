package dev.supple.meshfiles;

import dev.supple.api.Pose;
import dev.supple.api.SkeletonSpec;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The bones, weights and animations of a glTF file, in the coordinates of the mesh that {@link MeshFiles#read} gives.
 * Immutable. Bones move rigidly: an animation's scales shift the bones below them, but stretch nothing.
 *
 * <pre>{@code
 * Skeleton skeleton = fox.bindSkeleton(rig.skeleton(rig.bindPoses(), fox.meshes().nearestVertices(), maxDistances));
 * skeleton.setPoses(rig.poses("Run", world.time() % rig.duration("Run")));
 * }</pre>
 */
public final class Rig {
    private final GltfNodes nodes;
    private final List<Bone> bones;
    private final int[] boneOfInfluence;
    private final double[] weights;
    private final List<GltfClip> clips;
    private final List<Pose> bindPoses;
    /** Undoes a scale by which the bones would make the mesh another size than its node does. */
    private final double unit;

    /** A node, and the map from the mesh as it was read into that node's frame. */
    record Bone(int node, Affine fromMesh) {}

    Rig(GltfNodes nodes, List<Bone> bones, int[] boneOfInfluence, double[] weights, List<GltfClip> clips) {
        this.nodes = nodes;
        this.bones = bones;
        this.boneOfInfluence = boneOfInfluence;
        this.weights = weights;
        this.clips = clips;
        bindPoses = bones.stream()
                .map(bone -> Pose.at(bone.fromMesh.inverse().shift()))
                .toList();
        Bone first = bones.get(0);
        double size = StrictMath.cbrt(
                Math.abs(nodes.world(Map.of())[first.node].times(first.fromMesh).determinant()));
        unit = size > 0 ? 1 / size : 1;
    }

    /** Returns the names of its animations; one without a name has its number. */
    public List<String> clips() {
        return clips.stream().map(clip -> clip.name).toList();
    }

    /** Returns the length of an animation in seconds. */
    public double duration(String clip) {
        return clip(clip).duration();
    }

    /** Returns where each bone is while the mesh is as it was read. */
    public List<Pose> bindPoses() {
        return bindPoses;
    }

    /** Returns where each bone is at a time of an animation, which holds its ends before and after. */
    public List<Pose> poses(String clip, double seconds) {
        Affine[] world = nodes.world(clip(clip).at(seconds));
        return bones.stream()
                .map(bone -> new Pose(
                        world[bone.node].shift().times(unit),
                        world[bone.node].times(bone.fromMesh).rotation()))
                .toList();
    }

    /**
     * Returns a skeleton in which each particle has the weights of one of the mesh's vertices.
     *
     * @param bindPoses the {@link #bindPoses()}, scaled and placed as the body's mesh was
     * @param vertexOfParticle that vertex, for each particle
     * @param maxDistances how far each particle may stray from its skinned position, in metres
     */
    public SkeletonSpec skeleton(List<Pose> bindPoses, int[] vertexOfParticle, double[] maxDistances) {
        int influences = SkeletonSpec.INFLUENCES;
        for (int vertex : vertexOfParticle) {
            if (vertex < 0 || vertex >= weights.length / influences) {
                throw new IllegalArgumentException(
                        "the rig has no vertex " + vertex + ": it has " + weights.length / influences);
            }
        }
        int[] places = IntStream.range(0, influences * vertexOfParticle.length)
                .map(i -> influences * vertexOfParticle[i / influences] + i % influences)
                .toArray();
        return SkeletonSpec.of(
                bones.stream().mapToInt(bone -> -1).toArray(),
                bindPoses,
                IntStream.of(places).map(place -> boneOfInfluence[place]).toArray(),
                IntStream.of(places).mapToDouble(place -> weights[place]).toArray(),
                maxDistances);
    }

    private GltfClip clip(String name) {
        return clips.stream()
                .filter(clip -> clip.name.equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("there is no animation '" + name + "'; the file has " + clips()));
    }
}
