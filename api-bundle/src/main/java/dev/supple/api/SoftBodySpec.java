package dev.supple.api;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a soft body. Immutable: each method that takes a value returns a changed copy, and one spec can be added to
 * any number of worlds of its dimension. Lengths are in metres, and counts are of particles.
 */
public final class SoftBodySpec {
    /** The cohesion model of a body that names none. */
    public static final String DEFAULT_SOLVER = "constraints";

    /** The cohesion model that does the shape matching of a body that names no other for it. */
    public static final String DEFAULT_SHAPE_MATCHER = "shape-matching";

    private SoftShape shape;
    private @Nullable String name;
    private @Nullable Material material;
    private @Nullable Mass mass;
    private @Nullable Double particleRadius;
    private int[] pinned = {};
    private @Nullable Vec velocity;
    private double linearDamping;
    private double gravityScale = 1;
    private String solver = DEFAULT_SOLVER;
    private List<String> extraSolvers = List.of();
    private String shapeMatcher = DEFAULT_SHAPE_MATCHER;
    private @Nullable CellModel cellModel;
    private boolean tensionOnly;
    private boolean shapeMatching;
    private boolean volumePreservation;
    private double volumeFactor = 1;
    private double pressure;
    private @Nullable Surface surface = Surface.DEFAULT;
    private @Nullable Boolean selfContacts;
    private boolean oriented = true;
    private boolean skinCollision;
    private int dominance;
    private boolean canSleep = true;
    private int extraSubsteps;
    private int extraIterations;
    private List<Link> links = List.of();
    private List<MaterialRegion> regions = List.of();
    private Map<Integer, Double> edgeTearResistance = Map.of();

    /** Kept wrapped, because a step reads it and must not allocate. */
    private Optional<Plane> plane = Optional.empty();

    private FemOptions fem = FemOptions.DEFAULT;

    private SoftBodySpec(SoftShape shape) {
        this.shape = shape;
        shapeMatching = shape instanceof SoftShape.Shell;
        volumePreservation = shape instanceof SoftShape.Sphere
                || shape instanceof SoftShape.Disk
                || shape instanceof SoftShape.Polygon;
    }

    private SoftBodySpec(SoftBodySpec other) {
        shape = other.shape;
        name = other.name;
        material = other.material;
        mass = other.mass;
        particleRadius = other.particleRadius;
        pinned = other.pinned;
        velocity = other.velocity;
        linearDamping = other.linearDamping;
        gravityScale = other.gravityScale;
        solver = other.solver;
        extraSolvers = other.extraSolvers;
        shapeMatcher = other.shapeMatcher;
        cellModel = other.cellModel;
        tensionOnly = other.tensionOnly;
        shapeMatching = other.shapeMatching;
        volumePreservation = other.volumePreservation;
        volumeFactor = other.volumeFactor;
        pressure = other.pressure;
        surface = other.surface;
        selfContacts = other.selfContacts;
        oriented = other.oriented;
        skinCollision = other.skinCollision;
        dominance = other.dominance;
        canSleep = other.canSleep;
        extraSubsteps = other.extraSubsteps;
        extraIterations = other.extraIterations;
        links = other.links;
        regions = other.regions;
        edgeTearResistance = other.edgeTearResistance;
        plane = other.plane;
        fem = other.fem;
    }

    /** Returns a body of any shape. */
    public static SoftBodySpec of(SoftShape shape) {
        return new SoftBodySpec(Objects.requireNonNull(shape, "shape"));
    }

    /** Returns a body of exactly these particles and elements. */
    public static SoftBodySpec of(Lattice lattice) {
        return of(new SoftShape.Raw(lattice));
    }

    /** Returns a straight rope, in 2D or 3D. */
    public static SoftBodySpec rope(Vec from, Vec to, int count) {
        return of(new SoftShape.Rope(from, to, count));
    }

    /**
     * Returns a rope of a given length that hangs between two points along −y, limp until its material gets a
     * {@link Material#flexuralRigidity(double) flexural rigidity}. Its thickness is twice its particle radius.
     */
    public static SoftBodySpec rope(Vec from, Vec to, double length, int count) {
        return of(new SoftShape.HangingRope(from, to, length, count));
    }

    /**
     * Returns a structure: the particles of a lattice, with its cells and deck triangles if it has any, joined by links.
     * Link i starts as edge i.
     */
    public static SoftBodySpec structure(Lattice particles, List<Link> links) {
        if (particles.count(ElementKind.EDGE) + particles.count(ElementKind.WIRE) > 0) {
            throw new IllegalArgumentException(
                    "the edges and wires of a structure come from its links; its lattice must have none");
        }
        Lattice linked = particles
                .with(ElementKind.EDGE, endsOf(links.stream()))
                .with(ElementKind.WIRE, endsOf(links.stream().filter(Link::collides)));
        SoftBodySpec spec = of(linked).cellModel(CellModel.COROTATIONAL);
        spec.links = List.copyOf(links);
        return spec;
    }

    private static int[] endsOf(Stream<Link> links) {
        return links.flatMapToInt(link -> IntStream.of(link.a(), link.b())).toArray();
    }

    /** Returns a level sheet centred on the origin; particle i along x and j along z has index {@code i * countZ + j}. */
    public static SoftBodySpec cloth(double sizeX, double sizeZ, int countX, int countZ) {
        Vec du = Vec.of(Checks.positive("sizeX", sizeX) / (Checks.atLeast("countX", countX, 2) - 1), 0, 0);
        Vec dv = Vec.of(0, 0, Checks.positive("sizeZ", sizeZ) / (Checks.atLeast("countZ", countZ, 2) - 1));
        return cloth(Vec.of(-sizeX / 2, 0, -sizeZ / 2), du, dv, countX, countZ);
    }

    /** Returns a sheet as {@link SoftShape.Cloth} describes it. */
    public static SoftBodySpec cloth(Vec origin, Vec du, Vec dv, int countU, int countV) {
        return of(new SoftShape.Cloth(origin, du, dv, countU, countV, null));
    }

    /** Returns an anisotropic sheet, whose warp, weft and shear each have a softness. */
    public static SoftBodySpec cloth(Vec origin, Vec du, Vec dv, int countU, int countV, SoftShape.Weave weave) {
        return of(new SoftShape.Cloth(origin, du, dv, countU, countV, weave));
    }

    /** Returns a sleeve of cloth about an axis. */
    public static SoftBodySpec clothTube(Vec from, Vec to, double radius, int rings, int around) {
        return of(new SoftShape.ClothTube(from, to, radius, radius, rings, around, null));
    }

    /** Returns a 2D rectangle of cells centred on the origin; particle (i, j) has index {@code i * countY + j}. */
    public static SoftBodySpec grid(Vec halfExtents, int countX, int countY) {
        return of(new SoftShape.Box(Vec.zero(2), halfExtents, countX, countY, 1));
    }

    /** Returns a box of cells centred on the origin; particle (i, j, k) has index {@code (i * countY + j) * countZ + k}. */
    public static SoftBodySpec cuboid(Vec halfExtents, int countX, int countY, int countZ) {
        return of(new SoftShape.Box(Vec.zero(3), halfExtents, countX, countY, countZ));
    }

    /** Returns a closed 2D outline that keeps its area. */
    public static SoftBodySpec polygon(List<Vec> points) {
        return of(new SoftShape.Polygon(points));
    }

    /** Returns a 2D ring about the origin that keeps its area. */
    public static SoftBodySpec disk(double radius, int count) {
        return of(new SoftShape.Disk(Vec.zero(2), radius, count));
    }

    /** Returns a hollow ball about the origin that keeps its volume, of 10 · 4^subdivisions + 2 particles. */
    public static SoftBodySpec sphere(double radius, int subdivisions) {
        return of(new SoftShape.Sphere(Vec.zero(3), radius, subdivisions));
    }

    /** Returns a solid ball of cells, in 2D a filled circle, with about {@code count} particles along a diameter. */
    public static SoftBodySpec ball(Vec center, double radius, int count) {
        return of(new SoftShape.Ball(center.dimension(), radius, count)).at(center);
    }

    /** Returns a triangle mesh held by shape matching: three numbers a vertex, three indices a triangle. */
    public static SoftBodySpec trimesh(double[] positions, int[] triangles) {
        return shell(Mesh.of(3, positions).faces(triangles));
    }

    /** Returns 2D segments held by shape matching: two numbers a vertex, two indices a segment. */
    public static SoftBodySpec polyline(double[] positions, int[] segments) {
        return shell(Mesh.of(2, positions).faces(segments));
    }

    /** Returns a solid of tetrahedra: three numbers a vertex, four indices a cell, in either winding. */
    public static SoftBodySpec tetrahedra(double[] positions, int[] cells) {
        return solid(Mesh.of(3, positions).cells(cells));
    }

    /** Returns a 2D solid of triangles: two numbers a vertex, three indices a cell, in either winding. */
    public static SoftBodySpec triangles(double[] positions, int[] cells) {
        return solid(Mesh.of(2, positions).cells(cells));
    }

    /** Returns the faces of a mesh, repaired and held by shape matching. */
    public static SoftBodySpec shell(Mesh mesh) {
        return of(new SoftShape.Shell(mesh));
    }

    /** Returns the cells of a mesh, repaired. */
    public static SoftBodySpec solid(Mesh mesh) {
        return of(new SoftShape.Solid(mesh));
    }

    /** Returns a closed mesh filled with new cells, which carry it as their skin. */
    public static SoftBodySpec filled(Mesh mesh, Fill fill) {
        return of(new SoftShape.Filled(mesh, fill));
    }

    /** Adds a skin, given where it lies on the shape as that is placed so far. */
    public SoftBodySpec skin(SkinSpec skin) {
        return shape(new SoftShape.Skinned(shape, skin));
    }

    /** Returns whether the body collides through its first skin. */
    public boolean skinCollision() {
        return skinCollision;
    }

    /** Makes the body collide through its first skin, with its {@link #surface}, and not through its boundary. Default false. */
    public SoftBodySpec skinCollision(boolean skinCollision) {
        return with(copy -> copy.skinCollision = skinCollision);
    }

    /** Returns the geometry. */
    public SoftShape shape() {
        return shape;
    }

    /** Replaces the geometry and keeps every other setting. */
    public SoftBodySpec shape(SoftShape shape) {
        return with(copy -> copy.shape = Objects.requireNonNull(shape, "shape"));
    }

    /** Moves a 2D shape by an offset. */
    public SoftBodySpec at(double x, double y) {
        return at(Vec.of(x, y));
    }

    /** Moves a 3D shape by an offset. */
    public SoftBodySpec at(double x, double y, double z) {
        return at(Vec.of(x, y, z));
    }

    /** Moves the shape by an offset. */
    public SoftBodySpec at(Vec offset) {
        return shape(new SoftShape.Placed(shape, Pose.at(offset)));
    }

    /** Turns the shape about the origin; to turn a centred shape in place, call this before {@link #at(Vec)}. */
    public SoftBodySpec rotated(Rotation rotation) {
        return shape(new SoftShape.Placed(shape, new Pose(Vec.zero(rotation.dimension()), rotation)));
    }

    /**
     * Adds the shape of another spec to this body, its particles numbered after these. All settings are this spec's, so
     * give pins after appending.
     */
    public SoftBodySpec append(SoftBodySpec other) {
        if (other.pinned.length > 0) {
            throw new IllegalArgumentException(
                    "the appended spec has pins; pin the joined spec instead, in its numbering");
        }
        if (!other.links.isEmpty()) {
            throw new IllegalArgumentException(
                    "a structure cannot be appended; append the other spec to the structure instead");
        }
        return shape(new SoftShape.Appended(shape, other.shape));
    }

    /** Adds an edge between each pair of particles, at rest at the distance that they start at. */
    public SoftBodySpec sew(int... particlePairs) {
        return shape(
                new SoftShape.Sewn(shape, Arrays.stream(particlePairs).boxed().toList()));
    }

    /** Returns the name, if any. */
    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** Sets the name that messages and results use. */
    public SoftBodySpec name(String name) {
        return with(copy -> copy.name = Checks.notBlank("name", name));
    }

    /** Returns the material, if one was given. */
    public Optional<Material> material() {
        return Optional.ofNullable(material);
    }

    /** Sets the material. Default: {@link Material#ROPE} for a rope, {@link Material#CLOTH} without self-contact for a cloth, else {@link Material#DEFAULT}. */
    public SoftBodySpec material(Material material) {
        return with(copy -> copy.material = Objects.requireNonNull(material, "material"));
    }

    /** Returns how the mass is given, if it is. */
    public Optional<Mass> mass() {
        return Optional.ofNullable(mass);
    }

    /** Sets the mass. Default: a density of 1000 kg/m³ for cells, 0.2 kg/m² for sheets, 0.1 kg/m for lines; 1 kg a particle for points. */
    public SoftBodySpec mass(Mass mass) {
        return with(copy -> copy.mass = Objects.requireNonNull(mass, "mass"));
    }

    /** Sets the total mass in kg, spread evenly over the particles. */
    public SoftBodySpec mass(double total) {
        return mass(new Mass.Total(total));
    }

    /** Sets the mass by density, as {@link Mass.Density} describes it. */
    public SoftBodySpec density(double density) {
        return mass(new Mass.Density(density));
    }

    /** Gives every particle this mass, in kg. */
    public SoftBodySpec particleMass(double mass) {
        return mass(new Mass.PerParticle(mass));
    }

    /** Gives each particle its own mass, in kg. */
    public SoftBodySpec masses(double... masses) {
        return mass(new Mass.Listed(Arrays.stream(masses).boxed().toList()));
    }

    /** Returns the particle radius, if one was given. */
    public OptionalDouble particleRadius() {
        return particleRadius == null ? OptionalDouble.empty() : OptionalDouble.of(particleRadius);
    }

    /** Sets the radius of the particles, which is the thickness of the skin that collides. Default: a share of their spacing. */
    public SoftBodySpec particleRadius(double particleRadius) {
        return with(copy -> copy.particleRadius = Checks.notNegative("particleRadius", particleRadius));
    }

    /** Returns the particles that start pinned. */
    public int[] pinnedParticles() {
        return pinned.clone();
    }

    /** Sets the particles that start pinned: no force or contact moves them. For a mesh, give its {@linkplain SoftMeshes vertices}. */
    public SoftBodySpec pinned(int... particles) {
        return with(copy -> copy.pinned = particles.clone());
    }

    /** Returns the starting velocity. */
    public Vec velocity() {
        return velocity == null ? Vec.zero(shape.dimension()) : velocity;
    }

    /** Sets the starting velocity of the free particles, in m/s. Default zero. */
    public SoftBodySpec velocity(Vec velocity) {
        return with(copy -> copy.velocity = Objects.requireNonNull(velocity, "velocity"));
    }

    /** Returns the linear damping in 1/s. */
    public double linearDamping() {
        return linearDamping;
    }

    /** Sets c in dv/dt = −c v, in 1/s: a drag on all motion. Default 0. */
    public SoftBodySpec linearDamping(double linearDamping) {
        return with(copy -> copy.linearDamping = Checks.notNegative("linearDamping", linearDamping));
    }

    /** Returns the factor on gravity. */
    public double gravityScale() {
        return gravityScale;
    }

    /** Sets the factor on gravity. Default 1. */
    public SoftBodySpec gravityScale(double gravityScale) {
        return with(copy -> copy.gravityScale = Checks.finite("gravityScale", gravityScale));
    }

    /** Returns the name of the cohesion model. */
    public String solver() {
        return solver;
    }

    /** Sets the cohesion model, by the name of its service. Default {@value #DEFAULT_SOLVER}. */
    public SoftBodySpec solver(String solver) {
        return with(copy -> copy.solver = Checks.notBlank("solver", solver));
    }

    /** Returns the cohesion models that act on top of the first. */
    public List<String> extraSolvers() {
        return extraSolvers;
    }

    /** Sets further cohesion models that act on top of the first. Default none. */
    public SoftBodySpec extraSolvers(List<String> extraSolvers) {
        return with(copy -> copy.extraSolvers = List.copyOf(extraSolvers));
    }

    /** Returns the cell model, if one was given. */
    public Optional<CellModel> cellModel() {
        return Optional.ofNullable(cellModel);
    }

    /** Sets the cell model. Default: the material's, else {@link CellModel#VOLUME} under {@value #DEFAULT_SOLVER} and {@link CellModel#COROTATIONAL} for a body that starts under another solver. */
    public SoftBodySpec cellModel(CellModel cellModel) {
        return with(copy -> copy.cellModel = Objects.requireNonNull(cellModel, "cellModel"));
    }

    /** Returns how the FEM solvers treat the body. */
    public FemOptions fem() {
        return fem;
    }

    /** Sets how the FEM solvers treat the body. Default {@link FemOptions#DEFAULT}. */
    public SoftBodySpec fem(FemOptions fem) {
        return with(copy -> copy.fem = Objects.requireNonNull(fem, "fem"));
    }

    /** Returns whether edges resist only stretching. */
    public boolean tensionOnly() {
        return tensionOnly;
    }

    /** Makes the structural edges resist stretching only, and go slack under a push. Default false. */
    public SoftBodySpec tensionOnly(boolean tensionOnly) {
        return with(copy -> copy.tensionOnly = tensionOnly);
    }

    /** Returns whether shape matching acts. */
    public boolean shapeMatching() {
        return shapeMatching;
    }

    /** Pulls each particle toward the rest shape placed where it fits best. Default true for a trimesh or polyline. */
    public SoftBodySpec shapeMatching(boolean shapeMatching) {
        return with(copy -> copy.shapeMatching = shapeMatching);
    }

    /** Returns the name of the cohesion model that does the shape matching. */
    public String shapeMatcher() {
        return shapeMatcher;
    }

    /**
     * Sets the cohesion model that does the shape matching of the body and its clusters, by the name of its service. If it is
     * the {@link #solver} too, the whole body is matched whatever {@link #shapeMatching} says. Default
     * {@value #DEFAULT_SHAPE_MATCHER}.
     */
    public SoftBodySpec shapeMatcher(String shapeMatcher) {
        return with(copy -> copy.shapeMatcher = Checks.notBlank("shapeMatcher", shapeMatcher));
    }

    /** Returns whether the enclosed volume is kept. */
    public boolean volumePreservation() {
        return volumePreservation;
    }

    /** Keeps the volume inside a closed surface; in 2D the area. Default true for a sphere, disk or polygon. */
    public SoftBodySpec volumePreservation(boolean volumePreservation) {
        return with(copy -> copy.volumePreservation = volumePreservation);
    }

    /** Returns the factor on the enclosed volume at rest. */
    public double volumeFactor() {
        return volumeFactor;
    }

    /** Turns volume preservation on, at this multiple of the volume at rest; above 1 inflates. Default 1. */
    public SoftBodySpec volumeFactor(double volumeFactor) {
        SoftBodySpec copy = volumePreservation(true);
        copy.volumeFactor = Checks.positive("volumeFactor", volumeFactor);
        return copy;
    }

    /** Returns the internal pressure in Pa. */
    public double pressure() {
        return pressure;
    }

    /** Sets a constant pressure, in Pa above that outside, which pushes a closed surface outward. Default 0. */
    public SoftBodySpec pressure(double pressure) {
        return with(copy -> copy.pressure = Checks.finite("pressure", pressure));
    }

    /** Returns how the body meets others, unless it collides with nothing. */
    public Optional<Surface> surface() {
        return Optional.ofNullable(surface);
    }

    /** Sets how the body meets others. Default {@link Surface#DEFAULT}. */
    public SoftBodySpec surface(Surface surface) {
        return with(copy -> copy.surface = Objects.requireNonNull(surface, "surface"));
    }

    /** Makes the body collide with nothing. */
    public SoftBodySpec noSurface() {
        return with(copy -> copy.surface = null);
    }

    /** Sets the friction of the surface. Default 0.5. */
    public SoftBodySpec friction(double friction) {
        return surface(surface().orElse(Surface.DEFAULT).friction(friction));
    }

    /** Returns whether the body collides with itself. */
    public boolean selfContacts() {
        return selfContacts != null ? selfContacts : material != null && material.selfContacts();
    }

    /** Makes the body collide with itself, or not. Default: as the material asks. */
    public SoftBodySpec selfContacts(boolean selfContacts) {
        return with(copy -> copy.selfContacts = selfContacts);
    }

    /** Returns whether a closed surface has an outside. */
    public boolean oriented() {
        return oriented;
    }

    /** Says whether a closed surface pushes outward only; false makes a shell that holds things inside. Default true. */
    public SoftBodySpec oriented(boolean oriented) {
        return with(copy -> copy.oriented = oriented);
    }

    /** Returns the dominance. */
    public int dominance() {
        return dominance;
    }

    /** Sets the dominance: in a contact, the body with the higher one is not pushed. Default 0. */
    public SoftBodySpec dominance(int dominance) {
        return with(copy -> copy.dominance = dominance);
    }

    /** Returns whether the body may sleep. */
    public boolean canSleep() {
        return canSleep;
    }

    /** Says whether the body may sleep once it is still. Default true. */
    public SoftBodySpec canSleep(boolean canSleep) {
        return with(copy -> copy.canSleep = canSleep);
    }

    /** Returns the extra substeps. */
    public int extraSubsteps() {
        return extraSubsteps;
    }

    /** Adds substeps to those that the body, and all that touches it, would get. Default 0. */
    public SoftBodySpec extraSubsteps(int extraSubsteps) {
        return with(
                copy -> copy.extraSubsteps = Checks.between("extraSubsteps", extraSubsteps, 0, Settings.MAX_EFFORT));
    }

    /** Returns the extra iterations. */
    public int extraIterations() {
        return extraIterations;
    }

    /** Adds iterations to those that the body, and all that touches it, would get. Default 0. */
    public SoftBodySpec extraIterations(int extraIterations) {
        return with(copy ->
                copy.extraIterations = Checks.between("extraIterations", extraIterations, 0, Settings.MAX_EFFORT));
    }

    /** Returns the links of a structure, by number; none for other bodies. */
    public List<Link> links() {
        return links;
    }

    /** Replaces the laws of a structure's links, which must join the same particles and collide as before. */
    public SoftBodySpec links(List<Link> changed) {
        Checks.between("the number of links", changed.size(), links.size(), links.size());
        for (int i = 0; i < links.size(); i++) {
            Link old = links.get(i);
            Link link = changed.get(i);
            if (link.a() != old.a() || link.b() != old.b() || link.collides() != old.collides()) {
                throw new IllegalArgumentException("link " + i + " cannot change its particles or whether it collides");
            }
        }
        return with(copy -> copy.links = List.copyOf(changed));
    }

    /** Returns the regions that have a material of their own. */
    public List<MaterialRegion> materialRegions() {
        return regions;
    }

    /** Sets the regions that have a material of their own; where they overlap, the later one wins. Default none. */
    public SoftBodySpec materialRegions(List<MaterialRegion> regions) {
        return with(copy -> copy.regions = List.copyOf(regions));
    }

    /** Returns the factors on the tear thresholds of single edges. */
    public Map<Integer, Double> edgeTearResistance() {
        return edgeTearResistance;
    }

    /** Sets factors on the tear thresholds of single edges; under 1 makes a perforation. Default none. */
    public SoftBodySpec edgeTearResistance(Map<Integer, Double> edgeTearResistance) {
        return with(copy -> copy.edgeTearResistance = Map.copyOf(edgeTearResistance));
    }

    /** Returns the plane that the body is held to, if any. */
    public Optional<Plane> plane() {
        return plane;
    }

    /** Holds every free particle to a plane, as a side-on bridge is; null frees it. Default null. */
    public SoftBodySpec plane(@Nullable Plane plane) {
        return with(copy -> copy.plane = Optional.ofNullable(plane));
    }

    private SoftBodySpec with(Consumer<SoftBodySpec> change) {
        SoftBodySpec copy = new SoftBodySpec(this);
        change.accept(copy);
        return copy;
    }
}
