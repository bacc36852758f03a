package dev.supple.conformance;

import dev.supple.api.ServiceRegistry;
import dev.supple.api.Snapshot;
import dev.supple.api.spi.Service;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Locale;

/** The same history must give the same bits: on more threads, across a swap of the service, and after a snapshot. */
final class StateChecks {
    private static final int HALF_RUN = 15;

    private StateChecks() {}

    static List<Check> of(Subject subject, Specimen specimen) {
        return List.of(
                new Check("determinism", specimen.toString(), () -> determinism(subject, specimen)),
                new Check("swap", specimen.toString(), () -> swap(subject, specimen)),
                new Check("snapshot", specimen.toString(), () -> snapshot(subject, specimen)));
    }

    /** Returns three tumbling bodies, halfway through a run: one has landed, one is landing and one still flies. */
    static Trial halfway(Subject subject, Specimen specimen, int threads) {
        Trial trial = subject.newTrial(specimen.dimension(), threads);
        try {
            trial.addGround();
            for (int body = 0; body < 3; body++) {
                trial.addTumbling(specimen.at(2.0 * body, 0.05 + 0.25 * body));
            }
            trial.step(HALF_RUN);
            return trial;
        } catch (RuntimeException failure) {
            trial.close();
            throw failure;
        }
    }

    private static Verdict determinism(Subject subject, Specimen specimen) {
        try (Trial first = halfway(subject, specimen, 1);
                Trial second = halfway(subject, specimen, 3)) {
            return End.of(first).sameAs(End.of(second), "a second run, on three threads,");
        }
    }

    private static Verdict swap(Subject subject, Specimen specimen) {
        ServiceRegistry services = subject.engine().services();
        Service leaving = alias(subject);
        Service arriving = alias(subject);
        Subject standIn = subject.standIn(leaving);
        try (Trial undisturbed = halfway(standIn, specimen, 1);
                Trial swapped = halfway(standIn, specimen, 1)) {
            End expected = End.of(undisturbed);
            services.remove(leaving);
            subject.standIn(arriving);
            return expected.sameAs(End.of(swapped), "a run that was bound anew halfway");
        } finally {
            services.remove(leaving);
            services.remove(arriving);
        }
    }

    private static Verdict snapshot(Subject subject, Specimen specimen) {
        try (Trial trial = halfway(subject, specimen, 1)) {
            Snapshot snapshot = trial.world().save();
            End expected = End.of(trial);
            trial.world().restore(snapshot);
            return expected.sameAs(End.of(trial), "a replay from a snapshot");
        }
    }

    /** Returns the same service as another object, which the engine takes for a new provider. */
    private static Service alias(Subject subject) {
        Class<? extends Service> type = subject.kind().type();
        Service service = subject.service();
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    if (method.getName().equals("equals")) {
                        return isSame(proxy, arguments[0]);
                    }
                    try {
                        return method.invoke(service, arguments);
                    } catch (InvocationTargetException thrown) {
                        throw thrown.getCause();
                    }
                }));
    }

    private static boolean isSame(Object first, Object second) {
        return first == second;
    }

    /** The state after the second half of a run. */
    private static final class End {
        private final String hash;
        private final double[] positions;

        private End(Trial trial) {
            hash = trial.world().stateHash();
            positions = trial.positions();
        }

        static End of(Trial trial) {
            trial.step(HALF_RUN);
            return new End(trial);
        }

        Verdict sameAs(End other, String what) {
            if (hash.equals(other.hash)) {
                return new Verdict(true, what + " has the same bits");
            }
            return new Verdict(
                    false,
                    String.format(
                            Locale.ROOT,
                            "%s has other bits, and is off by %.3g m",
                            what,
                            Trial.greatestDifference(positions, other.positions)));
        }
    }
}
