package dev.supple.api;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a soft body is made of. Immutable: start from {@link #DEFAULT} or a preset, and each method that takes a value
 * returns a changed copy. A body's material can be replaced while it runs.
 */
public final class Material {
    /** The default of every property. */
    public static final Material DEFAULT = new Material();

    /** Woven fabric: edges of 2,000 N/m, which is the same sheet at any resolution; folds easily; has self-contact. */
    public static final Material CLOTH = DEFAULT.edgeSoftness(Softness.stiffness(2000, 1))
            .bendSoftness(Softness.hertz(3, 1))
            .selfContacts(true);

    /** A light cord: EA of 50 kN, which is the same rope at any resolution; bends easily. */
    public static final Material ROPE =
            DEFAULT.edgeSoftness(Softness.modulus(5e4, 1)).bendSoftness(Softness.hertz(3, 1));

    /** Soft rubber: Neo-Hookean cells of 1 MPa that nearly keep their volume. Sheets and cords have edges of 1,000 N/m. */
    public static final Material RUBBER = DEFAULT.cellModel(CellModel.NEO_HOOKEAN)
            .youngModulus(1e6)
            .poissonRatio(0.45)
            .elasticDampingRatio(0.3)
            .edgeSoftness(Softness.stiffness(1000, 0.3));

    /** Jelly that jiggles: lightly damped corotational cells of 50 kPa. */
    public static final Material JELLY = DEFAULT.cellModel(CellModel.COROTATIONAL)
            .youngModulus(5e4)
            .poissonRatio(0.4)
            .elasticDampingRatio(0.1);

    private Softness edgeSoftness = Softness.hertz(30, 1);
    private Softness bendSoftness = Softness.hertz(10, 1);
    private Softness volumeSoftness = Softness.hertz(30, 1);
    private Softness shapeMatchingSoftness = Softness.hertz(10, 1);
    private double youngModulus = 1e4;
    private double poissonRatio = 0.3;
    private double elasticDampingRatio = 1;
    private double deformationDamping;
    private @Nullable CellModel cellModel;
    private boolean selfContacts;
    private double flexuralRigidity;

    // Kept wrapped, because a step reads them and must not allocate.
    private Optional<CellPlasticity> cellPlasticity = Optional.empty();
    private Optional<EdgePlasticity> edgePlasticity = Optional.empty();

    private Tearing tearing = Tearing.NEVER;

    private Material() {}

    private Material(Material other) {
        edgeSoftness = other.edgeSoftness;
        bendSoftness = other.bendSoftness;
        volumeSoftness = other.volumeSoftness;
        shapeMatchingSoftness = other.shapeMatchingSoftness;
        youngModulus = other.youngModulus;
        poissonRatio = other.poissonRatio;
        elasticDampingRatio = other.elasticDampingRatio;
        deformationDamping = other.deformationDamping;
        cellModel = other.cellModel;
        selfContacts = other.selfContacts;
        flexuralRigidity = other.flexuralRigidity;
        cellPlasticity = other.cellPlasticity;
        edgePlasticity = other.edgePlasticity;
        tearing = other.tearing;
    }

    /** Returns the default material with one softness for edges, bending, volume and shape matching. */
    public static Material uniform(Softness softness) {
        return DEFAULT.edgeSoftness(softness)
                .bendSoftness(softness)
                .volumeSoftness(softness)
                .shapeMatchingSoftness(softness);
    }

    /** Returns the softness of structural edges. */
    public Softness edgeSoftness() {
        return edgeSoftness;
    }

    /** Sets the softness of structural edges. Default 30 Hz, critically damped. */
    public Material edgeSoftness(Softness edgeSoftness) {
        Material copy = new Material(this);
        copy.edgeSoftness = Objects.requireNonNull(edgeSoftness, "edgeSoftness");
        return copy;
    }

    /** Returns the softness of bending edges and dihedrals. */
    public Softness bendSoftness() {
        return bendSoftness;
    }

    /** Sets the softness of bending edges and dihedrals. Default 10 Hz, critically damped. */
    public Material bendSoftness(Softness bendSoftness) {
        Material copy = new Material(this);
        copy.bendSoftness = Objects.requireNonNull(bendSoftness, "bendSoftness");
        return copy;
    }

    /** Returns the softness of volume cells and of the enclosed volume. */
    public Softness volumeSoftness() {
        return volumeSoftness;
    }

    /** Sets the softness of volume cells and of the enclosed volume. Default 30 Hz, critically damped. */
    public Material volumeSoftness(Softness volumeSoftness) {
        Material copy = new Material(this);
        copy.volumeSoftness = Objects.requireNonNull(volumeSoftness, "volumeSoftness");
        return copy;
    }

    /** Returns the softness of shape matching. */
    public Softness shapeMatchingSoftness() {
        return shapeMatchingSoftness;
    }

    /** Sets the softness of shape matching. Default 10 Hz, critically damped. */
    public Material shapeMatchingSoftness(Softness shapeMatchingSoftness) {
        Material copy = new Material(this);
        copy.shapeMatchingSoftness = Objects.requireNonNull(shapeMatchingSoftness, "shapeMatchingSoftness");
        return copy;
    }

    /** Returns Young's modulus in Pa. */
    public double youngModulus() {
        return youngModulus;
    }

    /** Sets Young's modulus of elastic cells in Pa; a 2D body is 1 m thick. Default 1e4. */
    public Material youngModulus(double youngModulus) {
        Material copy = new Material(this);
        copy.youngModulus = Checks.positive("youngModulus", youngModulus);
        return copy;
    }

    /** Returns Poisson's ratio. */
    public double poissonRatio() {
        return poissonRatio;
    }

    /** Sets Poisson's ratio of elastic cells, from 0 to 0.4999; higher keeps the volume better. Default 0.3. */
    public Material poissonRatio(double poissonRatio) {
        Material copy = new Material(this);
        copy.poissonRatio = Checks.between("poissonRatio", poissonRatio, 0, 0.4999);
        return copy;
    }

    /** Returns the damping ratio of elastic cells. */
    public double elasticDampingRatio() {
        return elasticDampingRatio;
    }

    /** Sets the damping ratio of each elastic cell at its own frequency; slower modes are damped less. Default 1. */
    public Material elasticDampingRatio(double elasticDampingRatio) {
        Material copy = new Material(this);
        copy.elasticDampingRatio = Checks.notNegative("elasticDampingRatio", elasticDampingRatio);
        return copy;
    }

    /** Returns the deformation damping in 1/s. */
    public double deformationDamping() {
        return deformationDamping;
    }

    /** Sets the rate, in 1/s, at which velocities decay toward the body's rigid motion. Default 0. */
    public Material deformationDamping(double deformationDamping) {
        Material copy = new Material(this);
        copy.deformationDamping = Checks.notNegative("deformationDamping", deformationDamping);
        return copy;
    }

    /** Returns the cell model that the material asks for, if any. */
    public Optional<CellModel> cellModel() {
        return Optional.ofNullable(cellModel);
    }

    /** Sets the cell model for bodies whose spec names none. */
    public Material cellModel(CellModel cellModel) {
        Material copy = new Material(this);
        copy.cellModel = Objects.requireNonNull(cellModel, "cellModel");
        return copy;
    }

    /** Returns whether the material asks for self-contact. */
    public boolean selfContacts() {
        return selfContacts;
    }

    /** Sets self-contact for bodies whose spec does not say. Default false. */
    public Material selfContacts(boolean selfContacts) {
        Material copy = new Material(this);
        copy.selfContacts = selfContacts;
        return copy;
    }

    /** Returns the shear modulus, Lamé's μ, in Pa. */
    public double shearModulus() {
        return youngModulus / (2 * (1 + poissonRatio));
    }

    /** Returns Lamé's λ in Pa, which in 2D is that of plane strain. */
    public double lameLambda() {
        return youngModulus * poissonRatio / ((1 + poissonRatio) * (1 - 2 * poissonRatio));
    }

    /** Returns the flexural rigidity in N·m². */
    public double flexuralRigidity() {
        return flexuralRigidity;
    }

    /** Sets EI, in N·m², with which a rope resists bending at any resolution; at rest it is straight. Default 0. */
    public Material flexuralRigidity(double flexuralRigidity) {
        Material copy = new Material(this);
        copy.flexuralRigidity = Checks.notNegative("flexuralRigidity", flexuralRigidity);
        return copy;
    }

    /** Returns how cells flow, if they do. */
    public Optional<CellPlasticity> cellPlasticity() {
        return cellPlasticity;
    }

    /** Sets how elastic cells keep a dent; with null they do not. Default null. */
    public Material cellPlasticity(@Nullable CellPlasticity cellPlasticity) {
        Material copy = new Material(this);
        copy.cellPlasticity = Optional.ofNullable(cellPlasticity);
        return copy;
    }

    /** Returns how edges flow, if they do. */
    public Optional<EdgePlasticity> edgePlasticity() {
        return edgePlasticity;
    }

    /** Sets how edges and folds keep a set; with null they do not. Default null. */
    public Material edgePlasticity(@Nullable EdgePlasticity edgePlasticity) {
        Material copy = new Material(this);
        copy.edgePlasticity = Optional.ofNullable(edgePlasticity);
        return copy;
    }

    /** Returns when the material tears. */
    public Tearing tearing() {
        return tearing;
    }

    /** Sets when the material tears. Default {@link Tearing#NEVER}. */
    public Material tearing(Tearing tearing) {
        Material copy = new Material(this);
        copy.tearing = Objects.requireNonNull(tearing, "tearing");
        return copy;
    }
}
