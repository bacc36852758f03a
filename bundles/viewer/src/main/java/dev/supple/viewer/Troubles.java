package dev.supple.viewer;

import dev.supple.api.Fault;
import dev.supple.api.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a world has gone on in spite of, which the page must not leave unsaid. */
final class Troubles {
    /** A fault that holds no body is shown for this long. */
    private static final int STEPS_SHOWN = 300;

    private Troubles() {}

    static Optional<String> of(World world) {
        Stream<String> soft = world.softBodies().stream()
                .flatMap(body -> body.heldReason().stream().map(reason -> body.name() + " is held still: " + reason));
        Stream<String> rigid = world.rigidBodies().stream()
                .flatMap(body -> body.fault().stream().map(Fault::toString));
        return Stream.concat(soft, rigid).findFirst().or(() -> recentFault(world));
    }

    private static Optional<String> recentFault(World world) {
        List<Fault> faults = world.faults();
        return faults.stream()
                .skip(Math.max(0, faults.size() - 1))
                .filter(fault -> Math.abs(world.stepCount() - fault.step()) < STEPS_SHOWN
                        && fault.bodies().isEmpty())
                .map(Fault::toString)
                .findFirst();
    }
}
