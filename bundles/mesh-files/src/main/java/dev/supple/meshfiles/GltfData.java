package dev.supple.meshfiles;

import static dev.supple.meshfiles.NumberType.UINT32;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.JsonError;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The JSON and the buffers of a glTF 2 file. JglTF parses and checks the JSON. Its own loader is not used, as that opens
 * any URL, and allocates whatever a count claims.
 */
final class GltfData {
    private static final int MAGIC = 0x46546C67;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final double QUATERNION_ROUNDING = 1e-3;
    private static final List<String> PACKED =
            List.of("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression");

    final GlTF json;

    private final Path file;
    private final MeshBuilder mesh;
    private final Input input;
    private final Map<Integer, byte[]> buffers = new HashMap<>();
    private long numbersRead;

    GltfData(Path file, MeshBuilder mesh) throws IOException {
        this.file = file;
        this.mesh = mesh;
        input = mesh.input;
        boolean binary = input.bytes.length >= 4
                && ByteBuffer.wrap(input.bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(0) == MAGIC;
        json = parse(binary ? readChunks() : input.bytes);
        if (json.getAsset() == null
                || !String.valueOf(json.getAsset().getVersion()).startsWith("2.")) {
            throw input.errorInFile("expected glTF of version 2");
        }
        for (String extension : orEmpty(json.getExtensionsRequired())) {
            if (PACKED.contains(String.valueOf(extension))) {
                throw input.errorInFile(extension + " is not supported: export without compression");
            }
        }
    }

    static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    /** Returns an item of one of the file's lists, and has later errors blamed on it. */
    <T> T item(@Nullable List<T> list, String name, @Nullable Integer index) throws MeshFileException {
        T item = index == null || index < 0 || index >= orEmpty(list).size()
                ? null
                : orEmpty(list).get(index);
        if (item == null) {
            throw mesh.input.error("it needs " + name + "[" + index + "], which the file does not have");
        }
        mesh.input = input.embedded(new byte[0], ": " + name + "[" + index + "]");
        return item;
    }

    MeshFileException error(String message) {
        return mesh.input.error(message);
    }

    /** Returns the numbers of an accessor whose elements have so many each; normalised ones run from 0 or -1 to 1. */
    double[] read(@Nullable Integer index, int width) throws IOException {
        Accessor accessor = item(json.getAccessors(), "accessors", index);
        if (accessor.getType() == null
                || accessor.getCount() == null
                || Accessors.getNumComponentsForAccessorType(accessor.getType()) != width) {
            throw error("expected a count, and elements of " + width + " numbers");
        }
        // One accessor may be named any number of times.
        numbersRead += (long) accessor.getCount() * width;
        mesh.requireRoom(numbersRead / 12);
        NumberType type = type(accessor.getComponentType());
        double[] values = accessor.getBufferView() == null
                ? new double[accessor.getCount() * width]
                : read(accessor.getBufferView(), accessor.getByteOffset(), type, accessor.getCount(), width);
        AccessorSparse sparse = accessor.getSparse();
        if (sparse != null) {
            substitute(sparse, type, width, values);
        }
        if (Boolean.TRUE.equals(accessor.isNormalized()) && type.bytes <= 2) {
            int most =
                    (1 << (Byte.SIZE * type.bytes - (type == NumberType.INT8 || type == NumberType.INT16 ? 1 : 0))) - 1;
            Arrays.setAll(values, i -> Math.max(-1, values[i] / most));
        }
        return values;
    }

    private void substitute(AccessorSparse sparse, NumberType type, int width, double[] values) throws IOException {
        if (sparse.getCount() == null
                || sparse.getIndices() == null
                || sparse.getValues() == null
                || sparse.getCount() > values.length / width) {
            throw error("a sparse accessor needs indices, values and a count within its own");
        }
        int count = sparse.getCount();
        double[] places = read(
                sparse.getIndices().getBufferView(),
                sparse.getIndices().getByteOffset(),
                type(sparse.getIndices().getComponentType()),
                count,
                1);
        double[] others =
                read(sparse.getValues().getBufferView(), sparse.getValues().getByteOffset(), type, count, width);
        for (int i = 0; i < count; i++) {
            if (!(places[i] >= 0 && places[i] * width < values.length)) {
                throw error("a sparse index is out of range");
            }
            System.arraycopy(others, i * width, values, ((int) places[i]) * width, width);
        }
    }

    private double[] read(@Nullable Integer viewIndex, @Nullable Integer offset, NumberType type, int count, int width)
            throws IOException {
        Input accessor = mesh.input;
        BufferView view = item(json.getBufferViews(), "bufferViews", viewIndex);
        Input viewPlace = mesh.input;
        byte[] buffer = buffer(view.getBuffer());
        long viewStart = Objects.requireNonNullElse(view.getByteOffset(), 0);
        long viewEnd = viewStart + Objects.requireNonNullElse(view.getByteLength(), 0);
        if (viewEnd > buffer.length) {
            throw viewPlace.error("it ends at byte " + viewEnd + " of a buffer of " + buffer.length);
        }
        mesh.input = accessor;
        long stride = Objects.requireNonNullElse(view.getByteStride(), width * type.bytes);
        long start = viewStart + Objects.requireNonNullElse(offset, 0);
        if (start + stride * (count - 1) + (long) width * type.bytes > viewEnd) {
            throw error("its " + count + " elements do not fit in bufferViews[" + viewIndex + "]");
        }
        ByteBuffer data = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
        double[] values = new double[count * width];
        Arrays.setAll(
                values, i -> type.read(data, (int) (start + stride * (i / width) + (long) (i % width) * type.bytes)));
        return values;
    }

    private NumberType type(@Nullable Integer component) throws MeshFileException {
        return switch (Objects.requireNonNullElse(component, 0)) {
            case GltfConstants.GL_BYTE -> NumberType.INT8;
            case GltfConstants.GL_UNSIGNED_BYTE -> NumberType.UINT8;
            case GltfConstants.GL_SHORT -> NumberType.INT16;
            case GltfConstants.GL_UNSIGNED_SHORT -> NumberType.UINT16;
            case GltfConstants.GL_UNSIGNED_INT -> UINT32;
            case GltfConstants.GL_FLOAT -> NumberType.FLOAT32;
            default -> throw error("its componentType is unknown");
        };
    }

    private byte[] buffer(@Nullable Integer index) throws IOException {
        String uri = item(json.getBuffers(), "buffers", index).getUri();
        byte[] bytes = buffers.get(index);
        if (bytes == null) {
            if (uri == null) {
                throw error("it has no uri, and is not the binary chunk of a GLB file");
            }
            bytes = uri.startsWith("data:")
                    ? Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1))
                    : beside(uri);
            numbersRead += bytes.length / Double.BYTES;
            buffers.put(index, bytes);
        }
        return bytes;
    }

    private byte[] beside(String uri) throws IOException {
        Path folder = file.toAbsolutePath().normalize().resolveSibling("");
        Path target = folder.resolve(URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8)
                        .replace('\\', '/'))
                .normalize();
        if (uri.indexOf(':') >= 0 || !target.startsWith(folder)) {
            throw error("only data: and files in the model's own folder are read, but it names " + Input.quoted(uri));
        }
        try {
            return Input.of(target).bytes;
        } catch (MeshFileException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    /** Keeps the binary chunk, and returns the JSON. */
    private byte[] readChunks() throws MeshFileException {
        input.binary(ByteOrder.LITTLE_ENDIAN).skip(12, "the header of a GLB file");
        byte[] text = new byte[0];
        for (int chunk = 0; chunk < 2 && input.remaining() > 0; chunk++) {
            int length = input.count(UINT32, "bytes in a chunk");
            double type = input.number(UINT32, "the type of a chunk");
            input.skip(length, "a chunk of " + length + " bytes");
            byte[] content = Arrays.copyOfRange(input.bytes, input.position() - length, input.position());
            if (chunk == 0) {
                text = content;
            } else if (type == BINARY_CHUNK) {
                buffers.put(0, content);
            }
        }
        return text;
    }

    private GlTF parse(byte[] text) throws MeshFileException {
        return parse(text, true);
    }

    private GlTF parse(byte[] text, boolean mayClamp) throws MeshFileException {
        List<JsonError> errors = new ArrayList<>();
        GltfReaderV2 reader = new GltfReaderV2();
        reader.setJsonErrorConsumer(error -> {
            if (error.getThrowable() != null
                    && errors.isEmpty()
                    && !error.getJsonPathString().matches("(materials|textures|samplers|images|cameras).*")) {
                errors.add(error);
            }
        });
        try {
            GlTF parsed = reader.read(new ByteArrayInputStream(text));
            if (mayClamp
                    && !errors.isEmpty()
                    && errors.get(0).getJsonPathString().endsWith("rotation")) {
                return parse(withClampedRotations(text), false);
            }
            if (!errors.isEmpty()) {
                throw input.errorInFile(Input.quoted(errors.get(0).getJsonPathString()) + ": "
                        + firstLine(errors.get(0).getMessage()));
            }
            return parsed == null ? new GlTF() : parsed;
        } catch (MeshFileException e) {
            throw e;
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw input.embedded(text, line).error("not valid glTF: " + firstLine(e.getOriginalMessage()));
        } catch (IOException e) {
            throw input.errorInFile("not valid glTF: " + firstLine(e.getMessage()));
        }
    }

    /** Exporters round a quaternion's 1 to 1.0000001, which JglTF refuses. */
    private static byte[] withClampedRotations(byte[] text) throws IOException {
        JsonFactory factory = new JsonFactory();
        ByteArrayOutputStream clamped = new ByteArrayOutputStream();
        try (JsonParser in = factory.createParser(text);
                JsonGenerator out = factory.createGenerator(clamped)) {
            while (in.nextToken() != null) {
                if (in.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
                        && Math.abs(Math.abs(in.getDoubleValue()) - 1) < QUATERNION_ROUNDING
                        && in.getParsingContext().pathAsPointer().toString().matches("/nodes/\\d+/rotation/\\d")) {
                    out.writeNumber(Math.max(-1, Math.min(1, in.getDoubleValue())));
                } else {
                    out.copyCurrentEvent(in);
                }
            }
        }
        return clamped.toByteArray();
    }

    private static String firstLine(@Nullable String message) {
        return String.valueOf(message).replaceAll("(?s)\\p{Cc}.*", "");
    }
}
