package dev.supple.engine.soft;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RangeKernelsTest {
    @Test
    void scalarAndVectorFormsGiveTheSameBits() {
        assertThat(RangeKernels.FAMILY.mismatches()).isEmpty();
    }
}
