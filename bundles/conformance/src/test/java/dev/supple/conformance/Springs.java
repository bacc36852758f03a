package dev.supple.conformance;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Particles;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** Explicit damped springs on the edges: a sound solver, with a hook through which a test breaks it. */
class Springs implements CohesionModel {
    @Override
    public String name() {
        return "springs";
    }

    @Override
    public Set<Feature> features() {
        return EnumSet.of(Feature.EDGES);
    }

    /** Returns what the force of each spring is multiplied by. */
    double strength(double[] direction, long substepsSinceBinding) {
        return 1;
    }

    /** Returns the share of its impulse that the second particle of an edge gets. */
    double reaction() {
        return 1;
    }

    /** Returns what each rest length is multiplied by. */
    double restScale() {
        return 1;
    }

    @Override
    public CohesionSolver bind(BodyBatch batch) {
        return new CohesionSolver() {
            private double seconds;
            private long substepsTaken;

            @Override
            public int requiredSubsteps(double stepSeconds) {
                return 24;
            }

            @Override
            public void prepare(double substepSeconds, int substeps, int iterations) {
                seconds = substepSeconds;
            }

            @Override
            public void beginSubstep() {
                Elements edges = batch.elements(ElementKind.EDGE);
                for (int edge = 0; edge < edges.count(); edge++) {
                    if (edges.active()[edge] != 0) {
                        pull(batch, edges, edge, seconds, substepsTaken);
                    }
                }
                substepsTaken++;
            }

            @Override
            public void solve(int iteration) {}
        };
    }

    private void pull(BodyBatch batch, Elements edges, int edge, double seconds, long substepsTaken) {
        Particles particles = batch.particles();
        int first = batch.firstSlot() + edges.corner(0)[edge];
        int second = batch.firstSlot() + edges.corner(1)[edge];
        double[] direction = new double[3];
        Arrays.setAll(
                direction, axis -> particles.position(axis)[second] - particles.position(axis)[first]);
        double length =
                Math.sqrt(Arrays.stream(direction).map(part -> part * part).sum());
        double rate = 0;
        for (int axis = 0; axis < 3; axis++) {
            direction[axis] /= length;
            rate += direction[axis]
                    * (particles.velocity(axis)[second] - particles.velocity(axis)[first]);
        }
        double stretch = length - restScale() * edges.rest()[edge] + edges.dampingTime()[edge] * rate;
        double impulse = seconds * strength(direction, substepsTaken) * stretch / edges.compliance()[edge];
        for (int axis = 0; axis < 3; axis++) {
            particles.velocity(axis)[first] +=
                    (float) (impulse * direction[axis] * particles.inverseMass()[first]);
            particles.velocity(axis)[second] -=
                    (float) (reaction() * impulse * direction[axis] * particles.inverseMass()[second]);
        }
    }
}
