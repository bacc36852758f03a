package dev.supple.cli;

import dev.supple.api.ServiceInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Text in aligned columns, for commands to print. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    /** Starts a table with its headings. */
    public Table(String... headings) {
        rows.add(List.of(headings));
    }

    /** Returns a table of services. */
    public static Table of(List<ServiceInfo> services) {
        Table table = new Table("NAME", "KIND", "VERSION", "BUNDLE");
        services.forEach(service -> table.add(service.name(), service.kind(), service.version(), service.bundle()));
        return table;
    }

    /** Adds a row with one cell for each heading, and returns this table. */
    public Table add(Object... cells) {
        rows.add(Arrays.stream(cells).map(String::valueOf).toList());
        return this;
    }

    /** Returns the lines, with no line end after the last. */
    @Override
    public String toString() {
        String format = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .mapToObj(width -> "%-" + (width + 2) + "s")
                .collect(Collectors.joining());
        return rows.stream()
                .map(row -> String.format(Locale.ROOT, format, row.toArray()).stripTrailing())
                .collect(Collectors.joining(System.lineSeparator()));
    }
}
