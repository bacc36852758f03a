package dev.supple.cli;

import dev.supple.api.SoftBody;
import dev.supple.api.World;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Gives every soft body another solver once a number of steps have been taken. */
record Swap(int step, String solver) {
    void applyTo(World world) {
        for (SoftBody body : world.softBodies()) {
            body.setSolver(solver);
        }
    }

    @Override
    public String toString() {
        return step + "=" + solver;
    }

    /** Reads {@code STEP=NAME}. */
    static final class Converter implements ITypeConverter<Swap> {
        private static final Pattern SYNTAX = Pattern.compile("(\\d{1,9})=(.+)");

        @Override
        public Swap convert(String text) {
            Matcher parts = SYNTAX.matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("expected STEP=NAME, such as 100=fem, not '" + text + "'");
            }
            return new Swap(Integer.parseInt(parts.group(1)), parts.group(2));
        }
    }
}
