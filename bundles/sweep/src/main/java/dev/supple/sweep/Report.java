package dev.supple.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A sweep as one HTML page, which needs no other file and no script. */
final class Report {
    /** Okabe and Ito's palette, which readers with colour blindness can tell apart. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    private static final String PAGE = """
            <!doctype html>
            <html lang="en"><meta charset="utf-8"><title>Sweep of %1$s</title>
            <style>
            body { font: 15px system-ui, sans-serif; max-width: 900px; margin: 2em auto; padding: 0 1em; color: #222 }
            svg { font-size: 12px } .grid { stroke: #ddd }
            polyline { fill: none; stroke-width: 2; opacity: .75 } polyline:hover { stroke-width: 4; opacity: 1 }
            table { border-collapse: collapse } th, td { padding: .2em .6em; text-align: left; border-bottom: 1px solid #ddd }
            </style>
            <h1>Sweep of %1$s</h1>
            <p>An error is the root mean square distance of a run's particles from those of its reference: %2$s.
            Point at a dot or a curve for its parameters.</p>
            <p>%3$s</p>
            <h2>Error against cost</h2>
            %4$s
            <h2>Error over simulated time</h2>
            %5$s
            <h2>All runs</h2>
            <table>
            %6$s</table>
            </html>
            """;

    private Report() {}

    static String of(Results results, String reference) {
        List<String> solvers = results.grid().points().stream()
                .map(Point::solverLabel)
                .distinct()
                .toList();
        List<Plot.Series> dots = new ArrayList<>();
        List<Plot.Series> curves = new ArrayList<>();
        StringBuilder table = new StringBuilder(row("th", results.headings()));
        for (int i = 0; i < results.measurements().size(); i++) {
            Measurement measurement = results.measurements().get(i);
            String colour = colour(solvers, results.grid().points().get(i).solverLabel());
            if (!measurement.errors().isEmpty()) {
                dots.add(new Plot.Series(
                        results.label(i),
                        colour,
                        List.of(measurement.millisPerStep()),
                        List.of(measurement.meanError())));
                curves.add(new Plot.Series(results.label(i), colour, measurement.times(), measurement.errors()));
            }
            table.append(row("td", results.row(i)));
        }
        String legend = solvers.stream()
                .map(solver -> "<b style='color:" + colour(solvers, solver) + "'>● " + escape(solver) + "</b>")
                .collect(Collectors.joining(" &emsp; "));
        return PAGE.formatted(
                escape(results.grid().file().getFileName().toString()),
                escape(reference),
                legend,
                Plot.of(dots, "wall time of a step, ms", true, "mean error, m"),
                Plot.of(curves, "simulated time, s", false, "error, m"),
                table);
    }

    private static String colour(List<String> solvers, String solver) {
        return COLOURS.get(solvers.indexOf(solver) % COLOURS.size());
    }

    private static String row(String tag, List<String> cells) {
        return cells.stream().map(cell -> "<" + tag + ">" + escape(cell)).collect(Collectors.joining("", "<tr>", "\n"));
    }

    /** For text between tags, not for attributes. */
    static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
