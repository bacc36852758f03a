package dev.supple.shapematching;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShapeKernelsTest {
    @Test
    void scalarAndVectorFormsGiveTheSameBits() {
        assertThat(ShapeKernels.FAMILY.mismatches()).isEmpty();
    }
}
