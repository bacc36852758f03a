package dev.supple.host;

import java.io.PrintStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Standard error, with the report of a component that failed to start cut off where its stack trace enters Felix: a
 * hundred frames of the framework would bury the plug-in's own few.
 */
final class BriefTraces extends PrintStream {
    private static final Pattern FRAMEWORK_FRAMES = Pattern.compile("\\R\\tat org\\.apache\\.felix\\..*(?:\\R\\t.*)*+");

    BriefTraces(PrintStream err) {
        super(err, true);
    }

    /** Declarative Services sends its whole report through this method at once. */
    @Override
    public void println(@Nullable Object report) {
        println(FRAMEWORK_FRAMES.matcher(String.valueOf(report)).replaceAll("").stripTrailing());
    }
}
