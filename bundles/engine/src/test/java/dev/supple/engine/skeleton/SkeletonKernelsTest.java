package dev.supple.engine.skeleton;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SkeletonKernelsTest {
    @Test
    void scalarAndVectorFormsGiveTheSameBits() {
        assertThat(BlendKernels.FAMILY.mismatches()).isEmpty();
        assertThat(LeashKernels.FAMILY.mismatches()).isEmpty();
    }
}
