package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * The elements that carry a body's material (cells, else triangles, else segments) while cracks are opened between them.
 * A particle keeps its number, and its copies are numbered after all particles. Corner k of element e is corner
 * {@code e * arity + k}.
 */
final class Carriers {
    final Lattice lattice;
    final ElementKind kind;
    final int arity;

    /** The particle at each corner, before and after the cracks so far. */
    final int[] before;

    final int[] now;

    /** The corners at each particle, as it was before: those from {@code fanStart[p]} to {@code fanStart[p + 1]}. */
    private final int[] fanStart;

    private final int[] fanCorners;
    private final IntList copied = new IntList();
    private int copyCount;

    Carriers(Lattice lattice, ElementKind kind) {
        this.lattice = lattice;
        this.kind = kind;
        arity = kind.arity(lattice.dimension());
        before = lattice.elements(kind);
        now = before.clone();
        fanStart = new int[lattice.particleCount() + 2];
        for (int particle : before) {
            fanStart[particle + 2]++;
        }
        for (int i = 2; i < fanStart.length; i++) {
            fanStart[i] += fanStart[i - 1];
        }
        fanCorners = new int[before.length];
        for (int corner = 0; corner < before.length; corner++) {
            fanCorners[fanStart[before[corner] + 1]++] = corner;
        }
    }

    int count() {
        return before.length / arity;
    }

    /** Returns the number of particles, copies included. */
    int particleCount() {
        return lattice.particleCount() + copyCount;
    }

    /** Returns the particle that one is, or is a copy of. */
    int source(int particle) {
        return particle < lattice.particleCount() ? particle : copied.get(particle - lattice.particleCount());
    }

    /** Returns the corners at a particle and all its copies. */
    int[] wholeFan(int source) {
        return Arrays.copyOfRange(fanCorners, fanStart[source], fanStart[source + 1]);
    }

    /** Returns the corners now at one particle or copy. */
    int[] fan(int particle) {
        int[] fan = wholeFan(source(particle));
        int size = 0;
        for (int corner : fan) {
            if (now[corner] == particle) {
                fan[size++] = corner;
            }
        }
        return Arrays.copyOf(fan, size);
    }

    /** Returns the corner of an element that has a particle, in {@link #before} or {@link #now}, or −1. */
    int cornerWith(int[] corners, int element, int particle) {
        for (int corner = element * arity; corner < (element + 1) * arity; corner++) {
            if (corners[corner] == particle) {
                return corner;
            }
        }
        return -1;
    }

    /** Returns the element other than this corner's that has the whole side opposite the corner, or −1. */
    int across(int[] corners, int corner) {
        int element = corner / arity;
        int onSide = element * arity + (corner + 1) % arity;
        for (int i = fanStart[before[onSide]]; i < fanStart[before[onSide] + 1]; i++) {
            int other = fanCorners[i] / arity;
            if (other != element
                    && cornerWith(corners, other, corners[corner]) < 0
                    && areNeighbours(corners, element, other)) {
                return other;
            }
        }
        return -1;
    }

    private boolean areNeighbours(int[] corners, int first, int second) {
        int shared = 0;
        for (int corner = first * arity; corner < (first + 1) * arity; corner++) {
            shared += cornerWith(corners, second, corners[corner]) >= 0 ? 1 : 0;
        }
        return shared >= arity - 1;
    }

    /** Returns whether a particle lies on a side that only one element has. */
    boolean isOnBorder(int particle) {
        for (int corner : fan(particle)) {
            for (int step = 1; step < arity; step++) {
                if (across(now, corner - corner % arity + (corner + step) % arity) < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    Vec restCentre(int element) {
        Vec sum = Vec.zero(lattice.dimension());
        for (int corner = element * arity; corner < (element + 1) * arity; corner++) {
            sum = sum.plus(lattice.position(before[corner]));
        }
        return sum.times(1.0 / arity);
    }

    /** Gives each set of elements that still hang together about a particle a copy of its own. Returns whether any needed one. */
    boolean split(int particle, Fracture.Crack crack) {
        int[] fan = fan(particle);
        int copy = particle;
        int reached = 0;
        // The corners before `reached` have their copy; those from `spread` on have yet to pass it to their neighbours.
        for (int spread = 0; spread < fan.length; spread++) {
            if (spread == reached) {
                copy = reached++ == 0 ? particle : newCopy(particle);
            }
            int element = fan[spread] / arity;
            for (int i = reached; i < fan.length; i++) {
                int corner = fan[i];
                if (areNeighbours(now, element, corner / arity) && !crack.parts(element, corner / arity)) {
                    fan[i] = fan[reached];
                    fan[reached++] = corner;
                }
            }
            now[fan[spread]] = copy;
        }
        return copy != particle;
    }

    private int newCopy(int particle) {
        copied.truncate(copyCount);
        copied.add(source(particle));
        return lattice.particleCount() + copyCount++;
    }

    /** Undoes the splits that made the copies from this number on, each from one of {@code parents}. */
    void rejoin(int firstCopy, int[] parents) {
        for (int copy = particleCount() - 1; copy >= firstCopy; copy--) {
            for (int corner : fan(copy)) {
                now[corner] = parents[copy - firstCopy];
            }
        }
        copyCount = firstCopy - lattice.particleCount();
    }

    /** Returns whether the piece that holds a particle has at least so many elements. */
    boolean reachesAtLeast(int particle, int elements) {
        Set<Integer> seen = new HashSet<>();
        IntList pending = new IntList();
        pending.add(particle);
        for (int next = 0; next < pending.size() && seen.size() < elements; next++) {
            for (int corner : fan(pending.get(next))) {
                int element = corner / arity;
                if (seen.add(element)) {
                    pending.add(Arrays.copyOfRange(now, element * arity, (element + 1) * arity));
                }
            }
        }
        return seen.size() >= elements;
    }
}
