package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import java.util.Arrays;

/**
 * The volume inside each body's closed surface, and the constant pressure in it. The volume is one constraint a body,
 * solved exactly. It counts on what follows it, such as contacts, to do what it did in the last substep.
 */
final class Enclosure {
    private static final int VOLUME = 0;
    private static final int RATE = 1;
    private static final int INVERSE_MASS = 2;

    private final BatchBody[] bodies;
    private final int dimension;
    private final int slots;
    private final boolean shared;
    private final boolean keepsVolume;
    private final Blocks blocks;
    private final Blocks.Pass addGradients;
    /** The positions, with the volume's gradient by local slot in place of the velocities. */
    private final Field gradients;
    /** By lane, the pressure that the last substep applied, in Pa. */
    private final double[] pressures;

    /** By lane, the volume's acceleration from all that followed it in the last substep. */
    private final double[] late;

    /** By lane, the volume's rate just after it was first solved in this substep. */
    private final double[] solvedRate = new double[LANES];

    private final float[] sums = new float[3 * LANES];
    private final float[] impulses = new float[LANES];

    Enclosure(BodyBatch batch) {
        bodies = batch.bodies().toArray(BatchBody[]::new);
        dimension = batch.dimension();
        slots = batch.slotCount();
        shared = batch.isShared();
        keepsVolume = batch.features().contains(Feature.ENCLOSED_VOLUME);
        Elements surface = batch.elements(ElementKind.SURFACE);
        float[] active = surface.active();
        blocks = new Blocks(batch, surface, new float[slots], 0, 20);
        addGradients = (from, to, field, scratch) -> EnclosureKernels.addGradients(
                from,
                to,
                dimension,
                blocks.runs,
                field.base,
                field.x,
                field.y,
                field.z,
                field.vx,
                field.vy,
                field.vz,
                active);
        gradients = new Field(slots);
        pressures = batch.bodyHistory("constraints.pressure", 1);
        late = batch.bodyHistory("constraints.lateSwelling", 1);
    }

    /** Of what followed the volume in the last substep, the share {@code trust} is expected again. */
    void solve(Field field, float h, int iteration, double trust) {
        if (iteration == 0) {
            findGradients(field);
        }
        if (keepsVolume) {
            addUp(field);
        }
        for (BatchBody body : bodies) {
            if (body.isAsleep()) {
                continue;
            }
            double applied = iteration == 0 ? 0 : pressures[body.lane()];
            double expected = iteration == 0 ? trust * h * late[body.lane()] : 0;
            double pressure = body.spec().pressure() - (keepsVolume ? tension(body, h, applied, expected) : 0);
            if (iteration == 0) {
                solvedRate[body.lane()] = sum(RATE, body) + h * sum(INVERSE_MASS, body) * pressure;
            }
            pressures[body.lane()] = pressure;
            Arrays.fill(impulses, body.lane(), shared ? body.lane() + 1 : LANES, (float) (h * (pressure - applied)));
        }
        EnclosureKernels.push(
                0,
                slots / LANES,
                dimension,
                field.base,
                field.vx,
                field.vy,
                field.vz,
                field.inverseMass,
                gradients.vx,
                gradients.vy,
                gradients.vz,
                impulses);
    }

    void endSubstep(Field field, float h) {
        if (keepsVolume) {
            addUp(field);
            for (BatchBody body : bodies) {
                if (!body.isAsleep()) {
                    late[body.lane()] = (sum(RATE, body) - solvedRate[body.lane()]) / h;
                }
            }
        }
    }

    void publish(Field field, Loads loads) {
        findGradients(field);
        addUp(field);
        for (int axis = 0; axis < dimension; axis++) {
            float[] gradient = gradients.velocity(axis);
            double[] onParticles = loads.particleForce(axis);
            for (int slot = 0; slot < slots; slot++) {
                onParticles[slot] += pressures[shared ? slot % LANES : 0] * gradient[slot];
            }
        }
        for (BatchBody body : bodies) {
            if (keepsVolume && body.volumeCompliance() > 0) {
                loads.energy()[body.lane()] += Pace.square(error(body)) / (2 * body.volumeCompliance());
            }
        }
    }

    /** The pressure with which the body resists having too much volume, given that {@code applied} has already acted. */
    private double tension(BatchBody body, double h, double applied, double expectedRate) {
        double inverseMass = sum(INVERSE_MASS, body);
        if (inverseMass == 0) {
            return 0;
        }
        double compliance = body.volumeCompliance();
        double lead = Math.max(body.volumeDampingTime(), Pace.leastLead(h, Math.sqrt(inverseMass / compliance)));
        double freeRate =
                sum(RATE, body) + expectedRate + h * inverseMass * (body.spec().pressure() - applied);
        return (error(body) + lead * freeRate) / (compliance + h * lead * inverseMass);
    }

    private double error(BatchBody body) {
        return sum(VOLUME, body) / dimension - body.targetVolume();
    }

    private double sum(int row, BatchBody body) {
        if (shared) {
            return sums[row * LANES + body.lane()];
        }
        double sum = 0;
        for (int lane = 0; lane < LANES; lane++) {
            sum += sums[row * LANES + lane];
        }
        return sum;
    }

    private void findGradients(Field field) {
        gradients.sharePositions(field);
        for (int axis = 0; axis < dimension; axis++) {
            Arrays.fill(gradients.velocity(axis), 0);
        }
        blocks.run(addGradients, gradients);
    }

    private void addUp(Field field) {
        Arrays.fill(sums, 0);
        EnclosureKernels.sum(
                0,
                slots / LANES,
                dimension,
                field.base,
                field.x,
                field.y,
                field.z,
                field.vx,
                field.vy,
                field.vz,
                field.inverseMass,
                gradients.vx,
                gradients.vy,
                gradients.vz,
                sums);
    }
}
