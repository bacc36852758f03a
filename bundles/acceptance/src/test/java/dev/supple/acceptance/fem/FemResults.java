package dev.supple.acceptance.fem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.FemElement;
import dev.supple.api.World;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Writes the manual's table of theory against result and its convergence plot. It runs only when it is named. */
class FemResults {
    private static final Path DOCS = Path.of(System.getProperty("supple.root"), "docs");
    private static final int FINEST = 4;
    private static final List<FemElement> ELEMENTS =
            List.of(FemElement.ENHANCED, FemElement.QUADRATIC, FemElement.SMOOTHED, FemElement.LINEAR);
    private static final List<String> COLOURS = List.of("#0072b2", "#009e73", "#e69f00", "#d55e00");

    @Test
    void write() throws IOException {
        Files.writeString(DOCS.resolve("fem-convergence.svg"), plot());
        Files.writeString(DOCS.resolve("fem-results.md"), """
                # FEM against theory

                This page and its plot are written by

                ```sh
                mvn -q test -pl bundles/acceptance -am -Dtest=FemResults -Dsurefire.failIfNoSpecifiedTests=false
                ```

                Settings are the defaults. The set-ups are described in [FEM](fem.md#checks), and the tests hold every
                provider to these tolerances.

                ![Sag of a cantilever over the exact one, by element and mesh](fem-convergence.svg)

                | case | quantity | unit | theory | `fem` | `fem-ejml` | `fem-ojalgo` | tolerance |
                | --- | --- | --- | ---: | ---: | ---: | ---: | ---: |
                """ + table());
    }

    private static String table() {
        StringBuilder rows = new StringBuilder();
        for (TheoryCase theory : TheoryCase.ALL) {
            List<List<Check>> results = Rigs.PROVIDERS.stream().map(theory::run).toList();
            for (int line = 0; line < results.get(0).size(); line++) {
                Check first = results.get(0).get(line);
                rows.append(format(
                        "| %s | %s | %s | %s |",
                        line == 0 ? theory : "", first.quantity(), first.unit(), figure(first.theory())));
                for (List<Check> checks : results) {
                    assertThat(checks.get(line)).matches(Check::holds);
                    rows.append(' ').append(figure(checks.get(line).result())).append(" |");
                }
                rows.append(' ').append(figure(100 * first.tolerance())).append("% |\n");
            }
        }
        return rows.toString();
    }

    private static String figure(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(5))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String plot() {
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 380" font-family="sans-serif" font-size="13">
                <rect width="640" height="380" fill="white"/>
                <text x="70" y="24" font-weight="bold">Sag of a cantilever under a tip load, over that of 3D elasticity</text>
                <text x="280" y="368" text-anchor="middle">cubes across the beam</text>
                """);
        for (int percent = 30; percent <= 100; percent += 10) {
            svg.append(format(
                    "<path d='M70 %1$.0fH490' stroke='%2$s'/><text x='62' y='%1$.0f' dy='4' text-anchor='end'>%3$d%%</text>\n",
                    height(percent / 100.0), percent == 100 ? "#444" : "#ddd", percent));
        }
        for (int across = 1; across <= FINEST; across++) {
            svg.append(format("<text x='%d' y='346' text-anchor='middle'>%d</text>\n", left(across), across));
        }
        for (int series = 0; series < ELEMENTS.size(); series++) {
            StringBuilder points = new StringBuilder();
            for (int across = 1; across <= FINEST; across++) {
                try (World world = Rigs.world(3, 0)) {
                    double sag = SolidCases.sagUnderTipLoad(world, "fem", ELEMENTS.get(series), across);
                    double top = height(sag / SolidCases.TIP_SAG);
                    points.append(format(" %d,%.1f", left(across), top));
                    svg.append(format(
                            "<circle cx='%d' cy='%.1f' r='3.5' fill='%s'/>\n", left(across), top, COLOURS.get(series)));
                }
            }
            svg.append(format(
                    "<polyline points='%s' fill='none' stroke='%2$s' stroke-width='2'/><text x='505' y='%3$d' fill='%2$s'>%4$s</text>\n",
                    points.toString().strip(), COLOURS.get(series), 52 + 18 * series, ELEMENTS.get(series)));
        }
        return svg.append("</svg>\n").toString();
    }

    private static int left(int across) {
        return 70 + 140 * (across - 1);
    }

    private static double height(double share) {
        return 325 - 390 * (share - 0.3);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among the dependencies.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
