package dev.supple.sweep;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Every {@code count}th point of a grid, from {@code index} on. */
record Shard(int index, int count) {
    static final Shard ALL = new Shard(0, 1);

    /** Reads {@code I/N}. */
    static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) >= Integer.parseInt(parts.group(2))) {
            throw new TypeConversionException("expected I/N with I from 0 to N - 1, such as 0/4, not '" + text + "'");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    boolean holds(int point) {
        return point % count == index;
    }

    /** For picocli. */
    static final class Converter implements ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            return parse(text);
        }
    }
}
