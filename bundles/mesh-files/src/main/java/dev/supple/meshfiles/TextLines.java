package dev.supple.meshfiles;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The lines of a text file that are not blank, and errors that point at the one last read. */
final class TextLines implements Closeable {
    static final int MAX_LINE_LENGTH = 65_536;

    private static final int MAX_QUOTED = 60;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Path file;
    private final LineNumberReader reader;
    private String current = "";

    TextLines(Path file) throws IOException {
        this.file = file;
        // Unlike Files.newBufferedReader, this tolerates names and comments in other 8-bit encodings.
        reader = new LineNumberReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8));
    }

    /** Returns the next line with spaces for tabs and none at its ends, or null after the last. */
    @Nullable
    String next() throws IOException {
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            if (line.indexOf('\0') >= 0) {
                throw error("expected ASCII or UTF-8 text, but found binary data or UTF-16");
            }
            if (line.length() > MAX_LINE_LENGTH) {
                throw error("a line may have at most " + MAX_LINE_LENGTH + " characters");
            }
            current = line.replace(BYTE_ORDER_MARK, "").replace('\t', ' ').strip();
            if (!current.isEmpty()) {
                return current;
            }
        }
        return null;
    }

    /** Returns the next line, which must be there. */
    String next(String expected) throws IOException {
        String line = next();
        if (line == null) {
            throw error("expected " + expected + ", but the file ends");
        }
        return line;
    }

    MeshFileException expected(String what) {
        String quoted = current.length() > MAX_QUOTED ? current.substring(0, MAX_QUOTED) + "..." : current;
        return error("expected " + what + ", but found \"" + quoted.replaceAll("\\p{Cntrl}", "?") + "\"");
    }

    MeshFileException error(String message) {
        return new MeshFileException(file + ":" + Math.max(1, reader.getLineNumber()) + ": " + message);
    }

    MeshFileException errorInFile(String message) {
        return new MeshFileException(file + ": " + message);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
