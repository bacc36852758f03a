package dev.supple.engine.snapshot;

import dev.supple.api.SnapshotException;
import dev.supple.engine.state.StateTape;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.Stepper;
import dev.supple.numerics.io.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a world. A snapshot is eight bytes of signature, then as big-endian ints the format, the dimension, the
 * length of the state and its CRC-32C, and then the state.
 */
public final class SnapshotFile {
    static final int MAX_BYTES = 1 << 30;

    /** How deep objects may nest. Reading and writing them takes stack. */
    static final int MAX_DEPTH = 512;

    private static final int FORMAT = 1;

    /** As in PNG, the first and last bytes show a transfer that took the file for text. */
    private static final byte[] SIGNATURE = "\u0089SUPPLE\n".getBytes(StandardCharsets.ISO_8859_1);

    private static final int HEADER_BYTES = SIGNATURE.length + 4 * Integer.BYTES;

    private final WorldState world;
    private final Stepper stepper;
    /** What to call the snapshot in messages. */
    private final String name;

    private record Header(int length, int checksum) {}

    public SnapshotFile(WorldState world, Stepper stepper, @Nullable Path file) {
        world.requireIdle();
        this.world = world;
        this.stepper = stepper;
        name = file == null ? "the snapshot" : "snapshot " + file;
    }

    public void save(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("cannot save " + name + ": something that is not a plain file has that name");
        }
        AtomicFile.write(file, this::save);
    }

    public void save(OutputStream out) throws IOException {
        ByteBuffer state = record().bytes();
        CRC32C checksum = new CRC32C();
        checksum.update(state.duplicate());
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .put(SIGNATURE)
                .putInt(FORMAT)
                .putInt(world.dimension)
                .putInt(state.limit())
                .putInt((int) checksum.getValue())
                .array());
        out.write(state.array(), state.arrayOffset(), state.limit());
    }

    private SnapshotWriter record() {
        SnapshotWriter writer = new SnapshotWriter();
        world.transfer(writer);
        return writer;
    }

    /** Checks the file as it streams past first, so that a damaged one of any size takes no memory. */
    public void load(Path file) throws IOException {
        require(!Files.isDirectory(file), "is a folder");
        try (FileChannel channel = FileChannel.open(file)) {
            InputStream in = Channels.newInputStream(channel);
            Header header = readHeader(in);
            requireLength(header, channel.size() - HEADER_BYTES);
            CRC32C checksum = new CRC32C();
            for (ByteBuffer chunk = ByteBuffer.allocate(1 << 16); channel.read(chunk.clear()) > 0; ) {
                checksum.update(chunk.flip());
            }
            requireIntact(header, checksum);
            channel.position(0);
            load(in);
        }
    }

    public void load(InputStream in) throws IOException {
        Header header = readHeader(in);
        byte[] state = in.readNBytes(header.length);
        requireLength(header, state.length);
        CRC32C checksum = new CRC32C();
        checksum.update(state);
        requireIntact(header, checksum);
        apply(ByteBuffer.wrap(state));
    }

    private Header readHeader(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(HEADER_BYTES);
        int compared = Math.min(bytes.length, SIGNATURE.length);
        require(Arrays.equals(bytes, 0, compared, SIGNATURE, 0, compared), "is not a Supple snapshot");
        require(bytes.length == HEADER_BYTES, "is truncated: it ends after " + bytes.length + " bytes");
        ByteBuffer header = ByteBuffer.wrap(bytes).position(SIGNATURE.length);
        int format = header.getInt();
        require(
                format <= FORMAT,
                "is of format " + format + ", from a newer Supple; this one reads up to format " + FORMAT);
        int dimension = header.getInt();
        int length = header.getInt();
        require(format > 0 && (dimension == 2 || dimension == 3) && length >= 0, "is damaged in its header");
        require(length <= MAX_BYTES, "claims " + length + " bytes, over the limit of " + MAX_BYTES);
        require(
                dimension == world.dimension,
                "is of a " + dimension + "D world, but this world is " + world.dimension + "D");
        return new Header(length, header.getInt());
    }

    private void requireLength(Header header, long actual) throws SnapshotException {
        require(
                actual == header.length,
                (actual < header.length ? "is truncated" : "is damaged") + ": it has " + actual
                        + " bytes of state, and should have " + header.length);
    }

    private void requireIntact(Header header, CRC32C checksum) throws SnapshotException {
        require(header.checksum == (int) checksum.getValue(), "is damaged: its checksum does not match");
    }

    private void require(boolean holds, String otherwise) throws SnapshotException {
        if (!holds) {
            throw new SnapshotException(name + " " + otherwise, null);
        }
    }

    private void apply(ByteBuffer state) throws SnapshotException {
        SnapshotReader reader = new SnapshotReader(world, state, record().entities);
        StateTape before = new StateTape();
        world.transfer(before.startRecording());
        boolean loaded = false;
        try {
            world.transfer(reader);
            require(!state.hasRemaining(), "has " + state.remaining() + " bytes that this version does not know");
            world.providers.startAfresh();
            stepper.findProviders();
            List<String> missing = world.providers.missing();
            require(missing.isEmpty(), "needs services that are not installed: " + String.join(", ", missing));
            loaded = true;
        } catch (RuntimeException misfit) {
            String reason = misfit instanceof IllegalArgumentException ? misfit.getMessage() : misfit.toString();
            throw new SnapshotException(name + " cannot be loaded: " + reason, misfit);
        } finally {
            if (!loaded) {
                world.transfer(before.startPlayback());
            }
        }
    }
}
