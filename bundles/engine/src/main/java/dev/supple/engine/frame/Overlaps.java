package dev.supple.engine.frame;

import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Capacity;
import java.util.Arrays;

/** Counts for the frames of a body how many in use they share particles with, by listing each particle's frames. */
final class Overlaps {
    private static final int NONE = -1;

    /** For each particle, the first entry of its list; an entry has a frame's place in the body's frames, and the next entry. */
    private int[] firstEntry = {};

    private int[] frameOf = {};
    private int[] nextEntry = {};

    /** For each frame, the last frame that counted it. */
    private int[] countedBy = {};

    /** Tells each frame in use its number of sharers, itself included. */
    void share(SoftState soft) {
        if (soft.frames.size() == 1) {
            frame(soft, 0).share(1);
            return;
        }
        listFrames(soft);
        countedBy = Capacity.atLeast(countedBy, soft.frames.size());
        Arrays.fill(countedBy, 0, soft.frames.size(), NONE);
        for (int place = 0; place < soft.frames.size(); place++) {
            SoftFrame frame = frame(soft, place);
            if (frame.isInUse()) {
                frame.share(countSharers(frame, place));
            }
        }
    }

    private static SoftFrame frame(SoftState soft, int place) {
        return (SoftFrame) soft.frames.get(place);
    }

    private void listFrames(SoftState soft) {
        firstEntry = Capacity.atLeast(firstEntry, soft.slots().length);
        Arrays.fill(firstEntry, 0, soft.slots().length, NONE);
        int entries = 0;
        for (int place = 0; place < soft.frames.size(); place++) {
            SoftFrame frame = frame(soft, place);
            if (frame.isInUse()) {
                frameOf = Capacity.atLeast(frameOf, entries + frame.particles.length);
                nextEntry = Capacity.atLeast(nextEntry, entries + frame.particles.length);
                for (int particle : frame.particles) {
                    frameOf[entries] = place;
                    nextEntry[entries] = firstEntry[particle];
                    firstEntry[particle] = entries++;
                }
            }
        }
    }

    private int countSharers(SoftFrame frame, int place) {
        int count = 0;
        for (int particle : frame.particles) {
            for (int entry = firstEntry[particle]; entry != NONE; entry = nextEntry[entry]) {
                if (countedBy[frameOf[entry]] != place) {
                    countedBy[frameOf[entry]] = place;
                    count++;
                }
            }
        }
        return count;
    }
}
