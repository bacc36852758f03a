package dev.supple.collision.query;

import dev.supple.api.spi.Collidable;
import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Narrows a list of collidables to those near a query, by a tree of their boxes, once the list is asked about often. */
final class Shortlist {
    /** Building the tree costs about as much as trying every box this many times. */
    private static final int QUERIES_BEFORE_TREE = 8;

    private final Function<Collidable, double[]> boxOf;
    private final BoxTree tree = new BoxTree();
    private final Indices found = new Indices();
    private List<Collidable> listed = List.of();
    private long queries;

    Shortlist(Function<Collidable, double[]> boxOf) {
        this.boxOf = boxOf;
    }

    /** Returns, in their order, at least the collidables whose boxes a box meets as it travels. */
    @SuppressWarnings("ReferenceEquality") // The same instance is the sign that nothing has changed.
    List<Collidable> along(List<Collidable> all, double[] box, Vector3 travel) {
        queries = all == listed ? queries + 1 : 0;
        listed = all;
        if (queries < QUERIES_BEFORE_TREE) {
            return all;
        } else if (queries == QUERIES_BEFORE_TREE) {
            build();
        }
        tree.sweep(box, travel, found);
        found.sort();
        List<Collidable> near = new ArrayList<>(found.count());
        for (int i = 0; i < found.count(); i++) {
            near.add(all.get(found.get(i)));
        }
        return near;
    }

    private void build() {
        double[] boxes = new double[6 * listed.size()];
        for (int i = 0; i < listed.size(); i++) {
            System.arraycopy(boxOf.apply(listed.get(i)), 0, boxes, 6 * i, 6);
        }
        tree.build(boxes, listed.size());
    }
}
