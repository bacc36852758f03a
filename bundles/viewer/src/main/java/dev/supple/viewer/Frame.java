package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * One picture of the worlds, copied out so that it can be sent while they go on. On the wire it is the length of a JSON
 * header, the header, and the arrays of 32-bit numbers that the header refers to, all little-endian.
 */
final class Frame {
    private static final int WORD = 4;

    private final ObjectNode header = JsonNodeFactory.instance.objectNode();
    private final List<ByteBuffer> arrays = new ArrayList<>();
    private long offset;

    static ByteBuffer buffer(int numbers) {
        return ByteBuffer.allocate(Math.multiplyExact(WORD, numbers)).order(ByteOrder.LITTLE_ENDIAN);
    }

    ObjectNode header() {
        return header;
    }

    /** Appends the floats up to a buffer's limit, and returns the reference to them for the header. */
    ObjectNode floats(ByteBuffer numbers) {
        return append("float", numbers);
    }

    ObjectNode floats(double[] numbers) {
        ByteBuffer buffer = buffer(numbers.length);
        for (double number : numbers) {
            buffer.putFloat((float) number);
        }
        return floats(buffer);
    }

    ObjectNode ints(int[] numbers) {
        ByteBuffer buffer = buffer(numbers.length);
        buffer.asIntBuffer().put(numbers);
        return append("int", buffer);
    }

    private ObjectNode append(String type, ByteBuffer numbers) {
        ObjectNode reference =
                header.objectNode().put("array", type).put("offset", offset).put("length", numbers.limit() / WORD);
        arrays.add(numbers);
        offset += numbers.limit();
        return reference;
    }

    /** Returns the pieces to send, each from 0 to its limit. */
    List<ByteBuffer> encode() {
        byte[] json = header.toString().getBytes(StandardCharsets.UTF_8);
        ByteBuffer start = buffer(1 + (json.length + WORD - 1) / WORD);
        start.putInt(start.capacity() - WORD).put(json);
        // A browser's typed arrays must start at a multiple of their size.
        while (start.hasRemaining()) {
            start.put((byte) ' ');
        }
        List<ByteBuffer> pieces = new ArrayList<>(List.of(start));
        pieces.addAll(arrays);
        return pieces;
    }
}
