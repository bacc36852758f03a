package dev.supple.engine.soft;

import dev.supple.api.Lattice;
import dev.supple.api.Region;
import dev.supple.api.Vec;
import dev.supple.engine.state.WorldState;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Finds the particles of a region. */
public final class RegionPicker {
    private RegionPicker() {}

    /** Returns them in rising order, each once. */
    public static int[] pick(SoftState body, Region region) {
        if (region instanceof Region.Listed listed) {
            listed.particles().forEach(body::requireParticle);
        }
        return pick(body.world, body.lattice(), body::position, region);
    }

    /** Returns the particles of a lattice in a region, given where each is now. */
    static int[] pick(WorldState world, Lattice lattice, IntFunction<Vec> now, Region region) {
        IntStream all = IntStream.range(0, lattice.particleCount());
        if (region instanceof Region.Box box) {
            world.requireDimension("the region's box", box.bounds().min().dimension());
            IntFunction<Vec> position = positions(lattice, now, box.space());
            return all.filter(particle -> box.bounds().contains(position.apply(particle)))
                    .toArray();
        }
        if (region instanceof Region.Nearest nearest) {
            world.requireDimension("the region's point", nearest.point().dimension());
            double[] distances = all.mapToObj(positions(lattice, now, nearest.space()))
                    .mapToDouble(nearest.point()::distanceTo)
                    .toArray();
            return IntStream.range(0, distances.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(particle -> distances[particle]))
                    .limit(nearest.count())
                    .mapToInt(Integer::intValue)
                    .sorted()
                    .toArray();
        }
        return ((Region.Listed) region)
                .particles().stream()
                        .mapToInt(particle -> SoftState.requireIndex("particle", particle, lattice.particleCount()))
                        .sorted()
                        .distinct()
                        .toArray();
    }

    /** Returns the same, but refuses a region with no particle. */
    public static int[] pickSome(SoftState body, Region region) {
        int[] particles = pick(body, region);
        if (particles.length == 0) {
            throw new IllegalArgumentException("body '" + body.name + "' has no particle in the region " + region
                    + "; it lies within " + body.handle().bounds());
        }
        return particles;
    }

    private static IntFunction<Vec> positions(Lattice lattice, IntFunction<Vec> now, Region.Space space) {
        return space == Region.Space.REST ? lattice::position : now;
    }
}
