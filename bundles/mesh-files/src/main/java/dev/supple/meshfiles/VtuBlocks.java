package dev.supple.meshfiles;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.function.Function;
import java.util.zip.InflaterInputStream;

/**
 * Unpacks a binary array of a VTU file. Plain data follows its length. Compressed data follows the number of blocks, their
 * full size, the size of the last, and the packed size of each.
 *
 * @param open makes a cursor in the file's byte order, whose errors name the array
 * @param header the type of those lengths
 * @param compressor the file's compressor, or nothing
 */
record VtuBlocks(Function<byte[], Input> open, NumberType header, String compressor) {
    /** Writers encode the lengths and the data separately or together, so each padded run is decoded by itself. */
    Input fromBase64(byte[] text, int from) throws MeshFileException {
        ByteArrayOutputStream decoded = new ByteArrayOutputStream();
        int start = from;
        try {
            for (int at = from; ; at++) {
                boolean last = at == text.length || text[at] == '<';
                if (last || (at > start && text[at - 1] == '=' && text[at] != '=')) {
                    decoded.writeBytes(Base64.getMimeDecoder().decode(Arrays.copyOfRange(text, start, at)));
                    start = at;
                }
                if (last) {
                    return fromRaw(decoded.toByteArray(), 0);
                }
            }
        } catch (IllegalArgumentException e) {
            throw open.apply(text).error("its base64 is broken");
        }
    }

    Input fromRaw(byte[] bytes, int from) throws MeshFileException {
        Input input = open.apply(bytes);
        input.skip(from, "its data");
        if (compressor.isEmpty()) {
            int length = input.count(header, "bytes");
            return open.apply(Arrays.copyOfRange(bytes, input.position(), input.position() + length));
        }
        if (!compressor.equals("vtkZLibDataCompressor")) {
            throw input.error(
                    "the compressor " + Input.quoted(compressor) + " is not supported: save with zlib or none");
        }
        int blocks = input.count(header, "blocks");
        input.skipNumbers(2, header, "the sizes of its blocks");
        Input data = open.apply(bytes);
        data.skip(input.position() + (double) blocks * header.bytes, "its data");
        long limit = Math.min(MeshFiles.MAX_BYTES, Runtime.getRuntime().maxMemory() / 16);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        for (int block = 0; block < blocks; block++) {
            int at = data.position();
            data.skip(input.count(header, "packed bytes"), "a block");
            try (InputStream unpacked =
                    new InflaterInputStream(new ByteArrayInputStream(bytes, at, data.position() - at))) {
                plain.writeBytes(unpacked.readNBytes((int) (limit + 1 - plain.size())));
            } catch (IOException e) {
                throw input.error("block " + block + " cannot be unpacked: " + e.getMessage());
            }
            if (plain.size() > limit) {
                throw input.error("it unpacks to more than " + (limit >> 20) + " MiB, a sixteenth of Java's heap");
            }
        }
        return open.apply(plain.toByteArray());
    }
}
