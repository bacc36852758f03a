package dev.supple.engine.soft;

import dev.supple.api.Region;
import dev.supple.api.Vec;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Finds the particles of a region. */
public final class RegionPicker {
    private RegionPicker() {}

    /** Returns them in rising order, each once. */
    public static int[] pick(SoftState body, Region region) {
        IntStream all = IntStream.range(0, body.slots.length);
        if (region instanceof Region.Box box) {
            body.world.requireDimension("the region's box", box.bounds().min().dimension());
            IntFunction<Vec> position = positions(body, box.space());
            return all.filter(particle -> box.bounds().contains(position.apply(particle)))
                    .toArray();
        }
        if (region instanceof Region.Nearest nearest) {
            body.world.requireDimension("the region's point", nearest.point().dimension());
            double[] distances = all.mapToObj(positions(body, nearest.space()))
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
                        .mapToInt(body::requireParticle)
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

    private static IntFunction<Vec> positions(SoftState body, Region.Space space) {
        return space == Region.Space.REST ? body.lattice()::position : body::position;
    }
}
