package dev.supple.engine.attachment;

import dev.supple.api.MaterialPoint;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.RowBuffer;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The soft end of a tie. The methods that take a sign add that multiple of the point's part. */
final class TiedPoint implements Entity {
    final SoftState body;
    final MaterialPoint point;
    final int[] particles;

    private final double[] weights;
    private final ParticleStore store;

    TiedPoint(SoftState body, MaterialPoint point) {
        this.body = body;
        this.point = point;
        int[] all = point.particles();
        double[] shares = point.weights();
        particles = Arrays.stream(all)
                .map(body::requireParticle)
                .distinct()
                .filter(particle -> share(all, shares, particle) != 0)
                .toArray();
        weights = Arrays.stream(particles)
                .mapToDouble(particle -> share(all, shares, particle))
                .toArray();
        store = body.world.particles;
    }

    private static double share(int[] all, double[] shares, int particle) {
        return IntStream.range(0, all.length)
                .filter(i -> all[i] == particle)
                .mapToDouble(i -> shares[i])
                .sum();
    }

    /** Returns the same point after a tear: on the piece that has its weightiest particle, and at that if the tear ran through it. */
    TiedPoint after(Split split) {
        if (body != split.body) {
            return this;
        }
        int main = particles[
                IntStream.range(0, weights.length)
                        .reduce((best, i) -> weights[i] > weights[best] ? i : best)
                        .orElseThrow()];
        SoftState piece = split.pieceOf(main);
        int[] copies = Arrays.stream(particles)
                .map(particle -> split.pieceOf(particle) == piece
                        ? split.particleIn(particle)
                        : Arrays.stream(split.copiesIn(split.pieces.indexOf(piece), new int[] {particle}))
                                .findFirst()
                                .orElse(-1))
                .toArray();
        boolean whole = Arrays.stream(copies).allMatch(copy -> copy >= 0);
        return new TiedPoint(
                piece, whole ? MaterialPoint.of(copies, weights) : MaterialPoint.particle(split.particleIn(main)));
    }

    boolean involves(SoftState soft, IntPredicate chosen) {
        return body == soft && Arrays.stream(particles).anyMatch(chosen);
    }

    Vector3 addPosition(Vector3 sum, double sign) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int i = 0; i < particles.length; i++) {
            x += weights[i] * body.local(particles[i], 0);
            y += weights[i] * body.local(particles[i], 1);
            z += weights[i] * body.local(particles[i], 2);
        }
        return sum.set(
                sum.x + sign * (body.origin[0] + x),
                sum.y + sign * (body.origin[1] + y),
                sum.z + sign * (body.origin[2] + z));
    }

    void addVelocity(Vector3 sum, double sign) {
        for (int i = 0; i < particles.length; i++) {
            int slot = body.slots()[particles[i]];
            double share = sign * weights[i];
            sum.set(sum.x + share * store.vx[slot], sum.y + share * store.vy[slot], sum.z + share * store.vz[slot]);
        }
    }

    double inverseMass() {
        double sum = 0;
        for (int i = 0; i < particles.length; i++) {
            sum += weights[i] * weights[i] * store.inverseMass[body.slots()[particles[i]]];
        }
        return sum;
    }

    void applyImpulse(Vector3 impulse, double factor) {
        for (int i = 0; i < particles.length; i++) {
            store.applyImpulse(body.slots()[particles[i]], impulse, factor * weights[i]);
        }
    }

    void addTo(RowBuffer rows, Vector3 direction, double sign) {
        for (int i = 0; i < particles.length; i++) {
            double share = sign * weights[i];
            rows.addParticle(body.slots()[particles[i]], share * direction.x, share * direction.y, share * direction.z);
        }
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(body, point);
    }

    private record Saved(SoftState body, MaterialPoint point) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new TiedPoint(body, point);
        }
    }
}
