package dev.supple.meshing;

import dev.supple.api.Vec;
import java.util.Arrays;

/**
 * Follows an edge through the cracks in the elements that carry it. It is a <i>side</i> of some, and is then duplicated
 * with them; or it <i>bridges</i> particles next to both its ends, as a bending edge or a second diagonal does, and lasts
 * only while none of those is split between its ends.
 */
final class Bridges {
    private final Carriers carriers;

    /** By particle, its neighbours before any crack, and after all; each is worked out when first needed. */
    private final int[][] before;

    private int[][] after = {};

    Bridges(Carriers carriers) {
        this.carriers = carriers;
        before = new int[carriers.lattice.particleCount()][];
    }

    int[] neighboursBefore(int particle) {
        if (before[particle] == null) {
            before[particle] = neighbours(carriers.before, particle);
        }
        return before[particle];
    }

    /** Says that the cracks are complete, so that edges can be {@linkplain #follow followed}. */
    void finish() {
        after = new int[carriers.particleCount()][];
    }

    private int[] neighboursAfter(int particle) {
        if (after[particle] == null) {
            after[particle] = neighbours(carriers.now, particle);
        }
        return after[particle];
    }

    /** Returns, in rising order, the particles that share an element with one, in the corners before or now. */
    @SuppressWarnings("ReferenceEquality")
    int[] neighbours(int[] corners, int particle) {
        int[] fan = corners == carriers.now ? carriers.fan(particle) : carriers.wholeFan(particle);
        int arity = carriers.arity;
        int[] found = new int[fan.length * (arity - 1)];
        for (int i = 0; i < found.length; i++) {
            int corner = fan[i / (arity - 1)];
            found[i] = corners[corner - corner % arity + (corner + 1 + i % (arity - 1)) % arity];
        }
        return distinct(found);
    }

    private static int[] distinct(int[] values) {
        Arrays.sort(values);
        int size = 0;
        for (int value : values) {
            if (size == 0 || values[size - 1] != value) {
                values[size++] = value;
            }
        }
        return Arrays.copyOf(values, size);
    }

    /** Counts what two rising lists have in common. */
    private static int common(int[] first, int[] second) {
        int count = 0;
        int i = 0;
        int j = 0;
        while (i < first.length && j < second.length) {
            int order = first[i] - second[j];
            count += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return count;
    }

    boolean isCarried(int a, int b) {
        int[] aboutA = neighboursBefore(a);
        return Arrays.binarySearch(aboutA, b) >= 0 || common(aboutA, neighboursBefore(b)) > 0;
    }

    /** Returns a particle and its copies, in rising order. */
    int[] copies(int particle) {
        int[] fan = carriers.wholeFan(particle);
        boolean whole = true;
        for (int i = 0; i < fan.length; i++) {
            fan[i] = carriers.now[fan[i]];
            whole &= fan[i] == particle;
        }
        return whole ? new int[] {particle} : distinct(fan);
    }

    /** Returns the pairs of particles that an edge now joins: none, one or several. */
    int[] follow(int a, int b, boolean loose) {
        int[] aboutA = neighboursBefore(a);
        boolean side = Arrays.binarySearch(aboutA, b) >= 0;
        int bridged = side ? 0 : common(aboutA, neighboursBefore(b));
        if (loose || (!side && bridged == 0)) {
            return new int[] {copyFacing(a, b), copyFacing(b, a)};
        }
        IntList pairs = new IntList(2);
        int[] copiesOfB = copies(b);
        for (int first : copies(a)) {
            int[] aboutFirst = neighboursAfter(first);
            for (int second : copiesOfB) {
                if (side
                        ? Arrays.binarySearch(aboutFirst, second) >= 0
                        : common(aboutFirst, neighboursAfter(second)) >= bridged) {
                    pairs.add(first, second);
                }
            }
        }
        return pairs.toArray();
    }

    /** Returns the copy of a particle whose material lies most toward another particle. */
    int copyFacing(int particle, int other) {
        Vec toward = carriers.lattice.position(other).minus(carriers.lattice.position(particle));
        int best = particle;
        double most = Double.NEGATIVE_INFINITY;
        for (int corner : carriers.wholeFan(particle)) {
            double reach = carriers.restCentre(corner / carriers.arity).dot(toward);
            if (reach > most) {
                most = reach;
                best = carriers.now[corner];
            }
        }
        return best;
    }

    /** Returns what some particles are now in the first element that had them all, or an empty array if none had. */
    int[] within(int... particles) {
        for (int corner : carriers.wholeFan(particles[0])) {
            int[] found = new int[particles.length];
            int size = 0;
            for (int particle : particles) {
                int at = carriers.cornerWith(carriers.before, corner / carriers.arity, particle);
                if (at >= 0) {
                    found[size++] = carriers.now[at];
                }
            }
            if (size == particles.length) {
                return found;
            }
        }
        return new int[0];
    }
}
