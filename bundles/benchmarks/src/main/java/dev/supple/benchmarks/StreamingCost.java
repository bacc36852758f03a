package dev.supple.benchmarks;

import dev.supple.api.Material;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.viewer.Viewer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * What a page costs a simulation of 102,400 particles. The same steps are timed with and without a client that takes
 * frames as a page does, in turns, so that a drift in the machine's speed cancels. Arguments: the overlays to ask for.
 */
public final class StreamingCost {
    private static final int SHEETS = 100;
    private static final int SIDE = 32;
    private static final int ROUNDS = 9;
    private static final int WARM_UP_ROUNDS = 2;
    private static final long ROUND_NANOS = 1_200_000_000;
    private static final long REFRESH_NANOS = 1_000_000_000 / 60;

    private final AtomicInteger frames = new AtomicInteger();
    private volatile boolean watching;

    private StreamingCost() {}

    /** Prints the median cost and its range. */
    public static void main(String[] layers) {
        try (World world = Supple.newWorld();
                Viewer viewer = Viewer.show(world)) {
            for (int sheet = 0; sheet < SHEETS; sheet++) {
                world.add(SoftBodySpec.cloth(1, 1, SIDE, SIDE)
                        .at(3 * (sheet % 10), 2, 3 * Math.floorDiv(sheet, 10))
                        .material(Material.DEFAULT)
                        .pinned(IntStream.range(0, SIDE).toArray())
                        .canSleep(false));
            }
            new StreamingCost().measure(world, viewer.address(), layers);
        }
    }

    private void measure(World world, URI address, String[] layers) {
        Thread page = new Thread(() -> watch(address, layers));
        page.setDaemon(true);
        page.start();
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            watching = true;
            stepsIn(world, 2 * ROUND_NANOS);
        }
        int steps = stepsIn(world, ROUND_NANOS);
        Snapshot start = world.save();
        double[] costs = new double[ROUNDS];
        double alone = 0;
        double watched = 0;
        frames.set(0);
        for (int round = 0; round < ROUNDS; round++) {
            double without = seconds(world, start, steps, false);
            double with = seconds(world, start, steps, true);
            costs[round] = 100 * (with / without - 1);
            alone += without;
            watched += with;
        }
        Arrays.sort(costs);
        System.out.printf(
                Locale.ROOT,
                "%.2f ms a step alone; watched at %.0f frames a second: %+.1f%% (from %+.1f%% to %+.1f%%)%n",
                1000 * alone / (ROUNDS * steps),
                frames.get() / watched,
                costs[ROUNDS / 2],
                costs[0],
                costs[ROUNDS - 1]);
    }

    private static int stepsIn(World world, long nanos) {
        int steps = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < nanos; steps++) {
            world.step(1.0 / 60);
        }
        return steps;
    }

    private double seconds(World world, Snapshot start, int steps, boolean watched) {
        watching = watched;
        world.restore(start);
        world.step(1.0 / 60);
        long began = System.nanoTime();
        for (int step = 0; step < steps; step++) {
            world.step(1.0 / 60);
        }
        return (System.nanoTime() - began) / 1e9;
    }

    private void watch(URI address, String[] layers) {
        HttpClient http = HttpClient.newHttpClient();
        String wanted =
                Arrays.stream(layers).map(layer -> '"' + layer + '"').toList().toString();
        String structure = "-1";
        try {
            while (true) {
                long due = System.nanoTime() + REFRESH_NANOS;
                if (watching) {
                    HttpRequest request = HttpRequest.newBuilder(address.resolve("frame"))
                            .header("Origin", "http://" + address.getAuthority())
                            .POST(HttpRequest.BodyPublishers.ofString(
                                    "{\"layers\": " + wanted + ", \"structure\": " + structure + "}"))
                            .build();
                    HttpResponse<InputStream> response = http.send(request, HttpResponse.BodyHandlers.ofInputStream());
                    structure = response.statusCode() == 200 ? readFrame(response.body()) : structure;
                }
                TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
            }
        } catch (IOException | InterruptedException closed) {
            watching = false;
        }
    }

    /** Reads a whole frame, and returns the number by which a page says that it has the bodies. */
    private String readFrame(InputStream frame) throws IOException {
        try (frame) {
            int length = ByteBuffer.wrap(frame.readNBytes(4))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getInt();
            String header = new String(frame.readNBytes(length), StandardCharsets.UTF_8);
            frame.transferTo(OutputStream.nullOutputStream());
            frames.incrementAndGet();
            return header.replaceFirst(".*?\"structure\":(\\d+).*", "$1");
        }
    }
}
