package dev.supple.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Predicate;

/** Talks to a viewer as its page does. Messages are JSON with single quotes. */
final class Client {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final URI address;

    /** A decoded frame. */
    static final class Picture {
        private final ByteBuffer bytes;
        private final JsonNode header;

        private Picture(byte[] frame) throws IOException {
            bytes = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN);
            header = JSON.readTree(frame, 4, bytes.getInt(0));
        }

        JsonNode at(String pointer) {
            return header.at(pointer);
        }

        long steps() {
            return at("/panes/0/steps").asLong();
        }

        float number(String array, int index) {
            return bytes.getFloat(4 + bytes.getInt(0) + at(array + "/offset").asInt() + 4 * index);
        }
    }

    Client(URI address) {
        this.address = address;
    }

    /** Returns the refusal, which is empty if the command was obeyed. */
    String ask(String command) {
        try {
            return JSON.readTree(post("command", command)).get("refusal").asText();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void tell(String command) {
        assertThat(ask(command)).isEmpty();
    }

    Picture frame() {
        return await(picture -> true);
    }

    Picture await(Predicate<Picture> condition) {
        return await("{'dragging': true}", condition);
    }

    /** Asks for frames until one meets a condition; the test's timeout ends a wait in vain. */
    Picture await(String request, Predicate<Picture> condition) {
        try {
            while (true) {
                byte[] body = post("frame", request);
                if (body.length > 0 && condition.test(new Picture(body))) {
                    return new Picture(body);
                }
                Thread.sleep(10);
            }
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    JsonNode examples() throws IOException {
        return JSON.readTree(send(HttpRequest.newBuilder(address.resolve("examples"))));
    }

    private byte[] post(String path, String message) throws IOException {
        return send(HttpRequest.newBuilder(address.resolve(path))
                .header("Origin", "http://" + address.getAuthority())
                .POST(HttpRequest.BodyPublishers.ofString(message.replace('\'', '"'))));
    }

    private static byte[] send(HttpRequest.Builder request) throws IOException {
        try {
            HttpResponse<byte[]> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            assertThat(response.statusCode()).isIn(200, 204);
            return response.body();
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }
}
