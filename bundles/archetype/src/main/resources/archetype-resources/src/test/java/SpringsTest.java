package ${package};

import dev.supple.conformance.ConformanceSuite;

class SpringsTest extends ConformanceSuite {
    SpringsTest() {
        super("${artifactId}");
    }
}
