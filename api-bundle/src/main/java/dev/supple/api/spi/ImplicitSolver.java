package dev.supple.api.spi;

import dev.supple.api.SolveReport;
import dev.supple.api.VibrationMode;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** A solver of one body that has a stiffness matrix, and so can do more than step. These calls come between steps. */
@ConsumerType
public interface ImplicitSolver extends CohesionSolver {
    /** Returns how the last step went, from history. */
    SolveReport lastSolve();

    /**
     * Finds where the elements balance constant forces, with the pinned particles where they are. If it converges, the
     * engine moves the particles by the displacements and stops them; if not, nothing may have changed.
     *
     * @param forces three numbers for each particle of the lattice, in N
     * @param displacements receives three numbers for each particle, in metres
     */
    SolveReport solveStatic(double[] forces, double[] displacements);

    /** Returns the lowest modes of vibration about the present shape, by rising frequency. It changes no history. */
    List<VibrationMode> modes(int count);
}
