package dev.supple.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.World;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whom the server answers and what it gives away, in raw HTTP, since a client library would mend the requests. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerTest {
    private final Session session = new Session(frame -> {});
    private Server server;
    private String host;

    @BeforeEach
    void start() throws IOException {
        server = new Server(0, session.mailbox(), List::of, Duration.ofSeconds(2));
        host = server.address().getAuthority();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void listensOnLoopbackAndServesItsPage() throws IOException {
        assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
        assertThat(exchange("GET /", "", "Host: " + host))
                .startsWith("HTTP/1.1 200")
                .contains("default-src 'self'", "frame-ancestors 'none'", "<title>Supple</title>");
        assertThat(exchange("GET /three/build/three.core.min.js", "", "Host: localhost:8080"))
                .startsWith("HTTP/1.1 200");
        assertThat(exchange("HEAD /main.js", "", "Host: " + host))
                .startsWith("HTTP/1.1 200")
                .endsWith("\r\n\r\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "other.example",
                "localhost.other.example",
                "127.0.0.1.other.example:80",
                "localhost:80@other.example",
                ""
            })
    void refusesAnotherHost(String other) throws IOException {
        assertThat(exchange("GET /", "", "Host: " + other)).startsWith("HTTP/1.1 403");
        assertThat(exchange("POST /command", "{}", "Host: " + other, "Origin: http://" + other))
                .startsWith("HTTP/1.1 403");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Origin: http://other.example", "Origin: null", "Origin: http://127.0.0.1:1", "Accept: */*"})
    void takesMessagesOnlyFromItsOwnOrigin(String header) throws IOException {
        assertThat(exchange("POST /command", "{}", "Host: " + host, header)).startsWith("HTTP/1.1 403");
        assertThat(exchange("POST /frame", "{}", "Host: " + host, header)).startsWith("HTTP/1.1 403");
        assertThat(exchange("GET /command", "", "Host: " + host, header)).matches("(?s)HTTP/1.1 40[35].*");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/../supple-viewer/main.js",
                "/%2e%2e/supple-viewer/main.js",
                "/draw/../main.js",
                "/draw\\..\\main.js",
                "/draw/",
                "/three/../../../supple-viewer/main.js",
                "/dev/supple/viewer/Server.class",
                "/META-INF/MANIFEST.MF",
                "/absent.js"
            })
    void servesNothingButItsOwnFiles(String path) throws IOException {
        assertThat(exchange("GET " + path, "", "Host: " + host)).matches("(?s)HTTP/1.1 40[04].*");
    }

    @Test
    void refusesBadMessages() throws IOException {
        assertThat(post("/command", "{")).startsWith("HTTP/1.1 400");
        assertThat(post("/command", "[".repeat(10_000))).startsWith("HTTP/1.1 400");
        assertThat(post("/command", " ".repeat(Server.MAX_MESSAGE_BYTES + 1))).contains("at most 16384 bytes");
        assertThat(post("/frame", "{\"layers\": [\"SMELL\"]}"))
                .startsWith("HTTP/1.1 400")
                .contains("SMELL");
    }

    @Test
    void aRequestThatIsNotAnsweredLeavesNothingBehind() throws IOException {
        assertThat(post("/frame", "{}")).startsWith("HTTP/1.1 204");
        assertThat(session.mailbox().frames.isEmpty()).isTrue();
    }

    @Test
    void aTabThatStopsReadingHoldsNothingUpAndIsDropped() throws IOException, InterruptedException {
        try (World world = Supple.newWorld();
                Socket stalled = new Socket()) {
            world.add(SoftBodySpec.cloth(1, 1, 250, 250));
            session.show(List.of(world));
            stalled.setReceiveBufferSize(1024);
            stalled.connect(new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), server.address().getPort()));
            byte[] request = ("POST /frame HTTP/1.1\r\nHost: " + host + "\r\nOrigin: http://" + host
                            + "\r\nContent-Length: 2\r\n\r\n{}")
                    .getBytes(UTF_8);
            // It asks on and on, for far more than the sockets can buffer, until the server hangs up.
            Executor ownThread = task -> new Thread(task).start();
            Future<?> asking = CompletableFuture.runAsync(() -> askForever(stalled, request), ownThread);
            Future<?> other = CompletableFuture.runAsync(() -> new Client(server.address()).frame(), ownThread);

            while (!asking.isDone() || !other.isDone()) {
                session.serve(Session.Pace.IDLE);
                Thread.sleep(5);
            }

            assertThat(other).succeedsWithin(Duration.ZERO);
            assertThatThrownBy(asking::get)
                    .isInstanceOf(ExecutionException.class)
                    .hasRootCauseInstanceOf(IOException.class);
        }
    }

    private static void askForever(Socket socket, byte[] request) {
        try {
            while (true) {
                socket.getOutputStream().write(request);
                Thread.sleep(50);
            }
        } catch (IOException | InterruptedException ended) {
            throw new IllegalStateException(ended);
        }
    }

    private String post(String path, String body) throws IOException {
        return exchange("POST " + path, body, "Host: " + host, "Origin: http://" + host);
    }

    private String exchange(String request, String body, String... headers) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), server.address().getPort())) {
            String head = request + " HTTP/1.1\r\n" + String.join("\r\n", headers)
                    + "\r\nConnection: close\r\nContent-Length: " + body.length();
            socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
