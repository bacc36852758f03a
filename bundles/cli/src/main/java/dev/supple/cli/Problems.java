package dev.supple.cli;

import dev.supple.api.SoftBody;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.List;

/** What makes a simulation count as failed. */
public final class Problems {
    private Problems() {}

    /** Returns a sentence for each fault that was contained, and for each body that waits for its solver. */
    public static List<String> of(World world) {
        List<String> problems = new ArrayList<>();
        world.faults().forEach(fault -> problems.add(fault.toString()));
        for (SoftBody body : world.softBodies()) {
            if (body.fault().isEmpty()) {
                body.heldReason().ifPresent(reason -> problems.add("'" + body.name() + "' is held still: " + reason));
            }
        }
        return problems;
    }
}
