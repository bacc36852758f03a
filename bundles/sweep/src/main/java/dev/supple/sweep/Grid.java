package dev.supple.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A scene, and every combination of solver and parameter values to run it with. */
final class Grid {
    static final int MAX_POINTS = 100_000;

    private final Path file;
    private final JsonNode scene;
    private final List<Parameter> parameters;
    private final List<Point> points;

    /** Throws if the scene is wrong, or any one value makes it so. */
    Grid(Path file, List<String> solvers, List<Parameter> parameters) throws SceneException, IOException {
        Scene.read(file);
        this.file = file;
        this.scene = Json.MAPPER.readTree(file.toFile());
        this.parameters = parameters;
        if (parameters.stream().map(Parameter::path).distinct().count() < parameters.size()) {
            throw new IllegalArgumentException("one path is varied twice; list its values together");
        }
        points = combine(solvers, parameters);
        for (Parameter parameter : parameters) {
            for (JsonNode value : parameter.values()) {
                check(parameter, value);
            }
        }
    }

    private static List<Point> combine(List<String> solvers, List<Parameter> parameters) {
        List<Point> points = solvers.stream()
                .distinct()
                .map(solver -> new Point(solver, List.of()))
                .toList();
        for (Parameter parameter : parameters) {
            if ((long) points.size() * parameter.values().size() > MAX_POINTS) {
                throw new IllegalArgumentException("a sweep may have at most " + MAX_POINTS + " runs");
            }
            points = points.stream()
                    .flatMap(point -> parameter.values().stream()
                            .map(value -> new Point(
                                    point.solver(),
                                    Stream.concat(point.values().stream(), Stream.of(value))
                                            .toList())))
                    .toList();
        }
        return points;
    }

    private void check(Parameter parameter, JsonNode value) {
        JsonNode changed = scene.deepCopy();
        try {
            parameter.set(changed, value);
            Scene.parse(changed.toString(), file);
        } catch (SceneException | IllegalArgumentException mistake) {
            // The changed text is one line, so the number of that line would mislead.
            String cause = String.valueOf(mistake.getMessage()).replace(file + ":1: ", "");
            throw new IllegalArgumentException(
                    "--vary " + parameter.path() + "=" + Parameter.show(value) + ": " + cause, mistake);
        }
    }

    Path file() {
        return file;
    }

    List<Parameter> parameters() {
        return parameters;
    }

    /** Returns the points by solver, and then with the last parameter changing fastest. */
    List<Point> points() {
        return points;
    }

    /** Returns the text of a point's scene. */
    String sceneOf(Point point) {
        return changed(point, parameter -> true).toString();
    }

    /** Returns the text of the scene that a point is compared with: the same physics, solved with great effort. */
    String referenceOf(Point point, int substeps) {
        ObjectNode reference = changed(point, parameter -> !parameter.isEffort());
        reference.withObjectProperty("settings").put("substeps", substeps);
        return reference.toString();
    }

    private ObjectNode changed(Point point, Predicate<Parameter> applies) {
        ObjectNode changed = scene.deepCopy();
        for (int i = 0; i < parameters.size(); i++) {
            if (applies.test(parameters.get(i))) {
                parameters.get(i).set(changed, point.values().get(i));
            }
        }
        return changed;
    }
}
