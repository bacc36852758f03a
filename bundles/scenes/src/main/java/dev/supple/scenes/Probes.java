package dev.supple.scenes;

import dev.supple.api.World;
import dev.supple.numerics.io.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The time series that a scene asks for. They are kept in memory until they are written, each as a CSV file. */
public final class Probes {
    private final World world;
    private final List<Series> all = new ArrayList<>();

    private record Series(String name, int every, Quantities.Quantity quantity, List<Row> rows) {}

    private record Row(long step, String text) {}

    Probes(List<Node> items, Stage stage) {
        world = stage.world();
        if (items.isEmpty()) {
            return;
        }
        Quantities quantities = new Quantities(stage);
        Set<String> names = new HashSet<>();
        for (Node item : items) {
            Quantities.Quantity quantity = quantities.read(item);
            Node name = item.get("name");
            name.require(name.text().matches("\\w[\\w-]{0,99}"), "a file name of letters, digits, - and _");
            name.require(names.add(name.text().toLowerCase(Locale.ROOT)), "a name that no other probe has");
            int every = item.get("every", node -> node.integer(1, Scene.MAX_STEPS), 1);
            all.add(new Series(name.text(), every, quantity, new ArrayList<>()));
        }
    }

    /** Returns whether the scene has no probes. */
    public boolean isEmpty() {
        return all.isEmpty();
    }

    /**
     * Adds a row for the world's present step to each series that is due and whose body exists. After the world has gone
     * back to a snapshot, the rows from this step on are dropped first.
     */
    public void sample() {
        long step = world.stepCount();
        for (Series series : all) {
            while (!series.rows.isEmpty() && series.rows.get(series.rows.size() - 1).step >= step) {
                series.rows.remove(series.rows.size() - 1);
            }
            if (step % series.every == 0) {
                series.quantity.read().ifPresent(values -> series.rows.add(new Row(step, line(world.time(), values))));
            }
        }
    }

    /** Writes each series to {@code NAME.csv} in a folder, whole or not at all, and returns the files. */
    public List<Path> write(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Series series : all) {
            Path file = folder.resolve(series.name + ".csv");
            AtomicFile.write(file, out -> {
                out.write(("time," + String.join(",", series.quantity.columns()) + "\n")
                        .getBytes(StandardCharsets.UTF_8));
                for (Row row : series.rows) {
                    out.write(row.text.getBytes(StandardCharsets.UTF_8));
                }
            });
            files.add(file);
        }
        return files;
    }

    private static String line(double time, double[] values) {
        return Arrays.stream(values).mapToObj(Double::toString).collect(Collectors.joining(",", time + ",", "\n"));
    }
}
