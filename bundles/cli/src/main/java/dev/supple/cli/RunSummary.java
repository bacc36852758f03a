package dev.supple.cli;

import dev.supple.api.SoftBody;
import dev.supple.api.World;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What a finished run tells its user. */
final class RunSummary {
    private RunSummary() {}

    static void print(PrintWriter out, String scene, World world, int threads, double[] stepMillis) {
        List<SoftBody> bodies = world.softBodies();
        int particles = bodies.stream().mapToInt(SoftBody::particleCount).sum();
        List<String> solvers = bodies.stream().map(SoftBody::solver).distinct().toList();
        out.printf(Locale.ROOT, "scene        %s (%dD)%n", scene, world.dimension());
        out.printf(
                Locale.ROOT,
                "bodies       %d soft (%d particles), %d rigid%n",
                bodies.size(),
                particles,
                world.rigidBodies().size());
        if (!solvers.isEmpty()) {
            out.println("solvers      " + String.join(", ", solvers));
        }
        out.printf(Locale.ROOT, "simulated    %.4g s in %d steps%n", world.time(), world.stepCount());
        if (stepMillis.length > 0) {
            double[] sorted = stepMillis.clone();
            Arrays.sort(sorted);
            out.printf(
                    Locale.ROOT,
                    "ms per step  mean %.3f, median %.3f, worst %.3f, on %d %s%n",
                    Arrays.stream(sorted).sum() / sorted.length,
                    sorted[sorted.length / 2],
                    sorted[sorted.length - 1],
                    threads,
                    threads == 1 ? "thread" : "threads");
        }
        out.println("state hash   " + world.stateHash());
    }

    static void printWritten(PrintWriter out, Path file) {
        out.println("wrote        " + file);
    }
}
