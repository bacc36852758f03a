package dev.supple.engine.contact;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ContactKernelsTest {
    @Test
    void scalarAndVectorFormsGiveTheSameBits() {
        assertThat(PlaneKernels.FAMILY.mismatches()).isEmpty();
        assertThat(PoolKernels.FAMILY.mismatches()).isEmpty();
    }
}
