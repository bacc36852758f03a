package dev.supple.meshfiles;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.GltfConstants;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.Vec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A glTF 2 or GLB file: the triangles of its scene, in the order of their nodes and placed by them, and its rig. */
final class GltfFile {
    private static final int INFLUENCES = SkeletonSpec.INFLUENCES;

    private final MeshBuilder mesh;
    private final GltfData data;
    private final GltfNodes nodes;
    private final boolean rigged;
    private final List<Rig.Bone> bones = new ArrayList<>();
    private final IntStream.Builder boneOfInfluence = IntStream.builder();
    private final DoubleStream.Builder weights = DoubleStream.builder();

    private GltfFile(Path file, MeshBuilder mesh, boolean rigged) throws IOException {
        this.mesh = mesh;
        this.rigged = rigged;
        data = new GltfData(file, mesh);
        nodes = new GltfNodes(data);
    }

    private void addScene() throws IOException {
        Affine[] world = nodes.world(Map.of());
        boolean[] shown = nodes.below(roots(world.length));
        for (int index = 0; index < world.length; index++) {
            Node node = data.item(data.json.getNodes(), "nodes", index);
            if (shown[index] && node.getMesh() != null && world[index].determinant() != 0) {
                int firstBone = bones.size();
                int joints = rigged ? addBones(index, node, world[index].inverse()) : 0;
                for (MeshPrimitive primitive :
                        GltfData.orEmpty(data.item(data.json.getMeshes(), "meshes", node.getMesh())
                                .getPrimitives())) {
                    add(primitive, world[index], firstBone, joints);
                }
            }
        }
    }

    static void read(Path file, MeshBuilder mesh) throws IOException {
        try {
            new GltfFile(file, mesh, false).addScene();
        } catch (IllegalArgumentException refused) {
            throw mesh.input.error(String.valueOf(refused.getMessage()));
        }
    }

    static Rig readRig(Path file) throws IOException {
        MeshBuilder mesh = new MeshBuilder(Input.of(file));
        try {
            GltfFile gltf = new GltfFile(file, mesh, true);
            gltf.addScene();
            if (gltf.bones.isEmpty()) {
                throw mesh.input.errorInFile("the file has no faces");
            }
            return new Rig(
                    gltf.nodes,
                    gltf.bones,
                    gltf.boneOfInfluence.build().toArray(),
                    gltf.weights.build().toArray(),
                    GltfClip.readAll(gltf.data));
        } catch (IllegalArgumentException refused) {
            throw mesh.input.error(String.valueOf(refused.getMessage()));
        }
    }

    private List<Integer> roots(int nodeCount) throws MeshFileException {
        if (GltfData.orEmpty(data.json.getScenes()).isEmpty()) {
            return IntStream.range(0, nodeCount).boxed().toList();
        }
        List<Integer> roots = GltfData.orEmpty(
                data.item(data.json.getScenes(), "scenes", Objects.requireNonNullElse(data.json.getScene(), 0))
                        .getNodes());
        for (Integer root : roots) {
            data.item(data.json.getNodes(), "nodes", root);
        }
        return roots;
    }

    /** Adds a bone for each joint of a node's skin, and returns how many; a node without a skin is its own one bone. */
    private int addBones(int index, Node node, Affine toNode) throws IOException {
        if (node.getSkin() == null) {
            bones.add(new Rig.Bone(index, toNode));
            return 0;
        }
        Skin skin = data.item(data.json.getSkins(), "skins", node.getSkin());
        List<Integer> joints = GltfData.orEmpty(skin.getJoints());
        double[] matrices = skin.getInverseBindMatrices() == null ? null : data.read(skin.getInverseBindMatrices(), 16);
        if (joints.isEmpty() || (matrices != null && matrices.length < 16 * joints.size())) {
            throw data.error("a skin needs joints, and an inverse bind matrix for each");
        }
        mesh.requireRoom(4L * (bones.size() + joints.size()));
        for (int joint = 0; joint < joints.size(); joint++) {
            data.item(data.json.getNodes(), "nodes", joints.get(joint));
            bones.add(new Rig.Bone(
                    joints.get(joint),
                    (matrices == null ? Affine.IDENTITY : Affine.ofColumns(matrices, 16 * joint)).times(toNode)));
        }
        return joints.size();
    }

    private void add(MeshPrimitive primitive, Affine place, int firstBone, int joints) throws IOException {
        Map<String, Integer> attributes =
                primitive == null || primitive.getAttributes() == null ? Map.of() : primitive.getAttributes();
        if (attributes.get("POSITION") == null) {
            return;
        }
        int mode = Objects.requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
        if (mode < GltfConstants.GL_TRIANGLES) {
            return;
        }
        int first = mesh.vertexCount();
        double[] positions = data.read(attributes.get("POSITION"), 3);
        int count = positions.length / 3;
        for (int vertex = 0; vertex < count; vertex++) {
            Vec point = place.apply(Affine.vector(positions, 3 * vertex));
            mesh.addVertex(point.x(), point.y(), point.z());
        }
        addAttributes(attributes, place, count);
        if (rigged) {
            addInfluences(attributes, count, firstBone, joints);
        }
        int[] corners = primitive.getIndices() == null
                ? IntStream.range(first, first + count).toArray()
                : Arrays.stream(data.read(primitive.getIndices(), 1))
                        .mapToInt(index -> index >= 0 && index < count ? first + (int) index : -1)
                        .toArray();
        addFaces(corners, mode, place.determinant() < 0);
    }

    private void addAttributes(Map<String, Integer> attributes, Affine place, int count) throws IOException {
        double[] normals = attribute(attributes, "NORMAL", 3, count);
        Affine turn = place.forNormals();
        for (int at = 0; at < normals.length; at += 3) {
            boolean usable = Double.isFinite(normals[at] + normals[at + 1] + normals[at + 2]);
            Vec normal = usable ? turn.linear(Affine.vector(normals, at)) : Vec.zero(3);
            mesh.normals.add((normal.length() > 0 ? normal.normalized() : normal).toArray());
        }
        double[] uvs = attribute(attributes, "TEXCOORD_0", 2, count);
        mesh.uvs.padTo(uvs.length > 0 ? mesh.vertexCount() - count : 0);
        for (int at = 0; at < uvs.length; at += 2) {
            // glTF counts v down from the top of the image.
            mesh.uvs.add(uvs[at], 1 - uvs[at + 1]);
        }
        mesh.uvs.padTo(mesh.uvs.isEmpty() ? 0 : mesh.vertexCount());
    }

    private void addInfluences(Map<String, Integer> attributes, int count, int firstBone, int joints)
            throws IOException {
        double[] indices = joints == 0 ? new double[0] : attribute(attributes, "JOINTS_0", INFLUENCES, count);
        double[] shares = indices.length == 0 ? indices : attribute(attributes, "WEIGHTS_0", INFLUENCES, count);
        for (int at = 0; at < INFLUENCES * count; at += INFLUENCES) {
            boolean weighted = shares.length > 0
                    && Arrays.stream(shares, at, at + INFLUENCES).sum() > 0;
            for (int i = at; i < at + INFLUENCES; i++) {
                double share = weighted ? shares[i] : i == at ? 1 : 0;
                if (weighted
                        && share != 0
                        && !(share > 0 && Double.isFinite(share) && indices[i] >= 0 && indices[i] < joints)) {
                    throw data.error(
                            "vertex " + at / INFLUENCES + " has a weight below 0, or a joint that its skin lacks");
                }
                boneOfInfluence.add(firstBone + (weighted && share > 0 ? (int) indices[i] : 0));
                weights.add(share);
            }
        }
    }

    private double[] attribute(Map<String, Integer> attributes, String name, int width, int count) throws IOException {
        double[] values = attributes.get(name) == null ? new double[0] : data.read(attributes.get(name), width);
        if (values.length > 0 && values.length != width * count) {
            throw data.error(name + " must have an element for each of the " + count + " positions");
        }
        return values;
    }

    private void addFaces(int[] corners, int mode, boolean mirrored) throws MeshFileException {
        int step = mode == GltfConstants.GL_TRIANGLES ? 3 : 1;
        for (int last = 2; last < corners.length; last += step) {
            int apex = corners[mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : last - 2];
            int turned = mirrored != (mode == GltfConstants.GL_TRIANGLE_STRIP && last % 2 == 1) ? 1 : 0;
            mesh.addFace(apex, corners[last - 1 + turned], corners[last - turned]);
        }
    }
}
