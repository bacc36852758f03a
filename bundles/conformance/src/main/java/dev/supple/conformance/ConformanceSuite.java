package dev.supple.conformance;

import dev.supple.api.Supple;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The conformance checks as JUnit 5 tests, for a service on the class path:
 *
 * <pre>{@code
 * class SpringsTest extends ConformanceSuite {
 *     SpringsTest() {
 *         super("springs");
 *     }
 * }
 * }</pre>
 */
public abstract class ConformanceSuite {
    private final String name;

    /** Names the cohesion model or collision pipeline to check. */
    protected ConformanceSuite(String name) {
        this.name = name;
    }

    @TestFactory
    Stream<DynamicTest> conforms() {
        return Conformance.checksOf(Supple.newEngine(), name).stream()
                .map(check -> DynamicTest.dynamicTest(check.toString(), () -> {
                    Verdict verdict = check.run();
                    Assertions.assertTrue(verdict.passed(), () -> check + ": " + verdict.detail());
                }));
    }
}
