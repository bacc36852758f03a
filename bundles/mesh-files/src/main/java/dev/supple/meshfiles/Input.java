package dev.supple.meshfiles;

import com.fasterxml.jackson.core.io.NumberInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** A cursor over words, lines and numbers, in text or binary. Its errors name the file, and the line or byte last read. */
final class Input {
    static final int MAX_LINE_LENGTH = 65_536;

    private static final int MAX_QUOTED = 60;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    final byte[] bytes;

    private final ByteBuffer view;
    private final UnaryOperator<String> blame;
    private final boolean embedded;
    private int position;
    private int start;
    private boolean binary;
    private boolean hashComments;

    private Input(byte[] bytes, UnaryOperator<String> blame, boolean embedded) {
        this.bytes = bytes;
        this.blame = blame;
        this.embedded = embedded;
        view = ByteBuffer.wrap(bytes);
        position = !embedded && bytes.length >= 3 && Arrays.equals(bytes, 0, 3, BYTE_ORDER_MARK, 0, 3) ? 3 : 0;
    }

    static Input of(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new MeshFileException(file + ": there is no such file");
        }
        long limit = Math.min(MeshFiles.MAX_BYTES, Runtime.getRuntime().maxMemory() / 4);
        if (Files.size(file) > limit) {
            throw new MeshFileException(
                    file + ": a mesh file may hold at most 1 GiB and a quarter of Java's heap, which allows "
                            + (limit >> 20) + " MiB");
        }
        return new Input(Files.readAllBytes(file), rest -> file + rest, false);
    }

    /** Returns a cursor over data that was taken out of this file, whose errors name its place there. */
    Input embedded(byte[] data, String place) {
        return new Input(data, rest -> blame.apply(place + rest), true);
    }

    /** Reads numbers as bytes from now on. */
    Input binary(ByteOrder order) {
        binary = true;
        view.order(order);
        return this;
    }

    /** Passes over text from a # to the end of its line. */
    Input hashComments() {
        hashComments = true;
        return this;
    }

    boolean isBinary() {
        return binary;
    }

    int position() {
        return position;
    }

    int remaining() {
        return bytes.length - position;
    }

    void skip(double count, String what) throws MeshFileException {
        start = position;
        if (!(count >= 0 && count <= remaining())) {
            throw error("expected " + what + ", but the file ends");
        }
        position += (int) count;
    }

    /** Passes over blank space, and returns whether that is all that is left. */
    boolean atEnd() {
        while (position < bytes.length && (isSpace(position) || (hashComments && bytes[position] == '#'))) {
            if (isSpace(position)) {
                position++;
            } else {
                endLine();
            }
        }
        return position == bytes.length;
    }

    /** Returns the next word, without reading past it. */
    String peek() throws MeshFileException {
        int before = position;
        String word = atEnd() ? "" : word("a word");
        position = before;
        return word;
    }

    String word(String what) throws MeshFileException {
        scan(what);
        return new String(bytes, start, position - start, StandardCharsets.ISO_8859_1);
    }

    void keyword(String expected) throws MeshFileException {
        if (!word(expected).equalsIgnoreCase(expected)) {
            throw expected(expected);
        }
    }

    /** Passes over the rest of the line and its end. */
    void endLine() {
        while (position < bytes.length && bytes[position] != '\n' && bytes[position] != '\r') {
            position++;
        }
        boolean crlf = position + 1 < bytes.length && bytes[position] == '\r' && bytes[position + 1] == '\n';
        position = Math.min(bytes.length, position + (crlf ? 2 : 1));
    }

    /** Returns the rest of the line, with spaces for tabs and none at its ends. */
    String line() throws MeshFileException {
        start = position;
        endLine();
        if (position - start > MAX_LINE_LENGTH) {
            throw error("a line may have at most " + MAX_LINE_LENGTH + " characters");
        }
        return new String(bytes, start, position - start, StandardCharsets.UTF_8)
                .replace('\t', ' ')
                .strip();
    }

    /** Moves to just after the next place that has this text, in any letter case, and returns whether there is one. */
    boolean skipPast(String text) {
        for (int at = position; at + text.length() <= bytes.length; at++) {
            int matched = 0;
            while (matched < text.length() && (bytes[at + matched] | 0x20) == (text.charAt(matched) | 0x20)) {
                matched++;
            }
            if (matched == text.length()) {
                position = at + matched;
                return true;
            }
        }
        return false;
    }

    /** Reads a number that is written out, even in a binary file. */
    double text(String what) throws MeshFileException {
        scan(what);
        long digits = 0;
        int at = start;
        while (at < position && at - start < 15 && bytes[at] >= '0' && bytes[at] <= '9') {
            digits = 10 * digits + bytes[at++] - '0';
        }
        try {
            return at == position
                    ? (double) digits
                    : NumberInput.parseDouble(
                            new String(bytes, start, position - start, StandardCharsets.ISO_8859_1), true);
        } catch (NumberFormatException e) {
            throw expected(what);
        }
    }

    /** Reads a number: written out, or in a binary file of the given type. */
    double number(NumberType type, String what) throws MeshFileException {
        if (!binary) {
            return text(what);
        }
        skip(type.bytes, what);
        return type.read(view, start);
    }

    int integer(NumberType type, String what) throws MeshFileException {
        return whole(number(type, what), what);
    }

    int textInteger(String what) throws MeshFileException {
        return whole(text(what), what);
    }

    /** Reads how many of something follow, and refuses more than the rest of the file has room for. */
    int count(NumberType type, String what) throws MeshFileException {
        return possible(integer(type, "the number of " + what), what);
    }

    int textCount(String what) throws MeshFileException {
        return possible(textInteger("the number of " + what), what);
    }

    void skipNumbers(double count, NumberType type, String what) throws MeshFileException {
        if (binary) {
            skip(count * type.bytes, what);
        }
        for (long i = 0; !binary && i < count; i++) {
            scan(what);
        }
    }

    MeshFileException expected(String what) {
        if (binary && position - start <= Long.BYTES) {
            return error("expected " + what);
        }
        String found =
                new String(bytes, start, Math.min(MAX_QUOTED, Math.max(0, position - start)), StandardCharsets.UTF_8);
        return error("expected " + what + ", but found "
                + (found.indexOf('\0') >= 0 ? "binary data or UTF-16" : quoted(found.strip())));
    }

    /** Returns text from a file as it may stand in a message. */
    static String quoted(String text) {
        return '"' + text.substring(0, Math.min(MAX_QUOTED, text.length())).replaceAll("\\p{Cc}", "?") + '"';
    }

    MeshFileException error(String message) {
        if (embedded) {
            return errorInFile(message);
        }
        return new MeshFileException(blame.apply((binary ? ": byte " + start : ":" + lineNumber()) + ": " + message));
    }

    MeshFileException errorInFile(String message) {
        return new MeshFileException(blame.apply(": " + message));
    }

    private int lineNumber() {
        int line = 1;
        for (int at = 0; at < start; at++) {
            line += bytes[at] == '\r' || (bytes[at] == '\n' && (at == 0 || bytes[at - 1] != '\r')) ? 1 : 0;
        }
        return line;
    }

    private int possible(int count, String what) throws MeshFileException {
        if (count < 0 || count > remaining()) {
            throw error("it is said to have " + count + " " + what + ", but " + remaining() + " bytes are left");
        }
        return count;
    }

    private int whole(double value, String what) throws MeshFileException {
        if (value != (int) value) {
            throw expected(what + ", a whole number");
        }
        return (int) value;
    }

    private void scan(String what) throws MeshFileException {
        if (atEnd()) {
            throw error("expected " + what + ", but the file ends");
        }
        start = position;
        while (position < bytes.length && !isSpace(position) && position - start < MAX_LINE_LENGTH) {
            position++;
        }
    }

    private boolean isSpace(int at) {
        return bytes[at] == ' ' || (bytes[at] >= '\t' && bytes[at] <= '\r');
    }
}
