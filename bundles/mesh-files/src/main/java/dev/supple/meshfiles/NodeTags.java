package dev.supple.meshfiles;

import java.util.HashMap;
import java.util.Map;

/** The numbers that a file gives its nodes, which need not be dense or in order. */
final class NodeTags {
    private final Map<Integer, Integer> vertexOfTag = new HashMap<>();

    /** Reads the tag of the next vertex. */
    void define(Input input, NumberType type) throws MeshFileException {
        int tag = input.integer(type, "the number of a node");
        if (vertexOfTag.putIfAbsent(tag, vertexOfTag.size()) != null) {
            throw input.error("node " + tag + " is defined twice");
        }
    }

    /** Reads so many tags, and returns their vertices. */
    int[] read(Input input, NumberType type, int count) throws MeshFileException {
        int[] vertices = new int[count];
        for (int i = 0; i < count; i++) {
            int tag = input.integer(type, "a node of an element");
            vertices[i] = vertexOfTag.getOrDefault(tag, -1);
            if (vertices[i] < 0) {
                throw input.error("an element names node " + tag + ", which is not defined");
            }
        }
        return vertices;
    }
}
