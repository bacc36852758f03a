package dev.supple.collision.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Shape;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A cast ends where the gap first closes, which marching in small steps finds too. */
class CasterTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aCastStopsWhereMarchingFirstOverlaps(int dimension) {
        Samples samples = new Samples(dimension);
        Caster caster = new Caster(dimension);
        Caster marcher = new Caster(dimension);
        Geometry mesh = Geometry.of(Samples.boxMesh(dimension, 0.7), dimension);
        Geometry compound = Geometry.of(
                Shape.compound(
                        Samples.boxMesh(dimension, 0.3).at(samples.vec(0.5)),
                        Shape.ball(0.4).at(samples.vec(0.5))),
                dimension);
        int hits = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Geometry target = trial % 5 == 0 ? mesh : trial % 5 == 1 ? compound : samples.convex();
            Geometry mover = trial % 7 == 0 ? compound : samples.convex();
            Frame targetFrame = samples.frame(0.3);
            Frame start = samples.frame(2);
            Vector3 along = samples.vector(0.7).sub(start.origin).normalize();
            Touch hit = caster.cast(target, targetFrame, mover, start, along, 4);
            double free = hit == null ? 4 : hit.separation - 1e-4;
            Frame moved = new Frame().set(start);
            for (double travelled = free; travelled > 0; travelled -= 0.1) {
                moved.origin.set(start.origin).addScaled(along, travelled);
                assertThat(marcher.overlap(target, targetFrame, mover, moved))
                        .as("%d", trial)
                        .isFalse();
            }
            if (hit != null && hit.separation > 0) {
                hits++;
                moved.origin.set(start.origin).addScaled(along, hit.separation);
                assertThat(marcher.project(target, targetFrame, hit.point).separation)
                        .as("%d", trial)
                        .isCloseTo(0, within(1e-5));
                assertThat(marcher.project(mover, moved, hit.point).separation)
                        .as("%d", trial)
                        .isCloseTo(0, within(1e-5));
                assertThat(hit.normal.dot(along)).isNegative();
            }
        }
        assertThat(hits).isGreaterThan(300);
    }

    @Test
    void aRayThroughAVertexOfTerrainHasTheNormalOfTheGround() {
        Vector3 start = Vector3.of(-1, 1, 0);
        Geometry floor = Geometry.of(Samples.tiledFloor(3), 3);
        Simplex ray = new Simplex(3).set(1, start, start, start, 0);
        Touch hit = new Caster(3)
                .cast(
                        floor,
                        Samples.WORLD,
                        ray,
                        Samples.WORLD,
                        Vector3.of(1, -1, 0).normalize(),
                        Double.POSITIVE_INFINITY);
        assertThat(hit.separation).isCloseTo(Math.sqrt(2), within(1e-7));
        assertThat(hit.normal.y).isEqualTo(1);
    }
}
