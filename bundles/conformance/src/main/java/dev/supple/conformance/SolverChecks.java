package dev.supple.conformance;

import dev.supple.api.Bounds;
import dev.supple.api.CellModel;
import dev.supple.api.Material;
import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.spi.Feature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The physics that a cohesion model must get right, on every specimen whose features it declares. */
final class SolverChecks {
    private static final int FLIGHT_STEPS = 30;
    private static final int KICK_STEPS = 6;
    private static final int SETTLING_STEPS = 90;

    /** Brings a body to rest within the settling steps; it changes no static answer. */
    private static final double SETTLING_DAMPING = 20;

    private SolverChecks() {}

    static List<Check> of(Subject subject, Set<Feature> features) {
        List<Specimen> specimens = Specimen.all().stream()
                .filter(specimen -> features.containsAll(specimen.needs()))
                .toList();
        if (specimens.isEmpty()) {
            throw new IllegalArgumentException("no test body can be made of only " + features);
        }
        List<Check> checks = new ArrayList<>();
        for (Specimen specimen : specimens) {
            String body = specimen.toString();
            checks.add(new Check("rest", body, () -> rest(subject, specimen)));
            checks.add(new Check("momentum", body, () -> momentum(subject, specimen)));
            checks.add(new Check("rotation", body, () -> rotation(subject, specimen)));
            if (specimen.needs().equals(Set.of(Feature.EDGES))) {
                checks.add(new Check("deflection", body, () -> hangingChain(subject, specimen.dimension())));
            } else if (specimen.spec().cellModel().orElse(CellModel.VOLUME) != CellModel.VOLUME) {
                checks.add(new Check("deflection", body, () -> hangingBar(subject, specimen)));
            }
            if (specimen.needs().contains(Feature.EDGES) && specimen.needs().size() > 1) {
                checks.add(new Check("effect", body, () -> effect(subject, specimen)));
            }
            if (specimen.solid()) {
                checks.add(new Check("contact", body, () -> Stacks.rigidOnSoft(subject, specimen)));
            }
            checks.addAll(StateChecks.of(subject, specimen));
        }
        checks.add(LeakCheck.of(subject, specimens.get(0)));
        return checks;
    }

    private static Verdict rest(Subject subject, Specimen specimen) {
        try (Trial trial = subject.newTrial(specimen.dimension())) {
            trial.switchGravityOff();
            trial.add(specimen.spec());
            double[] start = trial.positions();
            trial.step(FLIGHT_STEPS);
            return Verdict.atMost("moved", Trial.greatestDifference(start, trial.positions()), 1e-4, "m");
        }
    }

    /** Implicit integrators lose a little spin, so the angular limit is the wider one. */
    private static Verdict momentum(Subject subject, Specimen specimen) {
        try (Trial trial = subject.newTrial(specimen.dimension())) {
            trial.switchGravityOff();
            SoftBody body = trial.addTumbling(specimen.spec());
            Vec linear = body.momentum();
            Vec angular = body.angularMomentum();
            trial.step(FLIGHT_STEPS);
            return Verdict.atMost("linear changed by", percentChange(linear, body.momentum()), 0.5, "%")
                    .and(Verdict.atMost("angular by", percentChange(angular, body.angularMomentum()), 5, "%"));
        }
    }

    private static double percentChange(Vec before, Vec after) {
        return 100 * after.distanceTo(before) / before.length();
    }

    /** The twin is turned after it has been built, so a solver must find the turn, not just read another rest shape. */
    private static Verdict rotation(Subject subject, Specimen specimen) {
        Rotation turn = specimen.dimension() == 2 ? Rotation.angle(2) : Rotation.axisAngle(Vec.of(1, 2, 3), 2);
        try (Trial plain = subject.newTrial(specimen.dimension());
                Trial turned = subject.newTrial(specimen.dimension())) {
            Pose motion = new Pose(plain.vector(3, -1, 2), turn);
            plain.switchGravityOff();
            turned.switchGravityOff();
            SoftBody body = plain.addTumbling(specimen.spec());
            turned.addTumbling(specimen.spec()).teleport(motion);
            plain.step(FLIGHT_STEPS);
            turned.step(FLIGHT_STEPS);
            body.teleport(motion);
            return Verdict.atMost(
                    "a turned twin differs by",
                    Trial.greatestDifference(plain.positions(), turned.positions()),
                    1e-3,
                    "m");
        }
    }

    /** A feature that is declared but left out would pass every other check, as the edges hold the body without it. */
    private static Verdict effect(Subject subject, Specimen specimen) {
        try (Trial whole = subject.newTrial(specimen.dimension());
                Trial weak = subject.newTrial(specimen.dimension())) {
            kick(whole, specimen.spec());
            kick(weak, specimen.weakened());
            double difference = 0;
            for (int step = 0; step < KICK_STEPS; step++) {
                whole.step(1);
                weak.step(1);
                difference = Math.max(difference, Trial.greatestDifference(whole.positions(), weak.positions()));
            }
            return Verdict.atLeast("a twin with next to none differs by", difference, 1e-4, "m");
        }
    }

    /** Adds a body that swells, and is bent at one particle. */
    private static void kick(Trial trial, SoftBodySpec spec) {
        trial.switchGravityOff();
        SoftBody body = trial.add(spec);
        for (int particle = 0; particle < body.particleCount(); particle++) {
            body.particles().setVelocity(particle, body.position(particle).times(10));
        }
        body.particles().setVelocity(1, trial.vector(1, -2, 1));
    }

    /** Spring i from the bottom carries i weights, so n springs stretch by n (n + 1) m g / 2k. */
    private static Verdict hangingChain(Subject subject, int dimension) {
        int springs = 5;
        double stiffness = 5000;
        try (Trial trial = subject.newTrial(dimension)) {
            SoftBody chain = trial.add(SoftBodySpec.rope(trial.vector(0, 0, 0), trial.vector(0, -1, 0), springs + 1)
                    .material(Specimen.NO_SPRINGS.edgeSoftness(Softness.stiffness(stiffness, 0.05)))
                    .particleMass(1)
                    .linearDamping(SETTLING_DAMPING)
                    .pinned(0));
            trial.step(SETTLING_STEPS);
            double expected = springs * (springs + 1) * Trial.GRAVITY / (2 * stiffness);
            return Verdict.near(
                    "a hanging chain stretched", -1 - chain.position(springs).y(), expected, "m", 2);
        }
    }

    /** A bar of Poisson's ratio 0 that hangs under its own weight grows by ρ g L² / 2E. */
    private static Verdict hangingBar(Subject subject, Specimen specimen) {
        double density = 1000;
        double youngModulus = 1e6;
        try (Trial trial = subject.newTrial(specimen.dimension())) {
            SoftBody bar = trial.add(Specimen.box(trial.vector(0.2, 0.5, 0.2), 6)
                    .material(Material.DEFAULT
                            .youngModulus(youngModulus)
                            .poissonRatio(0)
                            .elasticDampingRatio(0.1))
                    .cellModel(specimen.spec().cellModel().orElseThrow())
                    .density(density)
                    .linearDamping(SETTLING_DAMPING));
            int[] tip = layer(trial, bar, -0.5);
            bar.particles().pin(layer(trial, bar, 0.5));
            trial.step(SETTLING_STEPS);
            double growth = Arrays.stream(tip)
                    .mapToDouble(particle -> -0.5 - bar.position(particle).y())
                    .average()
                    .orElseThrow();
            return Verdict.near("a hanging bar grew", growth, density * Trial.GRAVITY / (2 * youngModulus), "m", 5);
        }
    }

    private static int[] layer(Trial trial, SoftBody body, double y) {
        return body.particles().within(new Bounds(trial.vector(-1, y - 0.01, -1), trial.vector(1, y + 0.01, 1)));
    }
}
