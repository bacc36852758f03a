package dev.supple.constraints;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The structural edges of a pinned sheet, with {@link Tethers} in the steps whose substeps do not resolve them. */
final class TetheredEdges implements ElementSet {
    /** The frequency, in rad/s, above which the tethers are made at once rather than in the first step that needs them. */
    private static final double LIKELY_UNRESOLVED = 1920;

    private final BodyBatch batch;
    private final Springs edges;
    private final int[] pins;
    private final float[] inverseMasses;
    private final float[] tetherForces;

    private @Nullable Tethers tethers;
    private boolean needed;
    private int substep;

    private TetheredEdges(BodyBatch batch, Springs edges, int[] pins, float[] inverseMasses) {
        this.batch = batch;
        this.edges = edges;
        this.pins = pins;
        this.inverseMasses = inverseMasses;
        tetherForces = batch.history("constraints.tether");
        if (edges.spectrum().highest() > LIKELY_UNRESOLVED) {
            tethers = new Tethers(batch, pins, inverseMasses, tetherForces);
        }
    }

    /** The edges themselves if nothing is pinned, or if they can give way in ways that a tether would prevent. */
    static ElementSet of(BodyBatch batch, Springs edges, Field restShape) {
        int[] pins = batch.bodies().stream()
                .flatMapToInt(body -> IntStream.range(0, body.lattice().particleCount())
                        .filter(particle -> body.inverseMass(particle) == 0)
                        .map(body::localSlot))
                .toArray();
        boolean givesWay = batch.features().contains(Feature.CHANGING_REST)
                || batch.features().contains(Feature.FORCE_LIMITS);
        return pins.length == 0 || givesWay ? edges : new TetheredEdges(batch, edges, pins, restShape.inverseMass);
    }

    @Override
    public ElementKind kind() {
        return edges.kind();
    }

    @Override
    public Spectrum spectrum() {
        return edges.spectrum();
    }

    @Override
    public Expectations expectations() {
        return edges.expectations();
    }

    @Override
    public List<float[]> forces() {
        return edges.forces();
    }

    @Override
    public List<float[]> history() {
        return List.of(edges.forces().get(0), tetherForces);
    }

    @Override
    public void resync() {
        edges.resync();
    }

    @Override
    public Mode prepare(Field field, float h, int iterations) {
        Mode mode = edges.prepare(field, h, iterations);
        float warmLimit = spectrum().warmLimit(iterations);
        needed = Pace.square(spectrum().highest() * h) > warmLimit;
        substep = 0;
        if (needed) {
            tethers().prepare(field, h, mode == Mode.WARM ? warmLimit : 0);
        } else {
            Arrays.fill(tetherForces, 0);
        }
        return mode;
    }

    @Override
    public void prime(Field replay) {
        edges.prime(replay);
    }

    /** The tethers go first and take the even part of the load, so that the sweep has little to carry. */
    @Override
    public void solve(Field field, int iteration) {
        if (needed && iteration == 0) {
            tethers().pull(field, substep++);
        }
        edges.solve(field, iteration);
    }

    @Override
    public void publish(Field field, double h, Loads loads) {
        edges.publish(field, h, loads);
        tethers().publish(field, loads);
    }

    private Tethers tethers() {
        if (tethers == null) {
            tethers = new Tethers(batch, pins, inverseMasses, tetherForces);
        }
        return tethers;
    }
}
