package dev.supple.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Takes frames from a viewer, as its page does. */
final class Page {
    private static final String NO_STRUCTURE = "-1";

    private final HttpClient http = HttpClient.newHttpClient();
    private final URI address;
    private final String layers;

    /** The number by which a page says that it has the bodies' triangles. */
    private String structure = NO_STRUCTURE;

    Page(URI address, String... overlays) {
        this.address = address;
        layers =
                Arrays.stream(overlays).map(layer -> '"' + layer + '"').toList().toString();
    }

    /** Has the next frame bring the bodies again. */
    void reload() {
        structure = NO_STRUCTURE;
    }

    /** Reads a whole frame, and returns whether one came. */
    boolean takeFrame() throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address.resolve("frame"))
                .header("Origin", "http://" + address.getAuthority())
                .POST(HttpRequest.BodyPublishers.ofString(
                        "{\"layers\": " + layers + ", \"structure\": " + structure + "}"))
                .build();
        HttpResponse<InputStream> response = http.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream frame = response.body()) {
            if (response.statusCode() != 200) {
                return false;
            }
            int length = ByteBuffer.wrap(frame.readNBytes(4))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getInt();
            String header = new String(frame.readNBytes(length), StandardCharsets.UTF_8);
            frame.transferTo(OutputStream.nullOutputStream());
            structure = header.replaceFirst(".*?\"structure\":(\\d+).*", "$1");
            return true;
        }
    }
}
