package dev.supple.scenes.export;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfAssetWriterV2;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A GLB file in the making: its JSON, and the one buffer that holds all numbers. */
final class GlbDocument {
    private final GlTF json = new GlTF();
    private final Scene scene = new Scene();
    private final Animation animation = new Animation();
    private final ByteArrayOutputStream data = new ByteArrayOutputStream();

    GlbDocument() {
        Asset asset = new Asset();
        asset.setVersion("2.0");
        asset.setGenerator("Supple");
        json.setAsset(asset);
        json.addScenes(scene);
        json.setScene(0);
        animation.setName("simulation");
    }

    int bytes() {
        return data.size();
    }

    /** Adds an accessor for an attribute of vertices, and returns its number. */
    int attribute(float[] values, int width) {
        return floats(values, width, GltfConstants.GL_ARRAY_BUFFER);
    }

    /** Adds an accessor for an animation, and returns its number. */
    int samples(float[] values, int width) {
        return floats(values, width, null);
    }

    int indices(int[] values) {
        Accessor accessor = accessor(GltfConstants.GL_UNSIGNED_INT, values.length, 1);
        accessor.setBufferView(view(values, GltfConstants.GL_ELEMENT_ARRAY_BUFFER));
        return json.getAccessors().size() - 1;
    }

    /** Adds the weights that show no morph target at first and then each in turn, stored sparsely as most are 0. */
    int eachTargetInTurn(int targets) {
        float[] ones = new float[targets];
        Arrays.fill(ones, 1);
        AccessorSparseIndices places = new AccessorSparseIndices();
        places.setBufferView(view(
                IntStream.range(0, targets)
                        .map(target -> (target + 1) * targets + target)
                        .toArray(),
                null));
        places.setComponentType(GltfConstants.GL_UNSIGNED_INT);
        AccessorSparseValues values = new AccessorSparseValues();
        values.setBufferView(view(ones, null));
        AccessorSparse sparse = new AccessorSparse();
        sparse.setCount(targets);
        sparse.setIndices(places);
        sparse.setValues(values);
        accessor(GltfConstants.GL_FLOAT, (targets + 1) * targets, 1).setSparse(sparse);
        return json.getAccessors().size() - 1;
    }

    /** Adds a node with a mesh and a two-sided material of its own, and returns the node's number. */
    int add(Node node, MeshPrimitive primitive, float[] colour) {
        MaterialPbrMetallicRoughness finish = new MaterialPbrMetallicRoughness();
        finish.setBaseColorFactor(colour);
        finish.setMetallicFactor(0f);
        Material material = new Material();
        material.setName(node.getName());
        material.setPbrMetallicRoughness(finish);
        material.setDoubleSided(true);
        json.addMaterials(material);
        primitive.setMaterial(json.getMaterials().size() - 1);
        Mesh mesh = new Mesh();
        mesh.setName(node.getName());
        mesh.setPrimitives(List.of(primitive));
        json.addMeshes(mesh);
        node.setMesh(json.getMeshes().size() - 1);
        json.addNodes(node);
        scene.addNodes(json.getNodes().size() - 1);
        return json.getNodes().size() - 1;
    }

    void animate(int node, String path, int times, int values, String interpolation) {
        AnimationSampler sampler = new AnimationSampler();
        sampler.setInput(times);
        sampler.setOutput(values);
        sampler.setInterpolation(interpolation);
        animation.addSamplers(sampler);
        AnimationChannelTarget target = new AnimationChannelTarget();
        target.setNode(node);
        target.setPath(path);
        AnimationChannel channel = new AnimationChannel();
        channel.setSampler(animation.getSamplers().size() - 1);
        channel.setTarget(target);
        animation.addChannels(channel);
    }

    void write(OutputStream out) throws IOException {
        if (animation.getChannels() != null) {
            json.addAnimations(animation);
        }
        // The writer always adds a binary chunk, which may not be empty.
        data.writeBytes(new byte[Integer.BYTES]);
        Buffer buffer = new Buffer();
        buffer.setByteLength(data.size());
        json.addBuffers(buffer);
        new GltfAssetWriterV2().writeBinary(new GltfAssetV2(json, ByteBuffer.wrap(data.toByteArray())), out);
    }

    private int floats(float[] values, int width, @Nullable Integer target) {
        Accessor accessor = accessor(GltfConstants.GL_FLOAT, values.length / width, width);
        accessor.setBufferView(view(values, target));
        Number[] least = new Number[width];
        Number[] most = new Number[width];
        for (int component = 0; component < width; component++) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int at = component; at < values.length; at += width) {
                low = Math.min(low, values[at]);
                high = Math.max(high, values[at]);
            }
            least[component] = (double) low;
            most[component] = (double) high;
        }
        accessor.setMin(least);
        accessor.setMax(most);
        return json.getAccessors().size() - 1;
    }

    private Accessor accessor(int componentType, int count, int width) {
        Accessor accessor = new Accessor();
        accessor.setComponentType(componentType);
        accessor.setCount(count);
        accessor.setType(width == 1 ? "SCALAR" : "VEC" + width);
        json.addAccessors(accessor);
        return accessor;
    }

    private int view(float[] values, @Nullable Integer target) {
        return view(
                IntStream.range(0, values.length)
                        .map(i -> Float.floatToIntBits(values[i]))
                        .toArray(),
                target);
    }

    private int view(int[] words, @Nullable Integer target) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * words.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        BufferView view = new BufferView();
        view.setBuffer(0);
        view.setByteOffset(data.size());
        view.setByteLength(bytes.capacity());
        view.setTarget(target);
        json.addBufferViews(view);
        data.writeBytes(bytes.array());
        return json.getBufferViews().size() - 1;
    }
}
