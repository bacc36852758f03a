package dev.supple.api.spi;

import dev.supple.api.SolveReport;
import dev.supple.api.VibrationMode;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/** A solver of one body that has a stiffness matrix, and so can do more than step. These calls come between steps. */
@ConsumerType
public interface ImplicitSolver extends CohesionSolver {
    /** The outside forces on a body at rest. Arrays have three numbers for each particle of the lattice. */
    @ProviderType
    interface StaticLoads {
        /** Returns a new array of the forces in N, were the particles displaced by so many metres. */
        double[] at(double[] displacements);

        /** Returns whether the forces are known to be the same wherever the particles are. */
        boolean isConstant();
    }

    /** Returns how the last step went, from history; empty before the first. */
    Optional<SolveReport> lastSolve();

    /**
     * Finds where the elements balance the loads, with the pinned particles where they are. If it converges, the engine
     * moves the particles by the displacements and stops them; if not, or if the loads throw, nothing may have changed.
     *
     * @param displacements receives three numbers for each particle, in metres
     */
    SolveReport solveStatic(StaticLoads loads, double[] displacements);

    /** Returns the lowest modes of vibration about the present shape, by rising frequency. It changes no history. */
    List<VibrationMode> modes(int count);
}
