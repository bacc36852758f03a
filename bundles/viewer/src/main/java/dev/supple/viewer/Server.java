package dev.supple.viewer;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Serves the page on the loopback interface, and passes its requests to the mailbox. */
final class Server implements AutoCloseable {
    static final int MAX_MESSAGE_BYTES = 16_384;

    private static final Duration LONGEST_EXCHANGE = Duration.ofSeconds(15);

    /** Any port will do, so that a forwarded one works: it is by its name that another site would reach the loopback. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost)(:\\d{1,5})?");

    private final ObjectMapper json = new ObjectMapper();
    private final String policy = Resources.contentSecurityPolicy();
    private final Mailbox mailbox;
    private final Supplier<List<Gallery.Example>> examples;
    private final HttpServer http;
    private final TimedThreads threads;

    Server(int port, Mailbox mailbox, Supplier<List<Gallery.Example>> examples) throws IOException {
        this(port, mailbox, examples, LONGEST_EXCHANGE);
    }

    Server(int port, Mailbox mailbox, Supplier<List<Gallery.Example>> examples, Duration longestExchange)
            throws IOException {
        this.mailbox = mailbox;
        this.examples = examples;
        // The JDK writes headers and body apart, which without this holds each small frame back for 40 ms.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        http = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        threads = new TimedThreads(longestExchange);
        http.setExecutor(threads);
        http.createContext("/", this::handle);
        // The server's own thread is a daemon only if a daemon starts it.
        CompletableFuture.runAsync(http::start, threads).join();
    }

    URI address() {
        return URI.create("http://" + http.getAddress().getAddress().getHostAddress() + ":"
                + http.getAddress().getPort() + "/");
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Security-Policy", policy);
            headers.set("Cross-Origin-Resource-Policy", "same-origin");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cache-Control", "no-store");
            replyTo(exchange).send(exchange);
        }
    }

    private Reply replyTo(HttpExchange exchange) throws IOException {
        if (!isFromOwnPage(exchange)) {
            return Reply.refusal(HTTP_FORBIDDEN, "only the viewer's own page, at " + address() + ", is served");
        }
        String path = exchange.getRequestURI().getRawPath();
        boolean takesMessage = path.equals("/frame") || path.equals("/command");
        List<String> methods = takesMessage ? List.of("POST") : List.of("GET", "HEAD");
        if (!methods.contains(exchange.getRequestMethod())) {
            exchange.getResponseHeaders().set("Allow", String.join(", ", methods));
            return Reply.refusal(HTTP_BAD_METHOD, "use " + methods.get(0));
        }
        try {
            return switch (path) {
                case "/frame" -> frame(read(exchange));
                case "/command" -> command(read(exchange));
                case "/examples" -> examples();
                default -> Resources.find(path).orElseGet(() -> Reply.refusal(HTTP_NOT_FOUND, "no such file"));
            };
        } catch (JsonProcessingException | IllegalArgumentException mistake) {
            return Reply.refusal(HTTP_BAD_REQUEST, String.valueOf(mistake.getMessage()));
        } catch (ExecutionException | UncheckedIOException failure) {
            return Reply.refusal(HTTP_INTERNAL_ERROR, String.valueOf(failure.getMessage()));
        } catch (InterruptedException closing) {
            throw new InterruptedIOException("the exchange was ended");
        }
    }

    /** Host stops a site whose name resolves to this machine. Origin, which browsers send with every POST, stops the rest. */
    private static boolean isFromOwnPage(HttpExchange exchange) {
        List<String> host = exchange.getRequestHeaders().get("Host");
        List<String> origin = exchange.getRequestHeaders().get("Origin");
        if (host == null || host.size() != 1 || !OWN_HOST.matcher(host.get(0)).matches()) {
            return false;
        }
        return origin == null
                ? !exchange.getRequestMethod().equals("POST")
                : origin.equals(List.of("http://" + host.get(0)));
    }

    private Message read(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(MAX_MESSAGE_BYTES + 1);
        if (body.length > MAX_MESSAGE_BYTES) {
            throw new IllegalArgumentException("a message may have at most " + MAX_MESSAGE_BYTES + " bytes");
        }
        return new Message(json.readTree(body));
    }

    private Reply frame(Message message) throws InterruptedException, ExecutionException {
        return mailbox.frames
                .ask(FrameRequest.of(message))
                .map(frame -> new Reply(HTTP_OK, Reply.BINARY, frame.encode()))
                .orElse(Reply.NOTHING);
    }

    private Reply command(Message message) throws InterruptedException, ExecutionException {
        String refusal = mailbox.commands.ask(message).orElse("the simulation did not answer in time");
        return Reply.json(json.createObjectNode().put("refusal", refusal));
    }

    private Reply examples() {
        ArrayNode list = json.createArrayNode();
        for (Gallery.Example example : examples.get()) {
            list.addObject()
                    .put("name", example.name())
                    .put("dimension", example.dimension())
                    .put("description", example.description());
        }
        return Reply.json(list);
    }

    @Override
    public void close() {
        http.stop(0);
        threads.close();
    }
}
