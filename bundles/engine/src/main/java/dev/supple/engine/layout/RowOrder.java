package dev.supple.engine.layout;

import dev.supple.api.ElementKind;
import java.util.Arrays;
import java.util.Optional;

/**
 * Finds the rows of a sheet that is a grid, however its particles are numbered. The first row runs along the rim from a
 * corner, and each further one is what borders on the last.
 */
final class RowOrder {
    private static final int UNSEEN = -1;

    /** Where each particle's neighbours start, and last the end. */
    private final int[] start;

    private final int[] neighbours;
    private final int[] order;
    private final int[] rank;
    private int count;

    private RowOrder(int particles, int[] ends) {
        start = new int[particles + 1];
        for (int particle : ends) {
            start[particle]++;
        }
        for (int particle = 0; particle < particles; particle++) {
            start[particle + 1] += start[particle];
        }
        neighbours = new int[ends.length];
        for (int end = 0; end < ends.length; end++) {
            neighbours[--start[ends[end]]] = ends[end ^ 1];
        }
        order = new int[particles];
        rank = new int[particles];
        Arrays.fill(rank, UNSEEN);
    }

    /** Returns the number of each particle, counted row by row; or nothing if the rows are not all of one length. */
    static Optional<int[]> of(Topology topology) {
        RowOrder rows = new RowOrder(topology.particleCount, topology.elements(ElementKind.EDGE));
        rows.walkRim();
        int length = rows.count;
        for (int first = 0; rows.count < topology.particleCount; first += length) {
            rows.addRowBeside(first);
            if (rows.count != first + 2 * length) {
                return Optional.empty();
            }
        }
        return Optional.of(rows.rank);
    }

    private int degree(int particle) {
        return start[particle + 1] - start[particle];
    }

    private void add(int particle) {
        rank[particle] = count;
        order[count++] = particle;
    }

    /** A particle on the rim has fewer edges than one inside, and a corner fewer still. */
    private void walkRim() {
        int next = 0;
        for (int particle = 1; particle < rank.length; particle++) {
            next = degree(particle) < degree(next) ? particle : next;
        }
        while (next != UNSEEN) {
            add(next);
            boolean atCorner = count > 2 && degree(next) < degree(order[count - 2]);
            next = atCorner ? UNSEEN : onwardFrom(next);
        }
    }

    /** Returns the neighbour with the fewest edges among those that touch no earlier particle. */
    private int onwardFrom(int particle) {
        int best = UNSEEN;
        for (int i = start[particle]; i < start[particle + 1]; i++) {
            int other = neighbours[i];
            if (rank[other] == UNSEEN
                    && (best == UNSEEN || degree(other) < degree(best))
                    && middleOfSeenNeighbours(other) == 2 * rank[particle]) {
                best = other;
            }
        }
        return best;
    }

    /** Adds the unseen neighbours of the particles from {@code first} on, in the order of those that they touch. */
    private void addRowBeside(int first) {
        long[] row = Arrays.stream(order, first, count)
                .flatMap(particle -> Arrays.stream(neighbours, start[particle], start[particle + 1]))
                .filter(other -> rank[other] == UNSEEN)
                .distinct()
                .mapToLong(other -> (long) middleOfSeenNeighbours(other) << Integer.SIZE | other)
                .sorted()
                .toArray();
        for (long entry : row) {
            add((int) entry);
        }
    }

    /** Returns the sum of the lowest and the highest rank among them. */
    private int middleOfSeenNeighbours(int particle) {
        int lowest = Integer.MAX_VALUE;
        int highest = 0;
        for (int i = start[particle]; i < start[particle + 1]; i++) {
            if (rank[neighbours[i]] != UNSEEN) {
                lowest = Math.min(lowest, rank[neighbours[i]]);
                highest = Math.max(highest, rank[neighbours[i]]);
            }
        }
        return lowest + highest;
    }
}
