package dev.supple.api;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How the FEM solvers treat one body; other solvers refuse a law or plane stress, and ignore the rest. Immutable: start from {@link #DEFAULT}, and each
 * method that takes a value returns a changed copy.
 */
public final class FemOptions {
    /** The default of every option. */
    public static final FemOptions DEFAULT = new FemOptions();

    private FemElement element = FemElement.ENHANCED;
    private boolean planeStress;
    private @Nullable String law;
    private boolean secondOrder = true;
    private OptionalDouble tolerance = OptionalDouble.empty();
    private int maxIterations = 25;
    private int maxDirectUnknowns = 150_000;

    private FemOptions() {}

    private FemOptions(FemOptions other) {
        element = other.element;
        planeStress = other.planeStress;
        law = other.law;
        secondOrder = other.secondOrder;
        tolerance = other.tolerance;
        maxIterations = other.maxIterations;
        maxDirectUnknowns = other.maxDirectUnknowns;
    }

    /** Returns the kind of element. */
    public FemElement element() {
        return element;
    }

    /** Sets the kind of element. Default {@link FemElement#ENHANCED}. */
    public FemOptions element(FemElement element) {
        FemOptions copy = new FemOptions(this);
        copy.element = Objects.requireNonNull(element, "element");
        return copy;
    }

    /** Returns whether a 2D body is in plane stress. */
    public boolean planeStress() {
        return planeStress;
    }

    /** Makes a 2D body a plate that is free to thin, in place of a slice of a long prism (plane strain). Default false. */
    public FemOptions planeStress(boolean planeStress) {
        FemOptions copy = new FemOptions(this);
        copy.planeStress = planeStress;
        return copy;
    }

    /** Returns the name of the material law, if one was given. */
    public Optional<String> law() {
        return Optional.ofNullable(law);
    }

    /** Sets the law of elastic cells by the name of its {@link dev.supple.api.spi.MaterialLaw}. Default: the cell model's. */
    public FemOptions law(String law) {
        FemOptions copy = new FemOptions(this);
        copy.law = Checks.notBlank("law", law);
        return copy;
    }

    /** Returns whether time integration is of second order. */
    public boolean secondOrder() {
        return secondOrder;
    }

    /** Keeps vibrations alive; false gives backward Euler, which damps them and so comes to rest sooner. Default true. */
    public FemOptions secondOrder(boolean secondOrder) {
        FemOptions copy = new FemOptions(this);
        copy.secondOrder = secondOrder;
        return copy;
    }

    /** Returns the tolerance, if one was given. */
    public OptionalDouble tolerance() {
        return tolerance;
    }

    /**
     * Sets the {@linkplain SolveReport#residual residual} at which a solve ends, from 1e-10 to 0.1. Default: the
     * provider's, which is 1e-3 for {@code fem}, 3e-3 while the body touches only what it cannot move, and 1e-6 for the references.
     */
    public FemOptions tolerance(double tolerance) {
        FemOptions copy = new FemOptions(this);
        copy.tolerance = OptionalDouble.of(Checks.between("tolerance", tolerance, 1e-10, 0.1));
        return copy;
    }

    /** Returns the limit on full Newton iterations. */
    public int maxIterations() {
        return maxIterations;
    }

    /** Sets after how many full Newton iterations a step is taken by backward Euler instead, and after as many more by a slower descent with a line search. Default 25. */
    public FemOptions maxIterations(int maxIterations) {
        FemOptions copy = new FemOptions(this);
        copy.maxIterations = Checks.between("maxIterations", maxIterations, 1, Settings.MAX_EFFORT);
        return copy;
    }

    /** Returns the number of unknowns up to which the matrix is factorised. */
    public int maxDirectUnknowns() {
        return maxDirectUnknowns;
    }

    /**
     * Sets the number of unknowns up to which the matrix is factorised. Larger systems are solved by diagonally scaled
     * conjugate gradients, which need far less memory and, for a stiff body, far more time. Default 150,000.
     */
    public FemOptions maxDirectUnknowns(int maxDirectUnknowns) {
        FemOptions copy = new FemOptions(this);
        copy.maxDirectUnknowns = Checks.atLeast("maxDirectUnknowns", maxDirectUnknowns, 0);
        return copy;
    }
}
