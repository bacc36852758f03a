package ${package};

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Particles;
import java.util.EnumSet;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Holds a body together by its edges, as damped springs. */
@Component(service = CohesionModel.class)
@ServiceProvider(value = CohesionModel.class, resolution = "optional")
public final class Springs implements CohesionModel {
    @Override
    public String name() {
        return "${artifactId}";
    }

    @Override
    public Set<Feature> features() {
        return EnumSet.of(Feature.EDGES, Feature.BEND_EDGES);
    }

    @Override
    public CohesionSolver bind(BodyBatch batch) {
        return new Solver(batch);
    }

    private static final class Solver implements CohesionSolver {
        private final BodyBatch batch;
        private final double[] direction = new double[3];
        private double seconds;

        Solver(BodyBatch batch) {
            this.batch = batch;
        }

        @Override
        public int requiredSubsteps(double stepSeconds) {
            return 32;
        }

        @Override
        public void prepare(double substepSeconds, int substeps, int iterations) {
            seconds = substepSeconds;
        }

        @Override
        public void solve(int iteration) {
            if (iteration == 0) {
                sweep(batch.elements(ElementKind.BEND_EDGE));
                sweep(batch.elements(ElementKind.EDGE));
            }
        }

        private void sweep(Elements edges) {
            for (int edge = 0; edge < edges.count(); edge++) {
                if (edges.active()[edge] != 0) {
                    pull(edges, edge, batch.particles());
                }
            }
        }

        /** Gives one spring the impulse of implicit Euler: that of its force at the end of the substep. */
        private void pull(Elements edges, int edge, Particles particles) {
            int first = batch.firstSlot() + edges.corner(0)[edge];
            int second = batch.firstSlot() + edges.corner(1)[edge];
            double square = 0;
            for (int axis = 0; axis < 3; axis++) {
                direction[axis] = particles.position(axis)[second] - particles.position(axis)[first];
                square += direction[axis] * direction[axis];
            }
            float[] inverseMass = particles.inverseMass();
            double mobility = inverseMass[first] + inverseMass[second];
            if (square == 0 || mobility == 0) {
                return;
            }
            double length = Math.sqrt(square);
            double rate = 0;
            for (int axis = 0; axis < 3; axis++) {
                direction[axis] /= length;
                rate += direction[axis] * (particles.velocity(axis)[second] - particles.velocity(axis)[first]);
            }
            double lookAhead = seconds + edges.dampingTime()[edge];
            double stretch = length - edges.rest()[edge] + lookAhead * rate;
            double impulse = stretch / (lookAhead * mobility + edges.compliance()[edge] / seconds);
            for (int axis = 0; axis < 3; axis++) {
                particles.velocity(axis)[first] += (float) (impulse * direction[axis] * inverseMass[first]);
                particles.velocity(axis)[second] -= (float) (impulse * direction[axis] * inverseMass[second]);
            }
        }
    }
}
