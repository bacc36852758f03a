package dev.supple.constraints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.numerics.kernel.VectorPath;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class VectorPathTest {
    @Test
    void aKernelMovesToItsVectorFormOnceCalled() {
        float[] peaks = new float[16];
        float[] ones = new float[16];
        Arrays.fill(ones, 1);
        EffortKernels.peak(0, 1, false, ones, ones, peaks);
        assertThat(peaks).containsOnly(1);
        VectorPath.awaitCompilation();
        assertThat(EffortKernels.FAMILY.useVector(0)).as(VectorPath.explain()).isTrue();
        assertThat(VectorPath.explain()).startsWith("vector: ");
    }
}
