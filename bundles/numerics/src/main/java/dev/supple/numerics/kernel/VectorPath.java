package dev.supple.numerics.kernel;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * The one place that decides whether kernels may use the Vector API. Both forms of a kernel give the same bits, so this
 * affects speed only.
 *
 * <p>The system property {@value #PROPERTY} is read when a kernel is first called. With {@code auto}, the default, the
 * scalar form serves until the JIT has compiled the vector form in the background. With {@code vector} that first call
 * waits for the JIT, which suits measurements. With {@code scalar} the Vector API is never touched.
 */
public final class VectorPath {
    /** The name of the system property. */
    public static final String PROPERTY = "supple.kernels";

    private VectorPath() {}

    /** Whether kernels move to their vector forms. */
    public static boolean enabled() {
        return obstacle().isEmpty();
    }

    /** Says which form kernels run in, and why. */
    public static String explain() {
        return obstacle().map(reason -> "scalar: " + reason).orElseGet(() -> "vector: " + Warmer.progress());
    }

    /** Waits until every kernel that has been called so far has settled on its form. */
    public static void awaitCompilation() {
        Warmer.awaitIdle();
    }

    static boolean waitsForCompilation() {
        return "vector".equals(System.getProperty(PROPERTY));
    }

    private static Optional<String> obstacle() {
        String mode = System.getProperty(PROPERTY, "auto");
        return switch (mode) {
            case "scalar" -> Optional.of("the system property " + PROPERTY + " asks for it");
            case "auto", "vector" ->
                Stream.of("jdk.incubator.vector", "jdk.management")
                        .filter(module -> ModuleLayer.boot().findModule(module).isEmpty())
                        .findFirst()
                        .map(module -> "start Java with --add-modules " + module + " for the faster vector kernels");
            default ->
                throw new IllegalArgumentException(
                        "the system property " + PROPERTY + " must be auto, vector or scalar, not '" + mode + "'");
        };
    }
}
