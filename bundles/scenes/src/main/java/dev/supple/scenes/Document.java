package dev.supple.scenes;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.Mesh;
import dev.supple.meshfiles.MeshFileException;
import dev.supple.meshfiles.MeshFiles;
import dev.supple.meshfiles.Rig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The text of one scene, parsed, with the mesh files that it has named. */
final class Document {
    static final int MAX_BYTES = 64 << 20;
    static final int MAX_DEPTH = 64;

    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private final Path file;
    private final byte[] text;
    private final JsonNode root;
    private final Map<Path, Mesh> meshes = new HashMap<>();

    Document(Path file, byte[] text) {
        this.file = file;
        this.text = text;
        root = parse();
    }

    Path file() {
        return file;
    }

    Node root() {
        return new Node(this, root);
    }

    /** Returns 2 when gravity has two numbers, else 3. */
    int dimension() {
        return root.path("gravity").size() == 2 ? 2 : 3;
    }

    /** Returns the mesh that a node names. Each file is read once. */
    synchronized Mesh mesh(Node name) {
        return meshes.computeIfAbsent(
                resolve(name), path -> read(name, dimension() == 2 ? MeshFiles::read2d : MeshFiles::read));
    }

    Rig rig(Node name) {
        return read(name, MeshFiles::readRig);
    }

    /** A path is relative to the scene. Forward slashes work on every system; backslashes come from Windows. */
    private Path resolve(Node name) {
        return name.checked(() -> file.resolveSibling(name.text().replace('\\', '/')));
    }

    private <T> T read(Node name, Reader<T> reader) {
        try {
            return reader.read(resolve(name));
        } catch (MeshFileException e) {
            throw name.mistake(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw name.mistake("cannot read " + resolve(name) + ": " + e);
        }
    }

    private interface Reader<T> {
        T read(Path path) throws IOException;
    }

    /** Returns the line on which a value starts. The tree keeps no lines, so this reads the text again. */
    int lineOf(JsonPointer place) {
        try (JsonParser parser = JSON.createParser(text)) {
            while (parser.nextToken() != null) {
                if (parser.getParsingContext().pathAsPointer().equals(place)) {
                    return parser.currentTokenLocation().getLineNr();
                }
            }
            return 1;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void requireSize(Path file, long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Mistake(file + ": a scene may hold at most " + (MAX_BYTES >> 20) + " MiB; put meshes in files");
        }
    }

    private JsonNode parse() {
        requireSize(file, text.length);
        try (JsonParser parser = JSON.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new Mistake(file + ": expected a JSON object, but the file is empty");
            }
            JsonNode tree = value(parser);
            if (parser.nextToken() != null) {
                throw notJson(parser.currentTokenLocation(), "there is more after the end of the scene");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw new Mistake(file + ": " + withoutAdviceForProgrammers(e));
        } catch (JsonProcessingException e) {
            throw notJson(e.getLocation(), withoutAdviceForProgrammers(e));
        } catch (IOException e) {
            throw new Mistake(file + ": not valid JSON: " + e.getMessage());
        }
    }

    /** Reads the value at the parser's token. An ObjectMapper would do this, but takes 0.15 s to load. */
    private static JsonNode value(JsonParser parser) throws IOException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = nodes.objectNode();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    object.set(key, value(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = nodes.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(value(parser));
                }
                yield array;
            }
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.INT
                        ? nodes.numberNode(parser.getIntValue())
                        : nodes.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
            case VALUE_STRING -> nodes.textNode(parser.getText());
            case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
            default -> nodes.nullNode();
        };
    }

    private Mistake notJson(JsonLocation at, String cause) {
        return new Mistake(file + ":" + at.getLineNr() + ":" + at.getColumnNr() + ": not valid JSON: " + cause);
    }

    private static String withoutAdviceForProgrammers(JsonProcessingException e) {
        return e.getOriginalMessage()
                .replaceAll("Source: REDACTED [^;]*; |, from `[^`]*`|: enable `.*| \\(not recognized as one.*", "");
    }
}
