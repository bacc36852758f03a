package dev.supple.viewer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;

/** Notices that a file has been saved, in place or by a move over it. It polls, which works on every file system. */
final class WatchedFile {
    private static final long POLL_NANOS = 100_000_000;

    private final Path path;
    private List<?> reported;
    private List<?> latest;
    private long polledAt = System.nanoTime();

    WatchedFile(Path path) {
        this.path = path;
        reported = stamp();
        latest = reported;
    }

    Path path() {
        return path;
    }

    /** Returns true once for each change, when the file has stayed the same for one poll, so that it is not half written. */
    boolean hasChanged() {
        if (System.nanoTime() - polledAt < POLL_NANOS) {
            return false;
        }
        polledAt = System.nanoTime();
        List<?> before = latest;
        latest = stamp();
        if (!latest.equals(before) || latest.equals(reported)) {
            return false;
        }
        reported = latest;
        return true;
    }

    private List<?> stamp() {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return Arrays.asList(file.lastModifiedTime(), file.size(), file.fileKey());
        } catch (IOException missing) {
            return List.of();
        }
    }
}
