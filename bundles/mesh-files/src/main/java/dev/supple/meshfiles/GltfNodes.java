package dev.supple.meshfiles;

import de.javagl.jgltf.impl.v2.Node;
import dev.supple.api.Rotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tree of a glTF file's nodes, and where they are at rest or in an animation. */
final class GltfNodes {
    private static final float[] ZERO = {0, 0, 0};
    private static final float[] ONE = {1, 1, 1};
    private static final float[] NO_TURN = {0, 0, 0, 1};

    private final List<Node> nodes;
    private final int[] parents;
    private final List<Integer> parentsFirst = new ArrayList<>();

    /** The translation, rotation or scale of a node. */
    record Target(int node, String path) {}

    GltfNodes(GltfData data) throws MeshFileException {
        nodes = GltfData.orEmpty(data.json.getNodes());
        parents = new int[nodes.size()];
        Arrays.fill(parents, -1);
        for (int node = 0; node < parents.length; node++) {
            for (Integer child :
                    GltfData.orEmpty(data.item(nodes, "nodes", node).getChildren())) {
                data.item(nodes, "nodes", child);
                if (parents[child] >= 0) {
                    throw data.error("it has two parents");
                }
                parents[child] = node;
            }
        }
        IntStream.range(0, parents.length).filter(node -> parents[node] < 0).forEach(parentsFirst::add);
        for (int next = 0; next < parentsFirst.size(); next++) {
            parentsFirst.addAll(
                    GltfData.orEmpty(nodes.get(parentsFirst.get(next)).getChildren()));
        }
        if (parentsFirst.size() < parents.length) {
            throw data.error("some nodes are their own ancestors");
        }
    }

    /** Returns which nodes are among some roots or below them. */
    boolean[] below(List<Integer> roots) {
        boolean[] shown = new boolean[parents.length];
        roots.forEach(root -> shown[root] = true);
        parentsFirst.forEach(node -> shown[node] |= parents[node] >= 0 && shown[parents[node]]);
        return shown;
    }

    /** Returns the transform of every node in the world, with some targets at other values than their own. */
    Affine[] world(Map<Target, double[]> changes) {
        Affine[] world = new Affine[parents.length];
        for (int index : parentsFirst) {
            Node node = nodes.get(index);
            double[] turn = value(changes.get(new Target(index, "rotation")), node.getRotation(), NO_TURN);
            Affine local = node.getMatrix() != null
                    ? Affine.ofColumns(value(null, node.getMatrix(), ZERO), 0)
                    : Affine.of(
                            Affine.vector(
                                    value(changes.get(new Target(index, "translation")), node.getTranslation(), ZERO),
                                    0),
                            Rotation.quaternion(turn[0], turn[1], turn[2], turn[3]),
                            Affine.vector(value(changes.get(new Target(index, "scale")), node.getScale(), ONE), 0));
            world[index] = parents[index] < 0 ? local : world[parents[index]].times(local);
        }
        return world;
    }

    private static double[] value(double @Nullable [] changed, float @Nullable [] own, float[] usual) {
        float[] values = Objects.requireNonNullElse(own, usual);
        return changed != null
                ? changed
                : IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }
}
