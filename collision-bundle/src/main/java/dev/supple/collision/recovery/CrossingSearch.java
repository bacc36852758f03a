package dev.supple.collision.recovery;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.api.spi.SuspectPair;
import dev.supple.collision.query.SoftSurface;
import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;

/**
 * Finds the edges that pass through surface elements. Cutting those edges splits a surface into regions, and the smaller
 * region at each cut is taken to be the one on the wrong side, as in the global intersection analysis of Baraff, Witkin
 * and Kass. Against a closed body, the wrong side is simply its inside.
 */
final class CrossingSearch {
    private final SoftSurface[] copies;
    private final SoftSurface[] surfaces = new SoftSurface[2];
    private final Regions[] regions = {new Regions(), new Regions()};
    private final Indices[] near = {new Indices(), new Indices()};
    private final BoxTree tree = new BoxTree();
    private final Indices candidates = new Indices();

    /** For each crossing: the side with the edge, the edge's facet, its first corner, and the element crossed. */
    private final Indices crossings = new Indices();

    private final Vector3 scratch = new Vector3();
    private final double[] box = new double[6];
    private double[] boxes = {};
    private boolean self;

    CrossingSearch(int dimension) {
        copies = new SoftSurface[] {new SoftSurface(dimension), new SoftSurface(dimension)};
    }

    void run(SuspectPair pair, SoftCollidable second) {
        SoftCollidable first = pair.first();
        self = first == second;
        crossings.clear();
        if (first.lattice().count(ElementKind.SURFACE) + second.lattice().count(ElementKind.SURFACE) == 0) {
            return;
        }
        surfaces[0] = copies[0].load(first, first);
        surfaces[1] = self ? surfaces[0] : copies[1].load(second, first);
        if (Boxes.overlap(surfaces[0].bounds, 0, surfaces[1].bounds, 0)) {
            findCrossings();
        }
        if (crossings.count() > 0) {
            regions[0].split(surfaces[0], 0, crossings);
            regions[1].split(surfaces[1], self ? 0 : 1, crossings);
            markWrongSides(pair, second);
        }
    }

    /** The tree is built anew over the facets near the other body, so the order of the crossings has no history. */
    private void findCrossings() {
        for (int side = 0; side < 2; side++) {
            near[side].clear();
            for (int facet = 0; facet < surfaces[side].facetCount(); facet++) {
                surfaces[side].facetBox(facet, box, 0);
                if (Boxes.overlap(box, 0, surfaces[1 - side].bounds, 0)) {
                    near[side].add(facet);
                }
            }
        }
        if (boxes.length < 6 * surfaces[1].facetCount()) {
            boxes = new double[6 * surfaces[1].facetCount()];
        }
        for (int i = 0; i < near[1].count(); i++) {
            surfaces[1].facetBox(near[1].get(i), boxes, 6 * i);
        }
        tree.build(boxes, near[1].count());
        for (int i = 0; i < near[0].count(); i++) {
            int facet = near[0].get(i);
            surfaces[0].facetBox(facet, box, 0);
            tree.query(box, 0, candidates);
            for (int k = 0; k < candidates.count(); k++) {
                int other = near[1].get(candidates.get(k));
                testSides(0, facet, other);
                if (!self) {
                    testSides(1, other, facet);
                }
            }
        }
    }

    private void testSides(int side, int facet, int element) {
        SoftSurface own = surfaces[side];
        SoftSurface other = surfaces[1 - side];
        for (int corner = 0; element < other.surfaceCount() && corner < Regions.sideCount(own, facet); corner++) {
            int from = own.particle(facet, corner);
            int to = own.particle(facet, (corner + 1) % 3);
            if (self && (isCorner(from, element) || isCorner(to, element))) {
                continue;
            }
            // The two facets of an edge must come to one verdict, so both walk it the same way.
            double share = other.pierce(element, own.point(Math.min(from, to)), own.point(Math.max(from, to)), scratch);
            if (share >= 0 && !(self && (isSeam(from, element) || isSeam(to, element)))) {
                crossings.add(side);
                crossings.add(facet);
                crossings.add(corner);
                crossings.add(element);
            }
        }
    }

    private boolean isCorner(int particle, int element) {
        SoftSurface surface = surfaces[0];
        return surface.particle(element, 0) == particle
                || surface.particle(element, 1) == particle
                || surface.particle(element, 2) == particle;
    }

    /** Returns whether a particle is at rest where a corner of an element is: the lips of a cut, or a sewn seam. */
    private boolean isSeam(int particle, int element) {
        for (int k = 0; k < 3; k++) {
            if (surfaces[0].coincideAtRest(particle, surfaces[0].particle(element, k))) {
                return true;
            }
        }
        return false;
    }

    private void markWrongSides(SuspectPair pair, SoftCollidable second) {
        boolean anyCutOff = false;
        for (int at = 0; at < crossings.count(); at += 4) {
            anyCutOff |= regions[crossings.get(at)].areApart(end(at, 0), end(at, 1));
        }
        for (int at = 0; at < crossings.count(); at += 4) {
            int side = crossings.get(at);
            int element = crossings.get(at + 3);
            int from = end(at, 0);
            int to = end(at, 1);
            if (regions[side].areApart(from, to)) {
                SoftSurface other = surfaces[1 - side];
                boolean hasInside = !self && (side == 0 ? second : pair.first()).isOriented();
                boolean fromIsWrong = hasInside
                        ? other.areaNormal(element, scratch).along(other.corner(element, 0), surfaces[side].point(from))
                                < 0
                        : regions[side].isSmaller(from, to);
                regions[side].condemn(fromIsWrong ? from : to);
                pair.addCrossing(side, fromIsWrong ? from : to, fromIsWrong ? to : from, element);
            } else if (!anyCutOff) {
                pair.mark(side, from);
                pair.mark(side, to);
                pair.addCrossing(side, from, to, element);
            }
        }
        regions[0].markCondemned(pair, 0);
        regions[1].markCondemned(pair, 1);
    }

    private int end(int at, int end) {
        return surfaces[crossings.get(at)].particle(crossings.get(at + 1), (crossings.get(at + 2) + end) % 3);
    }
}
