package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.BlockPattern;
import java.util.Arrays;
import java.util.List;

/**
 * The energy of the strain that varies within each brick; its integration point has the mean.
 *
 * <p>A brick has four such modes of displacement: yz, zx, xy and xyz, each with an amplitude along each axis. Condensing
 * the incompatible modes of an enhanced-strain brick leaves, for each axis, the bending and twisting of a plate across
 * that axis. So the stiffness is known in closed form, and holds neither the false shear nor the change of volume that
 * lock a plain brick. In 2D there is only the mode xy.
 */
final class BrickBending {
    private static final int MODES = BrickModes.MODES;
    private static final int AMPLITUDES = 3 * MODES;

    private final List<Brick> bricks;
    private final int corners;
    private final BrickModes modes;
    private final int[] nodes;
    private final double[] weights;
    /** For each brick: the reciprocals of its half sizes, then plate modulus, ν times that, μ and E, each times V / 3. */
    private final double[] constants;

    private final double[] dampingTimes;
    private final double[] startAmplitudes;
    private final double[] endAmplitudes;
    /** History: the amplitudes that the last substep ended with. */
    private final double[] lastAmplitudes;

    private final double[] amplitudes = new double[AMPLITUDES];
    private final double[] forces = new double[AMPLITUDES];
    private final double[] elasticForces = new double[AMPLITUDES];
    private final double[] change = new double[AMPLITUDES];
    private final double[] turned = new double[3 * AMPLITUDES];
    private double inverseStep;
    private double storedEnergy;

    BrickBending(Discretisation discretisation, CellMesh mesh, boolean planeStress, History history) {
        bricks = discretisation.bricks;
        modes = new BrickModes(bricks, discretisation.points, mesh.dimension);
        corners = modes.corners;
        nodes = modes.nodes;
        weights = modes.weights;
        constants = new double[7 * bricks.size()];
        dampingTimes = new double[bricks.size()];
        startAmplitudes = new double[AMPLITUDES * bricks.size()];
        endAmplitudes = new double[startAmplitudes.length];
        lastAmplitudes = history.array("bending", startAmplitudes.length);
        for (int b = 0; b < bricks.size(); b++) {
            Brick brick = bricks.get(b);
            int cell = mesh.index[brick.firstCell];
            double mu = mesh.elements.shearModulus()[cell];
            double lambda = mesh.elements.lameLambda()[cell];
            double poisson = lambda / (2 * (lambda + mu));
            double young = 2 * mu * (1 + poisson);
            double plate = planeStress ? young : young / (1 - poisson * poisson);
            double[] moduli = {plate, poisson * plate, mu, young};
            for (int i = 0; i < 7; i++) {
                constants[7 * b + i] = i < 3 ? 1 / brick.halfSizes[i] : moduli[i - 3] * brick.volume / 3;
            }
            dampingTimes[b] = mesh.elements.dampingTime()[cell];
        }
    }

    int count() {
        return dampingTimes.length;
    }

    void reset(double newInverseStep) {
        inverseStep = newInverseStep;
        storedEnergy = 0;
    }

    double storedEnergy() {
        return storedEnergy;
    }

    void resume() {
        System.arraycopy(lastAmplitudes, 0, startAmplitudes, 0, lastAmplitudes.length);
    }

    void commit() {
        System.arraycopy(endAmplitudes, 0, lastAmplitudes, 0, lastAmplitudes.length);
    }

    void begin(int b, double[] rotations) {
        turnAmplitudesBack(b, rotations);
        System.arraycopy(amplitudes, 0, startAmplitudes, AMPLITUDES * b, AMPLITUDES);
        storedEnergy += respond(b, amplitudes, 1);
    }

    /** Finds the forces and returns the energy. Its derivative by a turn of the brick's frame is added to {@code torque}. */
    double evaluate(int b, double[] rotations, double[] torque) {
        turnAmplitudesBack(b, rotations);
        System.arraycopy(amplitudes, 0, endAmplitudes, AMPLITUDES * b, AMPLITUDES);
        double energy = respond(b, amplitudes, 1);
        storedEnergy += energy;
        double damping = dampingTimes[b] * inverseStep;
        if (damping > 0) {
            energy += damp(b, damping);
        }
        addTorque(0, torque);
        addTorque(3, torque);
        addTorque(6, torque);
        addTorque(9, torque);
        return energy;
    }

    /** Adds the viscous forces, and returns their energy. */
    private double damp(int b, double damping) {
        System.arraycopy(forces, 0, elasticForces, 0, AMPLITUDES);
        System.arraycopy(amplitudes, 0, change, 0, AMPLITUDES);
        add(change, -1, startAmplitudes, AMPLITUDES * b);
        double energy = respond(b, change, damping);
        add(forces, 1, elasticForces, 0);
        return energy;
    }

    private static void add(double[] target, double factor, double[] source, int from) {
        Matrices.addScaled(target, 0, factor, source, from);
        Matrices.addScaled(target, 3, factor, source, from + 3);
        Matrices.addScaled(target, 6, factor, source, from + 6);
        Matrices.addScaled(target, 9, factor, source, from + 9);
    }

    private void addTorque(int at, double[] torque) {
        Matrices.cross(forces, at, amplitudes, at, change, 0);
        Matrices.addScaled(torque, 0, 1, change, 0);
    }

    /** Finds the change in the forces for the moves last gathered. */
    void respondToMoves(int b, double[] rotations) {
        turnAmplitudesBack(b, rotations);
        respond(b, amplitudes, 1 + dampingTimes[b] * inverseStep);
    }

    void assemble(double[] rotations, BlockPattern pattern, double[] values) {
        for (int b = 0; b < count(); b++) {
            for (int column = corners * b; column < corners * (b + 1); column++) {
                respondToMove(b, column, 0, rotations);
                respondToMove(b, column, 1, rotations);
                respondToMove(b, column, 2, rotations);
                addColumn(b, column, pattern, values);
            }
        }
    }

    /** Finds the forces on the modes, in world axes, of a move of one corner along an axis. */
    private void respondToMove(int b, int corner, int axis, double[] rotations) {
        Arrays.fill(amplitudes, 0);
        for (int mode = 0; mode < MODES; mode++) {
            Matrices.addScaled(amplitudes, 3 * mode, weights[MODES * corner + mode], rotations, 9 * b + 3 * axis);
        }
        respond(b, amplitudes, 1 + dampingTimes[b] * inverseStep);
        turnForces(b, rotations);
        for (int i = 0; i < AMPLITUDES; i++) {
            turned[3 * i + axis] = forces[i];
        }
    }

    private void addColumn(int b, int column, BlockPattern pattern, double[] values) {
        for (int row = corners * b; row < corners * (b + 1); row++) {
            if (pattern.stores(nodes[row], nodes[column])) {
                addBlock(MODES * row, values, pattern.offset(nodes[row], nodes[column]));
            }
        }
    }

    private void addBlock(int weight, double[] values, int block) {
        for (int i = 0; i < 9; i++) {
            values[block + i] += weights[weight] * turned[i]
                    + weights[weight + 1] * turned[9 + i]
                    + weights[weight + 2] * turned[18 + i]
                    + weights[weight + 3] * turned[27 + i];
        }
    }

    /** Adds the bending stress at the centre of one of the brick's cells, in the brick's axes. */
    void addStress(int b, CellMesh mesh, int cell, double[] x, double[] rotations, double[] stress) {
        Brick brick = bricks.get(b);
        gather(b, x, change);
        turnAmplitudesBack(b, rotations);
        respond(b, amplitudes, 3 / brick.volume);
        for (int k = 0; k < mesh.dimension; k++) {
            double height = 0;
            for (int corner = mesh.arity * cell; corner < mesh.arity * (cell + 1); corner++) {
                height += Brick.side(brick.cornerOf(mesh.corners[corner]), k) / mesh.arity;
            }
            int i = (k + 1) % 3;
            int j = (k + 2) % 3;
            stress[i] += height * forces[3 * j + i] * brick.halfSizes[i];
            stress[j] += height * forces[3 * i + j] * brick.halfSizes[j];
            stress[3 + i] += mesh.dimension == 2 ? 0 : height * twist(b, amplitudes, i, j) * 3 / brick.volume;
        }
    }

    /** Writes the mean gradient of a field in a brick, and keeps its amplitudes for the call that follows. */
    void gather(int b, double[] field, double[] gradient) {
        modes.gather(b, field, gradient, amplitudes);
    }

    /** Adds the forces of a first Piola stress times the brick's volume, and the bending forces last found. */
    void scatter(int b, double[] rotations, double[] piola, double[] field) {
        turnForces(b, rotations);
        modes.scatter(b, piola, forces, field);
    }

    private void turnAmplitudesBack(int b, double[] rotations) {
        Matrices.turnBack(rotations, 9 * b, amplitudes, 0);
        Matrices.turnBack(rotations, 9 * b, amplitudes, 3);
        Matrices.turnBack(rotations, 9 * b, amplitudes, 6);
        Matrices.turnBack(rotations, 9 * b, amplitudes, 9);
    }

    private void turnForces(int b, double[] rotations) {
        Matrices.turn(rotations, 9 * b, forces, 0);
        Matrices.turn(rotations, 9 * b, forces, 3);
        Matrices.turn(rotations, 9 * b, forces, 6);
        Matrices.turn(rotations, 9 * b, forces, 9);
    }

    /** Sets the forces to {@code scale} times the stiffness times the amplitudes {@code q}, and returns that energy. */
    private double respond(int b, double[] q, double scale) {
        double inverseX = constants[7 * b];
        double inverseY = constants[7 * b + 1];
        double inverseZ = constants[7 * b + 2];
        bendPlate(b, q, 0, 1, scale);
        bendPlate(b, q, 1, 2, scale);
        bendPlate(b, q, 2, 0, scale);
        double twistXy = scale * twist(b, q, 0, 1);
        double twistYz = scale * twist(b, q, 1, 2);
        double twistZx = scale * twist(b, q, 2, 0);
        forces[0] = twistXy * inverseY + twistZx * inverseZ;
        forces[4] = twistYz * inverseZ + twistXy * inverseX;
        forces[8] = twistZx * inverseX + twistYz * inverseY;
        double young = scale * constants[7 * b + 6] / 3;
        forces[9] = young * inverseX * inverseX * q[9];
        forces[10] = young * inverseY * inverseY * q[10];
        forces[11] = young * inverseZ * inverseZ * q[11];
        return 0.5
                * (Matrices.dot(forces, 0, q, 0)
                        + Matrices.dot(forces, 3, q, 3)
                        + Matrices.dot(forces, 6, q, 6)
                        + Matrices.dot(forces, 9, q, 9));
    }

    private void bendPlate(int b, double[] q, int i, int j, double scale) {
        double strainI = q[3 * j + i] * constants[7 * b + i];
        double strainJ = q[3 * i + j] * constants[7 * b + j];
        double plate = scale * constants[7 * b + 3];
        double across = scale * constants[7 * b + 4];
        forces[3 * j + i] = (plate * strainI + across * strainJ) * constants[7 * b + i];
        forces[3 * i + j] = (plate * strainJ + across * strainI) * constants[7 * b + j];
    }

    private double twist(int b, double[] q, int i, int j) {
        return constants[7 * b + 5] * (q[4 * i] * constants[7 * b + j] + q[4 * j] * constants[7 * b + i]);
    }
}
