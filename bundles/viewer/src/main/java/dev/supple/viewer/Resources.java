package dev.supple.viewer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of the page, and of three.js, from this bundle's jar. */
final class Resources {
    private static final String PAGE = "/META-INF/resources/supple-viewer";
    private static final String THREE = "/META-INF/resources/webjars/three/0.181.1";

    /** No folder has a dot in its name, so no path that matches can lead out of the two above. */
    private static final Pattern PATH =
            Pattern.compile("(/three)?((?:/\\w+){1,4}(?:\\.\\w+){0,2}\\.(html|css|js|svg))");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    private Resources() {}

    static Optional<Reply> find(String path) throws IOException {
        Matcher parts = PATH.matcher(path.equals("/") ? "/index.html" : path);
        if (!parts.matches()) {
            return Optional.empty();
        }
        try (InputStream in =
                Resources.class.getResourceAsStream((parts.group(1) == null ? PAGE : THREE) + parts.group(2))) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(Reply.of(Objects.requireNonNull(TYPES.get(parts.group(3))), in.readAllBytes()));
        }
    }

    /** Returns a policy under which the page runs its own files and its import map, and cannot be framed. */
    static String contentSecurityPolicy() throws IOException {
        String page = new String(find("/").orElseThrow().body().get(0).array(), StandardCharsets.UTF_8);
        String importMap = page.replaceFirst("(?s).*<script type=\"importmap\">(.*?)</script>.*", "$1");
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(importMap.getBytes(StandardCharsets.UTF_8));
            return "default-src 'self'; script-src 'self' 'sha256-"
                    + Base64.getEncoder().encodeToString(hash) + "'; base-uri 'none'; frame-ancestors 'none'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every JVM has SHA-256", impossible);
        }
    }
}
