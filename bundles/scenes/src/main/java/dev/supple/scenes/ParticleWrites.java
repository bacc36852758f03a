package dev.supple.scenes;

import dev.supple.api.SoftBody;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The action "setParticles", which gives particles new positions, velocities or rest positions. */
final class ParticleWrites {
    static final Vocabulary KEYS = Vocabulary.of("body", "particles", "positions", "velocities", "restPositions");

    private ParticleWrites() {}

    static Runnable read(Node node, Stage stage) {
        SoftBody body = stage.soft(node.get("body"));
        int[] particles = node.find("particles")
                .map(region -> Regions.atLeastOne(region, body))
                .orElseGet(() -> IntStream.range(0, body.particleCount()).toArray());
        List<Vec> positions = values(node, "positions", particles.length);
        List<Vec> velocities = values(node, "velocities", particles.length);
        List<Vec> restPositions = values(node, "restPositions", particles.length);
        if (positions.isEmpty() && velocities.isEmpty() && restPositions.isEmpty()) {
            throw node.mistake("expected \"positions\", \"velocities\" or \"restPositions\"");
        }
        boolean whole = node.find("particles").isEmpty();
        return () -> {
            if (whole && !positions.isEmpty()) {
                body.particles()
                        .setPositions(positions.stream()
                                .flatMapToDouble(point -> Arrays.stream(point.toArray()))
                                .toArray());
            }
            for (int i = 0; !whole && i < positions.size(); i++) {
                body.particles().setPosition(particles[i], positions.get(i));
            }
            for (int i = 0; i < velocities.size(); i++) {
                body.particles().setVelocity(particles[i], velocities.get(i));
            }
            if (!restPositions.isEmpty()) {
                rest(body, particles, restPositions);
            }
        };
    }

    private static List<Vec> values(Node node, String key, int count) {
        return node.find(key)
                .map(list -> list.items(count, "vectors, one for each particle").stream()
                        .map(Node::vec)
                        .toList())
                .orElse(List.of());
    }

    private static void rest(SoftBody body, int[] particles, List<Vec> places) {
        double[] all = body.dents().restPositions();
        for (int i = 0; i < particles.length; i++) {
            if (particles[i] >= body.particleCount()) {
                throw new IllegalArgumentException(
                        "body '" + body.name() + "' no longer has a particle " + particles[i]);
            }
            double[] place = places.get(i).toArray();
            System.arraycopy(place, 0, all, place.length * particles[i], place.length);
        }
        body.dents().setRestPositions(all);
    }
}
