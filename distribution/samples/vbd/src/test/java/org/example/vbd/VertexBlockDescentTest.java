package org.example.vbd;

import dev.supple.conformance.ConformanceSuite;

class VertexBlockDescentTest extends ConformanceSuite {
    VertexBlockDescentTest() {
        super("vbd");
    }
}
