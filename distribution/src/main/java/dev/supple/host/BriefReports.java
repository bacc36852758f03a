package dev.supple.host;

import java.io.PrintStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Standard error, with the report of a component that failed to start in one sentence instead of a hundred frames. */
final class BriefReports extends PrintStream {
    private static final Pattern HEADING =
            Pattern.compile("ERROR : bundle ([^:\\s]+):(\\S+) \\(\\d+\\)\\[([^(\\]]+).*\\R");

    /** An exception in a stack trace, and the place of its first frame outside the JDK. */
    private static final Pattern THROWN = Pattern.compile(
            "(?m)^(?:Caused by: )?(\\S.*)\\R(?:\\tat java\\..*\\R)*+(?:\\tat (?!org\\.apache\\.felix).*(\\(.*\\)))?");

    BriefReports(PrintStream err) {
        super(err, true);
    }

    /** Declarative Services sends its whole report through this method at once. */
    @Override
    public void println(@Nullable Object report) {
        println(inBrief(String.valueOf(report)));
    }

    private static String inBrief(String report) {
        Matcher heading = HEADING.matcher(report);
        if (!heading.lookingAt()) {
            return report;
        }
        return THROWN.matcher(report.substring(heading.end()))
                .results()
                .reduce((outer, cause) -> cause)
                .map(cause -> "supple: the plug-in %s %s cannot start %s: %s%s"
                        .formatted(
                                heading.group(1),
                                heading.group(2),
                                heading.group(3),
                                cause.group(1),
                                cause.group(2) == null ? "" : " " + cause.group(2)))
                .orElse(report);
    }
}
