package dev.supple.scenes;

import java.util.Locale;

/** Counts bodies and particles against a scene's limits, before they take any memory. */
final class Census {
    private double bodies;
    private double particles;

    /** Counts what an entry is about to add, and refuses the entry that goes past a limit. */
    void add(Node entry, double moreBodies, double moreParticles) {
        bodies += moreBodies;
        particles += moreParticles;
        if (bodies > Scene.MAX_BODIES || particles > Scene.MAX_PARTICLES) {
            throw entry.mistake(String.format(
                    Locale.ROOT,
                    "a scene may have at most %,d bodies and %,d particles",
                    Scene.MAX_BODIES,
                    Scene.MAX_PARTICLES));
        }
    }
}
