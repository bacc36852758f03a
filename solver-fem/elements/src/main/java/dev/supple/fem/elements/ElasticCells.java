package dev.supple.fem.elements;

import dev.supple.api.spi.Loads;
import dev.supple.api.spi.MaterialLaw;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.dense.PolarRotation;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.ConjugateGradient;
import dev.supple.numerics.sparse.NodeGraph;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The energy of elastic cells: a material law at each integration point, and Kelvin-Voigt damping of the change in strain.
 * As strain is free of rotation, turning is never damped.
 */
final class ElasticCells implements Potential {
    /** The determinant of tr S − S, which is 8 at rest, below which a crushed cell's rotation is ill defined. */
    private static final double CRUSHED = 0.05;

    private static final double CRUSHED_SHIFT = 0.2;
    private static final double HOOKEAN_STRAIN = 4e-4;

    final CellMesh mesh;
    final Discretisation discretisation;
    /** The rotation of each point. */
    final double[] rotations;

    private final Stencils points;
    private final MaterialLaw law;
    private final boolean plastic;
    private final @Nullable PlaneStress planeStress;
    private final PolarRotation polar;
    private final BrickBending bending;
    private final PointStiffness stiffness;
    private final DefiniteProjection projection = new DefiniteProjection();
    private final double[] mus;
    private final double[] lambdas;
    private final double[] dampingTimes;
    private final double[] startStrains;
    /** History: the strains that the last substep ended with, and then their energy. */
    private final double[] lastStrains;

    private final double[] nodeStiffness;
    private final double[] nodeViscosity;
    private final double[] strains;
    private final double[] stresses;
    /** The strain that the last linear step foresaw; see {@link Tangent}. */
    private final double[] predictedStrains;

    private final double[] deformation = new double[9];
    private final double[] strain = new double[6];
    private final double[] stress = new double[6];
    private final double[] change = new double[6];
    private final double[] viscous = new double[6];
    private final double[] torque = new double[3];
    private final double[] matrix = new double[9];
    private final double[] mobility = new double[9];
    private final double[] piola = new double[9];
    private final double[] tangent = new double[36];
    private double[] positions = {};
    private double inverseStep;
    private double storedEnergy;
    private boolean justBegun;

    ElasticCells(
            CellMesh mesh,
            Discretisation discretisation,
            MaterialLaw law,
            boolean planeStress,
            boolean plastic,
            History history) {
        this.mesh = mesh;
        this.discretisation = discretisation;
        this.law = law;
        this.plastic = plastic;
        this.planeStress = planeStress ? new PlaneStress() : null;
        points = discretisation.points;
        polar = new PolarRotation(mesh.dimension);
        rotations = new double[9 * points.count];
        bending = new BrickBending(discretisation, mesh, planeStress, history);
        stiffness = new PointStiffness(discretisation, bending, rotations);
        mus = atPoints(mesh.elements.shearModulus());
        lambdas = atPoints(mesh.elements.lameLambda());
        Arrays.setAll(lambdas, point -> lambdas[point] * discretisation.lambdaFactor(point));
        dampingTimes = meanAtPoints(mesh.elements.dampingTime());
        startStrains = new double[6 * points.count];
        strains = new double[6 * points.count];
        stresses = new double[6 * points.count];
        predictedStrains = new double[6 * points.count];
        lastStrains = history.array("strains", 6 * points.count + 1);
        nodeStiffness = new double[mesh.particleCount + discretisation.hiddenNodeEnds.length / 2];
        nodeViscosity = new double[nodeStiffness.length];
        weighNodes();
    }

    private double[] atPoints(float[] byCell) {
        return Arrays.stream(points.cells)
                .mapToDouble(cell -> byCell[mesh.index[cell]])
                .toArray();
    }

    private double[] meanAtPoints(float[] byCell) {
        double[] means = new double[points.count];
        int[] counts = new int[points.count];
        for (int cell = 0; cell < mesh.count; cell++) {
            for (int point : discretisation.pointsOfCell[cell]) {
                means[point] += (byCell[mesh.index[cell]] - means[point]) / ++counts[point];
            }
        }
        return means;
    }

    double shearModulusTimesVolume() {
        return ConjugateGradient.dot(mus, points.volumes, points.count);
    }

    @Override
    public void couple(NodeGraph.Builder graph) {
        Stencils assembled = discretisation.assembled;
        for (int point = 0; point < assembled.count; point++) {
            graph.couple(assembled.nodes, assembled.start[point], assembled.start[point + 1]);
        }
    }

    @Override
    public void begin(double[] x, double h) {
        if (plastic) {
            mesh.followPlasticFlow();
            points.follow(mesh);
            discretisation.assembled.follow(mesh);
            weighNodes();
        }
        inverseStep = 1 / h;
        storedEnergy = 0;
        bending.reset(inverseStep);
        for (int point = 0; point < points.count; point++) {
            gather(point, x);
            storedEnergy += points.volumes[point] * measure(point);
            copy(strain, 0, startStrains, 6 * point);
            if (point < bending.count()) {
                bending.begin(point, rotations);
            }
        }
        System.arraycopy(startStrains, 0, predictedStrains, 0, startStrains.length);
        justBegun = true;
    }

    @Override
    public void resume(double[] x, double h) {
        if (plastic) {
            begin(x, h);
            return;
        }
        inverseStep = 1 / h;
        storedEnergy = lastStrains[strains.length];
        bending.reset(inverseStep);
        bending.resume();
        System.arraycopy(lastStrains, 0, startStrains, 0, strains.length);
        System.arraycopy(lastStrains, 0, predictedStrains, 0, strains.length);
        justBegun = true;
    }

    @Override
    public double evaluate(double[] x, double[] gradient) {
        positions = x;
        storedEnergy = 0;
        bending.reset(inverseStep);
        double energy = 0;
        for (int point = 0; point < points.count; point++) {
            energy += evaluate(point, x, gradient);
        }
        justBegun = false;
        return energy;
    }

    private double evaluate(int point, double[] x, double[] gradient) {
        double volume = points.volumes[point];
        gather(point, x);
        if (!justBegun) {
            findStrain(point);
            copy(strain, 0, predictedStrains, 6 * point);
        }
        double density = measure(point);
        storedEnergy += volume * density;
        law.stress(strain, mus[point], lambdas[point], stress);
        double energy = volume * (density + damp(point));
        copy(strain, 0, strains, 6 * point);
        copy(stress, 0, stresses, 6 * point);
        findTorque(volume);
        if (point < bending.count()) {
            energy += bending.evaluate(point, rotations, torque);
        }
        findMobility();
        Matrices.turn(mobility, 0, torque, 0);
        Corotation.join(rotations, 9 * point, volume, stress, torque, piola);
        if (point < bending.count()) {
            bending.scatter(point, rotations, piola, gradient);
        } else {
            points.scatter(point, piola, gradient);
        }
        return energy;
    }

    private void gather(int point, double[] x) {
        if (point < bending.count()) {
            bending.gather(point, x, deformation);
        } else {
            points.gather(point, x, deformation);
        }
        if (mesh.dimension == 2) {
            deformation[8] = 1;
        }
    }

    /** Finds the rotation and the strain of the deformation gradient, and returns the energy density. */
    private double measure(int point) {
        polar.find(deformation, rotations, 9 * point);
        findStrain(point);
        if (planeStress != null) {
            planeStress.relax(law, strain, mus[point], lambdas[point]);
        }
        return law.energy(strain, mus[point], lambdas[point]);
    }

    /** Finds the symmetric part of Rᵀ F, less the identity. */
    private void findStrain(int point) {
        Corotation.split(rotations, 9 * point, deformation, strain, torque);
        strain[0] -= 1;
        strain[1] -= 1;
        strain[2] -= 1;
    }

    /** Adds the viscous stress, and returns its energy density. */
    private double damp(int point) {
        double damping = dampingTimes[point] * inverseStep;
        if (damping == 0) {
            return 0;
        }
        findChange(startStrains, point);
        CorotationalLaw.HOOKE.stress(change, damping * mus[point], damping * viscousLambda(point), viscous);
        Matrices.addScaled(stress, 0, 1, viscous, 0);
        Matrices.addScaled(stress, 3, 1, viscous, 3);
        double work = Matrices.dot(viscous, 0, change, 0) + Matrices.dot(viscous, 3, change, 3);
        if (planeStress != null) {
            stress[2] = 0;
        }
        return 0.5 * work;
    }

    private void findChange(double[] from, int point) {
        Matrices.subtract(strain, 0, from, 6 * point, change, 0);
        Matrices.subtract(strain, 3, from, 6 * point + 3, change, 3);
        if (planeStress != null) {
            change[2] = 0;
        }
    }

    private double viscousLambda(int point) {
        return planeStress == null ? lambdas[point] : PlaneStress.lambda(mus[point], lambdas[point]);
    }

    /** The derivative of the energy by a turn of the frame: the axial vector of S T, which only viscous stress has. */
    private void findTorque(double volume) {
        double[] e = strain;
        double[] t = stress;
        torque[0] = volume * ((e[2] - e[1]) * t[4] + 0.5 * (e[4] * (t[1] - t[2]) + e[5] * t[3] - e[3] * t[5]));
        torque[1] = volume * ((e[0] - e[2]) * t[5] + 0.5 * (e[5] * (t[2] - t[0]) + e[3] * t[4] - e[4] * t[3]));
        torque[2] = volume * ((e[1] - e[0]) * t[3] + 0.5 * (e[3] * (t[0] - t[1]) + e[4] * t[5] - e[5] * t[4]));
    }

    /** The inverse of tr S − S, which takes the spin of a change in F to the turn of its frame. */
    private void findMobility() {
        Matrices.unpack(strain, 0, -0.5, matrix);
        matrix[0] = 2 + strain[1] + strain[2];
        matrix[4] = 2 + strain[2] + strain[0];
        matrix[8] = 2 + strain[0] + strain[1];
        double determinant = Matrices.cofactors(matrix, mobility);
        if (determinant < CRUSHED) {
            matrix[0] += CRUSHED_SHIFT;
            matrix[4] += CRUSHED_SHIFT;
            matrix[8] += CRUSHED_SHIFT;
            determinant = Matrices.cofactors(matrix, mobility);
        }
        double inverse = 1 / determinant;
        Matrices.scale(mobility, 0, inverse);
        Matrices.scale(mobility, 3, inverse);
        Matrices.scale(mobility, 6, inverse);
    }

    private static void copy(double[] source, int from, double[] target, int to) {
        System.arraycopy(source, from, target, to, 6);
    }

    @Override
    public double storedEnergy() {
        return storedEnergy + bending.storedEnergy();
    }

    @Override
    public void linearise(Tangent kind) {
        for (int point = 0; point < points.count; point++) {
            linearise(point, kind);
        }
    }

    private void linearise(int point, Tangent kind) {
        copy(strains, 6 * point, strain, 0);
        copy(stresses, 6 * point, stress, 0);
        findChange(kind == Tangent.CAUTIOUS ? strains : predictedStrains, point);
        double damping = dampingTimes[point] * inverseStep;
        if (isHookean(point)) {
            double mu = (1 + damping) * mus[point];
            double lambda = (1 + damping) * viscousLambda(point);
            CorotationalLaw.HOOKE.stress(change, mu, lambda, viscous);
            stiffness.setHooke(point, mu, lambda);
        } else {
            findTangent(point, damping, kind);
            stiffness.setTangent(point, tangent);
        }
        Matrices.addScaled(stress, 0, -1, viscous, 0);
        Matrices.addScaled(stress, 3, -1, viscous, 3);
        findSpinStiffness();
        if (kind != Tangent.EXACT) {
            projection.project(piola, 3);
        }
        stiffness.setSpin(point, piola);
    }

    /** Returns whether Hooke's tangent, which is far cheaper, is within about a percent of the law's. */
    private boolean isHookean(int point) {
        double size = Matrices.dot(strain, 0, strain, 0) + Matrices.dot(strain, 3, strain, 3);
        double stiffening = (mus[point] + lambdas[point]) / mus[point];
        return law instanceof CorotationalLaw
                || (law instanceof NeoHookeanLaw && size * stiffening * stiffening < HOOKEAN_STRAIN);
    }

    /** Also leaves the stress of the change in {@link #viscous}. */
    private void findTangent(int point, double damping, Tangent kind) {
        Arrays.fill(tangent, 0);
        law.tangent(strain, mus[point], lambdas[point], tangent);
        if (planeStress != null) {
            PlaneStress.condense(tangent, mus[point]);
        }
        CorotationalLaw.addTangent(damping * mus[point], damping * viscousLambda(point), tangent);
        for (int i = 0; i < 6; i++) {
            viscous[i] = Matrices.dot(tangent, 6 * i, change, 0) + Matrices.dot(tangent, 6 * i + 3, change, 3);
        }
        if (kind != Tangent.EXACT) {
            projection.project(tangent, 6);
        }
    }

    /** Leaves (tr T − T) (tr S − S)⁻¹ / 2, made symmetric, in {@link #piola}. */
    private void findSpinStiffness() {
        findMobility();
        Matrices.unpack(stress, 0, -1, matrix);
        matrix[0] = stress[1] + stress[2];
        matrix[4] = stress[2] + stress[0];
        matrix[8] = stress[0] + stress[1];
        setSpinEntries(0, 1);
        setSpinEntries(1, 2);
        setSpinEntries(2, 0);
    }

    private void setSpinEntries(int i, int j) {
        piola[4 * i] = 0.5 * Matrices.dot(matrix, 3 * i, mobility, 3 * i);
        piola[3 * i + j] =
                0.25 * (Matrices.dot(matrix, 3 * i, mobility, 3 * j) + Matrices.dot(matrix, 3 * j, mobility, 3 * i));
        piola[3 * j + i] = piola[3 * i + j];
    }

    @Override
    public void multiply(double[] vector, double[] product) {
        stiffness.multiply(vector, product);
    }

    @Override
    public void assemble(BlockPattern pattern, double[] values) {
        stiffness.assemble(pattern, values);
        bending.assemble(rotations, pattern, values);
    }

    private void weighNodes() {
        Arrays.fill(nodeStiffness, 0);
        Arrays.fill(nodeViscosity, 0);
        for (int point = 0; point < points.count; point++) {
            for (int entry = points.start[point]; entry < points.start[point + 1]; entry++) {
                double slope = Matrices.dot(points.gradients, 3 * entry, points.gradients, 3 * entry);
                double share = 2 * mus[point] * points.volumes[point] * slope;
                nodeStiffness[points.nodes[entry]] += share;
                nodeViscosity[points.nodes[entry]] += share * dampingTimes[point];
            }
        }
    }

    @Override
    public void addNodeStiffness(double[] target) {
        for (int node = 0; node < nodeStiffness.length; node++) {
            target[node] += nodeStiffness[node] + nodeViscosity[node] * inverseStep;
        }
    }

    @Override
    public void commit() {
        System.arraycopy(strains, 0, lastStrains, 0, strains.length);
        lastStrains[strains.length] = storedEnergy();
        bending.commit();
    }

    @Override
    public void publish(Loads loads, boolean stepped) {
        for (int cell = 0; cell < mesh.count; cell++) {
            for (int point : discretisation.pointsOfCell[cell]) {
                copy(strains, 6 * point, strain, 0);
                copy(stresses, 6 * point, stress, 0);
                if (point < bending.count()) {
                    bending.addStress(point, mesh, cell, positions, rotations, stress);
                }
                findCauchy(point);
                for (int i = 0; i < 6; i++) {
                    loads.stress(i)[mesh.index[cell]] += (float) (stress[i] * discretisation.weight(cell, point));
                }
            }
        }
    }

    /** Turns Biot's stress T into Cauchy's in world axes: R T S Rᵀ / J. */
    private void findCauchy(int point) {
        double volumeRatio = Math.max(Math.abs(1 + NeoHookeanLaw.swelling(strain)), 1e-3);
        Matrices.unpack(strain, 0, 0.5, deformation);
        Matrices.unpack(stress, 0, 1, matrix);
        // The rows become the columns of R S and of R T.
        for (int row = 0; row < 3; row++) {
            deformation[4 * row] += 1;
            Matrices.turn(rotations, 9 * point, deformation, 3 * row);
            Matrices.turn(rotations, 9 * point, matrix, 3 * row);
        }
        Arrays.fill(piola, 0);
        for (int row = 0; row < 9; row += 3) {
            Matrices.addOuter(piola, 0, 1 / volumeRatio, matrix, row, deformation, row);
        }
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            stress[i] = piola[4 * i];
            stress[3 + i] = 0.5 * (piola[3 * i + j] + piola[3 * j + i]);
        }
    }
}
