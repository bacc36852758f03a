package dev.supple.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The measurements of a whole grid, in its order. */
record Results(Grid grid, List<Measurement> measurements) {
    List<String> headings() {
        List<String> headings = new ArrayList<>(List.of("solver"));
        grid.parameters().forEach(parameter -> headings.add(parameter.path()));
        headings.addAll(List.of("msPerStep", "meanError", "finalError", "stateHash", "problem"));
        return headings;
    }

    List<String> row(int index) {
        Point point = grid.points().get(index);
        Measurement measurement = measurements.get(index);
        List<String> row = new ArrayList<>(List.of(point.solverLabel()));
        point.values().forEach(value -> row.add(Parameter.show(value)));
        for (double figure :
                new double[] {measurement.millisPerStep(), measurement.meanError(), measurement.finalError()}) {
            row.add(measurement.succeeded() ? String.format(Locale.ROOT, "%.5g", figure) : "");
        }
        row.addAll(List.of(measurement.stateHash(), measurement.problem()));
        return row;
    }

    /** Returns a point's solver and values in words. */
    String label(int index) {
        return label(grid, grid.points().get(index));
    }

    static String label(Grid grid, Point point) {
        StringBuilder label = new StringBuilder(point.solverLabel());
        for (int i = 0; i < point.values().size(); i++) {
            label.append(", ")
                    .append(grid.parameters().get(i).path())
                    .append('=')
                    .append(Parameter.show(point.values().get(i)));
        }
        return label.toString();
    }

    /** Returns the table as RFC 4180 has it. */
    String csv() {
        return Stream.concat(
                        Stream.of(headings()),
                        IntStream.range(0, measurements.size()).mapToObj(this::row))
                .map(row -> row.stream().map(Results::cell).collect(Collectors.joining(",", "", "\r\n")))
                .collect(Collectors.joining());
    }

    /** An apostrophe keeps a spreadsheet from running text as a formula. */
    private static String cell(String text) {
        boolean formula = text.matches("(?s)[-+=@\\t\\r].*") && !text.matches("-[\\d.]+([eE][-+]?\\d+)?");
        String inert = formula ? "'" + text : text;
        return inert.matches("[^,\"\\r\\n]*") ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }
}
