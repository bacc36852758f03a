package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.MaterialPoint;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Slides the particles beside a blade through the material and on to it, so that a crack between elements comes out
 * flat. The body keeps its length, area or volume.
 */
public final class Snapping {
    /** The share of an edge within which a particle counts as on the blade. */
    private static final double NEAR = 1e-3;

    /** The least share of its size that an element keeps. Slivers are stiff, and cost substeps. */
    private static final double LEAST_SIZE = 0.2;

    /** The sines of the angle by which a slide may leave a flat border, and a curved one. */
    private static final double FLAT = 1e-9;

    private static final double CURVED = 0.35;

    /** The shares of the way to the blade that are tried in turn, since a cell must not have all its corners on it. */
    private static final double[] REACHES = {1, 0.8, 0.6, 0.4};

    /** Says whether the blade passes between two particles. */
    public interface Crossing {
        boolean between(int first, int second);
    }

    private record Slide(int particle, int toward, double share) {}

    private final Carriers carriers;
    private final Points before;
    private final Points now;
    private final double[] heights;
    private final IntPredicate onCrack;
    private final double meanSize;
    private final Map<Integer, MaterialPoint> moves = new LinkedHashMap<>();

    /**
     * Finds the moves.
     *
     * @param heights how far each particle now stands above the blade's plane
     * @param onCrack which particles lie on an earlier crack, whose faces must go on fitting each other
     */
    public Snapping(Fracture fracture, double[] heights, Crossing blade, IntPredicate movable, IntPredicate onCrack) {
        carriers = fracture.carriers;
        this.heights = heights;
        before = Points.of(carriers.lattice);
        now = Points.of(carriers.lattice);
        this.onCrack = onCrack;
        meanSize = Arrays.stream(sizes(before)).sum() / Math.max(1, carriers.count());
        boolean[] onBlade = new boolean[heights.length];
        for (Slide slide : slides(blade)) {
            if (!onBlade[slide.particle] && !onBlade[slide.toward]) {
                onBlade[slide.particle] = slide.share < NEAR
                        || (movable.test(slide.particle)
                                && Arrays.stream(REACHES).anyMatch(reach -> attempt(slide, reach)));
            }
        }
    }

    /** Returns the point of the material at which each moved particle now is. */
    public Map<Integer, MaterialPoint> moves() {
        return moves;
    }

    /** Returns the lattice with those particles moved. */
    public Lattice lattice() {
        Lattice old = carriers.lattice;
        int[] all = new int[now.count()];
        Arrays.setAll(all, particle -> particle);
        Lattice moved = Lattice.of(old.dimension(), now.positions(all));
        for (ElementKind kind : ElementKind.values()) {
            moved = moved.with(kind, old.elements(kind));
        }
        return moved.cellEdgeCount(old.cellEdgeCount()).edgeSoftness(old.edgeSoftness());
    }

    /** Returns the factor by which the material about each particle has grown: exactly 1 away from the moves. */
    public double[] growth() {
        double[] old = sizes(before);
        double[] growth = sizes(now);
        Arrays.setAll(growth, particle -> old[particle] > 0 ? growth[particle] / old[particle] : 1);
        return growth;
    }

    private double[] sizes(Points points) {
        double[] sizes = new double[points.count()];
        for (int corner = 0; corner < carriers.before.length; corner++) {
            sizes[carriers.before[corner]] +=
                    extent(points, corner / carriers.arity).length() / carriers.arity;
        }
        return sizes;
    }

    /** Returns a vector as long as an element is large, which turns about if the element is turned inside out. */
    private Vector3 extent(Points points, int element) {
        int[] corners = carriers.before;
        int first = element * carriers.arity;
        return carriers.kind == ElementKind.CELL
                ? Vector3.of(points.volume(corners, first), 0, 0)
                : carriers.arity == 3
                        ? points.areaVector(corners, first)
                        : new Vector3().difference(points.get(corners[first + 1]), points.get(corners[first]));
    }

    /** Lists both ends of every edge that the blade crosses, the shortest slides first. */
    private List<Slide> slides(Crossing blade) {
        List<Slide> slides = new ArrayList<>();
        int[] ends = Simplices.edges(carriers.before, carriers.arity);
        for (int end = 0; end < ends.length; end++) {
            int particle = ends[end];
            int toward = ends[end ^ 1];
            if ((heights[particle] < 0) != (heights[toward] < 0) && blade.between(particle, toward)) {
                slides.add(new Slide(particle, toward, heights[particle] / (heights[particle] - heights[toward])));
            }
        }
        slides.sort(Comparator.comparingDouble(Slide::share));
        return slides;
    }

    private boolean attempt(Slide slide, double reach) {
        double share = reach * slide.share;
        Vector3 start = before.get(slide.particle);
        Vector3 travel =
                new Vector3().difference(before.get(slide.toward), start).scale(share);
        int[] fan = carriers.wholeFan(slide.particle);
        double lean = lean(fan, new Vector3().set(travel).normalize());
        if (!(lean <= (carriers.kind != ElementKind.CELL || onCrack.test(slide.particle) ? FLAT : CURVED))) {
            return false;
        }
        MaterialPoint place = lean <= FLAT
                ? MaterialPoint.of(new int[] {slide.particle, slide.toward}, new double[] {1 - share, share})
                : keepingVolume(slide, reach, fan, travel);
        now.get(slide.particle).set(start).add(travel);
        if (Arrays.stream(fan).allMatch(corner -> isSound(corner / carriers.arity))) {
            moves.put(slide.particle, place);
            return true;
        }
        now.get(slide.particle).set(start);
        return false;
    }

    private boolean isSound(int element) {
        Vector3 old = extent(before, element);
        double size = extent(now, element).dot(old) / old.length();
        // Cut after cut must not wear an element down to nothing.
        return size >= Math.min(old.length() * (1 - FLAT), LEAST_SIZE * Math.max(old.length(), meanSize / 2));
    }

    /** Returns the sine of the greatest angle by which a direction leaves the body's sheet, line or border at a particle. */
    private double lean(int[] fan, Vector3 direction) {
        double lean = 0;
        for (int corner : fan) {
            int first = corner - corner % carriers.arity;
            if (carriers.kind != ElementKind.CELL) {
                lean = Math.max(
                        lean, leanFrom(Arrays.copyOfRange(carriers.before, first, first + carriers.arity), direction));
            }
            for (int side = first; side < first + carriers.arity; side++) {
                if (side != corner && carriers.across(carriers.before, side) < 0) {
                    lean = Math.max(lean, leanFrom(Sides.particles(carriers.before, carriers.arity, side), direction));
                }
            }
        }
        return lean;
    }

    private double leanFrom(int[] simplex, Vector3 direction) {
        if (simplex.length == 3) {
            return Math.abs(now.areaVector(simplex, 0).normalize().dot(direction));
        }
        Vector3 along = new Vector3().difference(now.get(simplex[simplex.length - 1]), now.get(simplex[0]));
        return simplex.length == 1
                ? 1
                : along.cross(along.normalize(), direction).length();
    }

    /**
     * Turns a slide on a curved border until it adds no volume, which is linear in the particle's place, and then
     * stretches it to the blade again. Returns where it ends.
     */
    private MaterialPoint keepingVolume(Slide slide, double reach, int[] fan, Vector3 travel) {
        Vector3 gradient = new Vector3();
        int host = 0;
        for (int corner : fan) {
            gradient.add(now.areaVector(Sides.particles(carriers.before, carriers.arity, corner), 0));
            host = carriers.cornerWith(carriers.before, corner / carriers.arity, slide.toward) >= 0 ? corner : host;
        }
        travel.addScaled(gradient, -travel.dot(gradient.normalize()));
        int first = host - host % carriers.arity;
        int[] cell = Arrays.copyOfRange(carriers.before, first, first + carriers.arity);
        double[] weights = new double[cell.length];
        double rise = 0;
        for (int k = 0; k < cell.length; k++) {
            Vector3 outward = before.areaVector(Sides.particles(cell, cell.length, k), 0);
            weights[k] = -outward.dot(travel) / (before.dimension * before.volume(cell, 0));
            rise += weights[k] * heights[cell[k]];
        }
        double stretch = -reach * heights[slide.particle] / rise;
        // A slide that now runs along the blade goes only as far as it was.
        double factor = stretch > 0 && stretch < 2 ? stretch : 1;
        travel.scale(factor);
        Arrays.setAll(weights, k -> factor * weights[k] + (cell[k] == slide.particle ? 1 : 0));
        return MaterialPoint.of(cell, weights);
    }
}
