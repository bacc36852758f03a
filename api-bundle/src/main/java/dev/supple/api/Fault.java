package dev.supple.api;

import java.util.List;

/**
 * Something that went wrong in a step and was contained: a plug-in, filter or listener threw, or a body's numbers ceased to be
 * finite. It holds only text, so it keeps no plug-in's classes loaded.
 *
 * @param step the number of the step, from 1
 * @param source what failed, such as {@code cohesion model 'fem'} or {@code contact filter}
 * @param bundle the bundle, module or package that it came from
 * @param cause what happened, in one line
 * @param trace the stack trace, or nothing if no exception was thrown
 * @param bodies the names of the bodies that were put back and are {@linkplain Body#fault held}
 */
public record Fault(long step, String source, String bundle, String cause, String trace, List<String> bodies) {
    /** Copies the list. */
    public Fault {
        bodies = List.copyOf(bodies);
    }

    /** Returns all but the trace, in one line. */
    @Override
    public String toString() {
        return "step " + step + ": " + source + " (" + bundle + ") " + cause
                + (bodies.isEmpty() ? "" : "; held: " + String.join(", ", bodies));
    }
}
