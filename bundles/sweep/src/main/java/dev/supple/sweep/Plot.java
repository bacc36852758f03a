package dev.supple.sweep;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An SVG plot of errors, on a logarithmic scale, against one other quantity. */
final class Plot {
    /** Errors under a nanometre, exact agreement among them, are drawn at that. */
    private static final double LEAST = 1e-9;

    private static final int WIDTH = 760;
    private static final int HEIGHT = 400;
    private static final int LEFT = 70;
    private static final int BOTTOM = 50;
    private static final int MARGIN = 20;

    /** A curve, or with one value a dot. */
    record Series(String label, String colour, List<Double> xs, List<Double> errors) {}

    private record Scale(boolean logarithmic, double low, double high, List<Double> ticks) {
        static Scale of(boolean logarithmic, DoubleStream values) {
            DoubleSummaryStatistics range =
                    values.map(value -> Math.max(value, LEAST)).summaryStatistics();
            if (logarithmic) {
                int low = (int) Math.floor(Math.log10(range.getMin()));
                int high = Math.max(low + 1, (int) Math.ceil(Math.log10(range.getMax())));
                return new Scale(
                        true,
                        low,
                        high,
                        IntStream.rangeClosed(low, high)
                                .mapToObj(power -> Math.pow(10, power))
                                .toList());
            }
            return new Scale(
                    false,
                    0,
                    range.getMax(),
                    IntStream.rangeClosed(0, 5)
                            .mapToObj(tick -> range.getMax() * tick / 5)
                            .toList());
        }

        double fraction(double value) {
            return ((logarithmic ? Math.log10(Math.max(value, LEAST)) : value) - low) / (high - low);
        }
    }

    private final StringBuilder svg = new StringBuilder();
    private final Scale across;
    private final Scale up;

    private Plot(List<Series> series, boolean logarithmicX) {
        across = Scale.of(
                logarithmicX,
                series.stream().flatMap(each -> each.xs().stream()).mapToDouble(Double::doubleValue));
        up = Scale.of(
                true, series.stream().flatMap(each -> each.errors().stream()).mapToDouble(Double::doubleValue));
    }

    static String of(List<Series> series, String xLabel, boolean logarithmicX, String yLabel) {
        if (series.isEmpty()) {
            return "<p>No run has figures.</p>";
        }
        Plot plot = new Plot(series, logarithmicX);
        plot.drawAxes(xLabel, yLabel);
        series.forEach(plot::draw);
        return "<svg viewBox='0 0 " + WIDTH + " " + HEIGHT + "' role='img'>" + plot.svg + "</svg>";
    }

    private void drawAxes(String xLabel, String yLabel) {
        for (double tick : across.ticks()) {
            svg.append(String.format(
                    Locale.ROOT, "<path class='grid' d='M%.1f %dV%d'/>", x(tick), MARGIN, HEIGHT - BOTTOM));
            text(x(tick), HEIGHT - BOTTOM + 18, "middle", tickLabel(tick));
        }
        for (double tick : up.ticks()) {
            svg.append(
                    String.format(Locale.ROOT, "<path class='grid' d='M%d %.1fH%d'/>", LEFT, y(tick), WIDTH - MARGIN));
            text(LEFT - 8, y(tick) + 4, "end", tickLabel(tick));
        }
        text((LEFT + WIDTH - MARGIN) / 2.0, HEIGHT - 8, "middle", xLabel);
        text(0, 12, "start", yLabel);
    }

    private void draw(Series series) {
        String title = "<title>" + Report.escape(series.label()) + "</title>";
        if (series.xs().size() == 1) {
            svg.append(String.format(
                    Locale.ROOT,
                    "<circle cx='%.1f' cy='%.1f' r='5' fill='%s'>%s</circle>",
                    x(series.xs().get(0)),
                    y(series.errors().get(0)),
                    series.colour(),
                    title));
            return;
        }
        String points = IntStream.range(0, series.xs().size())
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        "%.1f,%.1f",
                        x(series.xs().get(i)),
                        y(series.errors().get(i))))
                .collect(Collectors.joining(" "));
        svg.append("<polyline points='" + points + "' stroke='" + series.colour() + "'>" + title + "</polyline>");
    }

    private void text(double x, double y, String anchor, String text) {
        svg.append(
                String.format(Locale.ROOT, "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, y, anchor, text));
    }

    private static String tickLabel(double value) {
        return new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
    }

    private double x(double value) {
        return LEFT + across.fraction(value) * (WIDTH - LEFT - MARGIN);
    }

    private double y(double error) {
        return HEIGHT - BOTTOM - up.fraction(error) * (HEIGHT - BOTTOM - MARGIN);
    }
}
