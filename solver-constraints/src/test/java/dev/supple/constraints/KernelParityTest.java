package dev.supple.constraints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.numerics.kernel.KernelFamily;
import java.util.List;
import org.junit.jupiter.api.Test;

class KernelParityTest {
    @Test
    void scalarAndVectorFormsGiveTheSameBits() {
        List<KernelFamily> families = List.of(
                SpringKernels.FAMILY,
                CellKernels.FAMILY,
                EnclosureKernels.FAMILY,
                EffortKernels.FAMILY,
                MixKernels.FAMILY,
                TetherKernels.FAMILY);
        assertThat(families).flatMap(KernelFamily::mismatches).isEmpty();
    }
}
