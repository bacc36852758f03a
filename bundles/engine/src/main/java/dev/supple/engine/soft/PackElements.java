package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Link;
import dev.supple.api.Material;
import dev.supple.api.Softness;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Feature;
import dev.supple.engine.layout.ElementLayout;
import dev.supple.numerics.sparse.Gather;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The elements of one kind in a pack, with their materials turned into physical coefficients. */
final class PackElements implements Elements {
    private final ElementKind kind;
    private final ElementLayout layout;
    private final int dimension;
    private final float[] active;
    private final float[] rest;
    private final float[] compliance;
    private final float[] dampingTime;

    /** Empty until it is asked for, unless some edge may be one. */
    private float[] tensionOnly;

    private final float[] leastForce;
    private final float[] greatestForce;
    private final float[] shearModulus;
    private final float[] lameLambda;
    private final float[][] restInverse;

    PackElements(ElementKind kind, Pack pack, List<Member> members) {
        this.kind = kind;
        layout = pack.layout.elements(kind);
        dimension = pack.world.dimension;
        boolean elastic = kind == ElementKind.CELL && SoftDefinition.hasElasticCells(pack.key.features());
        active = new float[layout.count];
        rest = new float[layout.count];
        compliance = new float[layout.count];
        dampingTime = new float[layout.count];
        int edges = kind == ElementKind.EDGE ? layout.count : 0;
        tensionOnly =
                new float[members.stream().anyMatch(member -> member.spec().tensionOnly()) ? edges : 0];
        leastForce = new float[pack.key.features().contains(Feature.FORCE_LIMITS) ? edges : 0];
        greatestForce = new float[leastForce.length];
        shearModulus = new float[elastic ? layout.count : 0];
        lameLambda = new float[shearModulus.length];
        restInverse = new float[dimension * dimension][shearModulus.length];
        Remnant remnant = pack.remnant;
        for (Member member : members) {
            ElementGeometry geometry = ElementGeometry.atRest(member.lattice());
            if (remnant == null || !inherit(remnant, member, geometry)) {
                for (int element = 0; element < layout.indexOf.length; element++) {
                    set(member, geometry, element);
                }
            }
        }
    }

    /** Copies the coefficients from before a tear, and works out only those at the crack. Returns whether it could. */
    @SuppressWarnings("ReferenceEquality") // A definition is immutable, so a new one is a change.
    private boolean inherit(Remnant remnant, Member member, ElementGeometry geometry) {
        PackElements old = remnant.elements().get(kind);
        if (old == null || member.definition != remnant.definition() || kind == ElementKind.SURFACE) {
            return false;
        }
        int[] places = Objects.requireNonNull(remnant.places().get(kind));
        List<float[]> from = old.coefficients();
        List<float[]> to = coefficients();
        for (int i = 0; i < to.size(); i++) {
            if (to.get(i).length > 0) {
                Gather.move(from.get(i), places, to.get(i), layout.indexOf);
            }
        }
        byte[] changes = remnant.changes(member);
        int[] corners = member.definition.key.topology().elements(kind);
        int element = Gather.nextMarked(corners, arity(), changes, 0, places.length);
        while (element < places.length) {
            set(member, geometry, element);
            element = Gather.nextMarked(corners, arity(), changes, element + 1, places.length);
        }
        return true;
    }

    private List<float[]> coefficients() {
        List<float[]> all =
                new ArrayList<>(List.of(active, rest, compliance, dampingTime, tensionOnly, shearModulus, lameLambda));
        all.addAll(List.of(restInverse));
        return all;
    }

    private void set(Member member, ElementGeometry geometry, int element) {
        int index = layout.indexOf(element, member.lane());
        double measure = geometry.measure(kind, element);
        rest[index] = (float) measure;
        if (kind == ElementKind.SURFACE) {
            active[index] = 1;
        } else if (shearModulus.length > 0) {
            setElasticCell(member, geometry, element, index, measure);
        } else {
            setSpring(member, geometry, element, index, measure);
        }
    }

    private void setSpring(Member member, ElementGeometry geometry, int element, int index, double measure) {
        Link link = kind == ElementKind.EDGE ? member.definition.linkAt(element) : null;
        Spring spring = link != null
                ? new Spring(1 / link.stiffness(), link.damping() / link.stiffness())
                : springOf(member, geometry, element, measure);
        boolean acts = spring.acts();
        active[index] = acts ? 1 : 0;
        compliance[index] = acts ? (float) (spring.compliance() / stiffnessScale(member, element)) : 0;
        dampingTime[index] = acts ? (float) spring.dampingTime() : 0;
        if (kind == ElementKind.EDGE && member.spec().tensionOnly()) {
            tensionOnly[index] = 1;
        }
    }

    private Spring springOf(Member member, ElementGeometry geometry, int element, double measure) {
        Softness softness = switch (kind) {
            case EDGE -> member.definition.softnessOfEdge(element);
            case CELL -> member.definition.materials.of(kind, element).volumeSoftness();
            default -> member.definition.materials.of(kind, element).bendSoftness();
        };
        double free = geometry.inverseMass(kind, element, member.freeInverseMasses);
        double inverseMass = free > 0 ? free : geometry.inverseMass(kind, element, member.inverseMasses);
        return Spring.of(softness, inverseMass, kind == ElementKind.DIHEDRAL ? 1 : measure);
    }

    /** Takes the present rest shape of all elements of the body in a lane. */
    void follow(RestShape shape, int lane) {
        for (int element = 0; kind != ElementKind.SURFACE && element < layout.indexOf.length; element++) {
            follow(shape, lane, element);
        }
    }

    /** Takes the present rest shape of one element. */
    void follow(RestShape shape, int lane, int element) {
        int index = layout.indexOf(element, lane);
        if (index < 0) {
            return;
        }
        rest[index] = (float) shape.measure(kind, element);
        if (leastForce.length > 0) {
            leastForce[index] = (float) -shape.forceLimit(element, false);
            greatestForce[index] = (float) shape.forceLimit(element, true);
        }
        for (int entry = 0; shearModulus.length > 0 && entry < restInverse.length; entry++) {
            restInverse[entry][index] =
                    (float) shape.inverses[9 * element + 3 * (entry / dimension) + entry % dimension];
        }
    }

    /** The rows of the inverse rest matrix are the gradients of the shape functions, which are those of the volume over it. */
    private void setElasticCell(Member member, ElementGeometry geometry, int cell, int index, double volume) {
        Material material = member.definition.materials.of(kind, cell);
        double scale = stiffnessScale(member, cell);
        active[index] = 1;
        shearModulus[index] = (float) (scale * material.shearModulus());
        lameLambda[index] = (float) (scale * material.lameLambda());
        for (int entry = 0; entry < restInverse.length; entry++) {
            restInverse[entry][index] = (float) (geometry.gradient[1 + entry / dimension][entry % dimension] / volume);
        }
        // The cell's own frequency is that of a strain along one axis, taken as a mean over the axes.
        double stiffness = scale * (material.lameLambda() + 2 * material.shearModulus()) / volume;
        double inverseMass = geometry.inverseMass(kind, cell, member.inverseMasses) / dimension;
        dampingTime[index] = (float) Spring.dampingTime(material.elasticDampingRatio(), stiffness, inverseMass);
    }

    private double stiffnessScale(Member member, int element) {
        Regions regions = member.definition.regions;
        return kind != ElementKind.CELL || regions.stiffnessScale().isEmpty()
                ? 1
                : regions.stiffnessScale().getOrDefault(element, 1.0);
    }

    @Override
    public int arity() {
        return layout.corner.length;
    }

    @Override
    public int count() {
        return layout.count;
    }

    @Override
    public int[] corner(int corner) {
        return layout.corner[corner];
    }

    @Override
    public int directBlocks() {
        return layout.directBlocks;
    }

    @Override
    public int[] runStart(int corner) {
        return layout.runStart[corner];
    }

    @Override
    public int[] directColors() {
        return layout.directColours;
    }

    @Override
    public int[] gatheredColors() {
        return layout.gatheredColours;
    }

    @Override
    public float[] active() {
        return active;
    }

    @Override
    public float[] rest() {
        return rest;
    }

    @Override
    public float[] compliance() {
        return compliance;
    }

    @Override
    public float[] dampingTime() {
        return dampingTime;
    }

    @Override
    public float[] tensionOnly() {
        if (kind == ElementKind.EDGE && tensionOnly.length == 0) {
            tensionOnly = new float[layout.count];
        }
        return tensionOnly;
    }

    @Override
    public float[] shearModulus() {
        return shearModulus;
    }

    @Override
    public float[] lameLambda() {
        return lameLambda;
    }

    @Override
    public float[] restInverse(int row, int column) {
        return restInverse[dimension * row + column];
    }

    @Override
    public float[] minForce() {
        return leastForce;
    }

    @Override
    public float[] maxForce() {
        return greatestForce;
    }
}
