package dev.supple.meshing;

import dev.supple.api.Fill;
import dev.supple.api.Mesh;
import dev.supple.api.MeshReport;
import java.lang.ref.SoftReference;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Keeps the last few fills, for as long as memory is not short, so that a model used again is not filled again. */
final class FillCache {
    private static final int CAPACITY = 32;
    private static final Deque<SoftReference<Entry>> LATEST_FIRST = new ArrayDeque<>();

    /** Buffers compare by content. */
    private record Key(int dimension, Fill fill, IntBuffer faces, DoubleBuffer positions) {}

    private record Entry(Key key, Filler.Result result) {}

    private FillCache() {}

    static Filler.Result fill(Mesh mesh, Fill fill) {
        Key key = new Key(mesh.dimension(), fill, IntBuffer.wrap(mesh.faces()), DoubleBuffer.wrap(mesh.positions()));
        Filler.Result kept = find(key);
        if (kept == null) {
            Filler.Result fresh = Filler.fill(mesh, fill);
            keep(new Entry(key, fresh));
            return fresh;
        }
        MeshReport.Filling was = kept.report().filling().orElseThrow();
        MeshReport.Filling again = new MeshReport.Filling(
                was.cellSize(),
                was.cells(),
                was.filledParts(),
                was.strayParts(),
                was.cappedHoles(),
                was.seams(),
                was.enclosedVolume(),
                was.volume(),
                true);
        return new Filler.Result(kept.lattice(), kept.cellOfVertex(), Filler.with(kept.report(), again));
    }

    private static synchronized Filler.@Nullable Result find(Key key) {
        for (SoftReference<Entry> reference : LATEST_FIRST) {
            Entry entry = reference.get();
            if (entry != null && entry.key.equals(key)) {
                return entry.result;
            }
        }
        return null;
    }

    private static synchronized void keep(Entry entry) {
        LATEST_FIRST.addFirst(new SoftReference<>(entry));
        if (LATEST_FIRST.size() > CAPACITY) {
            LATEST_FIRST.removeLast();
        }
    }
}
