package dev.supple.cli;

import dev.supple.api.SoftBody;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What makes a simulation count as failed. */
public final class Problems {
    private Problems() {}

    /** Returns a sentence for each body whose result cannot be trusted. */
    public static List<String> of(World world) {
        List<String> problems = new ArrayList<>();
        for (SoftBody body : world.softBodies()) {
            body.heldReason().ifPresent(reason -> problems.add("'" + body.name() + "' is held still: " + reason));
            if (!Arrays.stream(body.positions()).allMatch(Double::isFinite)) {
                problems.add("'" + body.name() + "' has positions that are not finite");
            }
        }
        return problems;
    }
}
