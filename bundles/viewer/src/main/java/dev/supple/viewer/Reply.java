package dev.supple.viewer;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** An HTTP response, whose body is some buffers, each from 0 to its limit. */
record Reply(int status, String type, List<ByteBuffer> body) {
    static final String BINARY = "application/octet-stream";
    static final Reply NOTHING = new Reply(HttpURLConnection.HTTP_NO_CONTENT, BINARY, List.of());

    /** The JDK's server keeps, for each connection, a buffer of twice the largest write. */
    private static final int LARGEST_WRITE = 1 << 16;

    static Reply of(String type, byte[] body) {
        return new Reply(HttpURLConnection.HTTP_OK, type, List.of(ByteBuffer.wrap(body)));
    }

    static Reply json(JsonNode json) {
        return of("application/json", json.toString().getBytes(StandardCharsets.UTF_8));
    }

    static Reply refusal(int status, String reason) {
        return new Reply(
                status, "text/plain; charset=utf-8", List.of(ByteBuffer.wrap(reason.getBytes(StandardCharsets.UTF_8))));
    }

    void send(HttpExchange exchange) throws IOException {
        long length = exchange.getRequestMethod().equals("HEAD")
                ? 0
                : body.stream().mapToLong(ByteBuffer::limit).sum();
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(status, length == 0 ? -1 : length);
        if (length > 0) {
            OutputStream out = new BufferedOutputStream(exchange.getResponseBody(), LARGEST_WRITE);
            for (ByteBuffer piece : body) {
                for (int at = 0; at < piece.limit(); at += LARGEST_WRITE) {
                    out.write(piece.array(), piece.arrayOffset() + at, Math.min(LARGEST_WRITE, piece.limit() - at));
                }
            }
            out.flush();
        }
    }
}
