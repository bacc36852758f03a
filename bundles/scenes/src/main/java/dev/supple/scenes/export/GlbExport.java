package dev.supple.scenes.export;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.EDGE;
import static dev.supple.api.ElementKind.SURFACE;
import static dev.supple.api.ElementKind.WIRE;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.GltfConstants;
import dev.supple.api.Body;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.RigidBody;
import dev.supple.api.Skin;
import dev.supple.api.SoftBody;
import dev.supple.api.World;
import dev.supple.numerics.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Records soft bodies as one morph target a frame, and rigid ones as poses. It is all kept in memory until the end. */
final class GlbExport implements Export {
    /** A reader holds a weight for every frame at every frame, so the cost grows with the square. */
    private static final int MAX_FRAMES = 4000;

    private static final int[] MODES = {0, GltfConstants.GL_POINTS, GltfConstants.GL_LINES, GltfConstants.GL_TRIANGLES};
    private static final float[] GREY = {0.6f, 0.6f, 0.6f, 1};
    private static final float[][] COLOURS = {
        {0.9f, 0.3f, 0.2f, 1}, {0.2f, 0.5f, 0.9f, 1}, {0.9f, 0.7f, 0.1f, 1}, {0.2f, 0.7f, 0.4f, 1}
    };

    private final Path file;
    private final World world;
    private final GlbDocument document = new GlbDocument();
    private final List<Float> times = new ArrayList<>();
    private final List<Take> takes = new ArrayList<>();
    /** The take that each body and rest shape last had. */
    private final Map<List<Object>, Take> latest = new HashMap<>();

    GlbExport(Path file, World world) {
        this.file = file;
        this.world = world;
    }

    @Override
    public void record() throws IOException {
        if (!times.isEmpty() && (float) world.time() <= times.get(times.size() - 1)) {
            return;
        }
        long limit = Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 8);
        if (times.size() == MAX_FRAMES || document.bytes() > limit) {
            throw new IOException(file + ": a GLB export holds at most " + MAX_FRAMES + " frames and " + (limit >> 20)
                    + " MiB here; record fewer frames, or a .pvd series");
        }
        world.softBodies().stream().filter(Body::isEnabled).forEach(this::record);
        world.rigidBodies().stream().filter(Body::isEnabled).forEach(this::record);
        times.add((float) world.time());
    }

    @Override
    public void finish() throws IOException {
        takes.forEach(Take::finish);
        AtomicFile.write(file, document::write);
    }

    /** A body is drawn by its skins if it has any. */
    private void record(SoftBody body) {
        List<Skin> skins =
                body.skins().stream().filter(skin -> !skin.spec().sensor()).toList();
        for (Skin skin : skins) {
            Mesh mesh = skin.mesh();
            float[] positions = new float[mesh.vertexCount() * world.dimension()];
            float[] normals = new float[positions.length];
            skin.copyVertices(positions, normals);
            take(body, mesh, () -> textured(primitive(mesh.faces(), world.dimension()), mesh))
                    .addShape(spatial(positions), world.dimension() == 3 ? unit(normals) : new float[0]);
        }
        if (skins.isEmpty()) {
            recordLattice(body);
        }
    }

    /** The boundary of cells keeps its sharp edges by having no normals. */
    private void recordLattice(SoftBody body) {
        Lattice lattice = body.lattice();
        boolean structure = !body.spec().links().isEmpty() && lattice.count(EDGE) > 0;
        float[] positions = new float[body.particleCount() * world.dimension()];
        float[] normals = new float
                [world.dimension() == 3 && lattice.count(CELL) == 0 && lattice.count(SURFACE) > 0 && !structure
                        ? positions.length
                        : 0];
        body.copyPositions(positions);
        if (normals.length > 0) {
            body.particles().copyNormals(normals);
        }
        take(body, lattice, () -> {
                    Figure figure = structure
                            ? Figure.of(lattice, EDGE)
                            : Figure.of(lattice, world.dimension() == 2 ? CELL : SURFACE, SURFACE, WIRE, EDGE);
                    return primitive(figure.elements(), figure.arity());
                })
                .addShape(spatial(positions), unit(normals));
    }

    private void record(RigidBody body) {
        if (body.colliders().stream().anyMatch(collider -> !collider.spec().sensor())) {
            double[] pose = new double[7];
            body.copyPose(pose, 0);
            take(body, body.colliders(), () -> {
                        Figure figure = Figure.of(body);
                        MeshPrimitive primitive = primitive(figure.elements(), figure.arity());
                        primitive.addAttributes(
                                "POSITION",
                                document.attribute(
                                        spatial(floats(figure.positions(), 0, figure.positions().length)), 3));
                        return primitive;
                    })
                    .poses
                    .add(pose);
        }
    }

    /** Returns the take that this frame continues, or starts one. */
    private Take take(Body body, Object restShape, Supplier<MeshPrimitive> start) {
        List<Object> key = List.of(body, restShape);
        Take take = latest.get(key);
        if (take == null || take.end < times.size()) {
            take = new Take(body, start.get());
            latest.put(key, take);
            takes.add(take);
        }
        take.end = times.size() + 1;
        return take;
    }

    private MeshPrimitive primitive(int[] elements, int arity) {
        MeshPrimitive primitive = new MeshPrimitive();
        primitive.setMode(MODES[arity]);
        primitive.setIndices(document.indices(elements));
        return primitive;
    }

    /** glTF counts v down from the top of the image. */
    private MeshPrimitive textured(MeshPrimitive primitive, Mesh mesh) {
        mesh.uvs().map(Mesh.Attribute::values).ifPresent(uvs -> {
            for (int v = 1; v < uvs.length; v += 2) {
                uvs[v] = 1 - uvs[v];
            }
            primitive.addAttributes("TEXCOORD_0", document.attribute(uvs, 2));
        });
        return primitive;
    }

    private float[] spatial(float[] points) {
        int dimension = world.dimension();
        float[] xyz = new float[points.length / dimension * 3];
        for (int i = 0; i < points.length; i++) {
            xyz[i / dimension * 3 + i % dimension] = points[i];
        }
        return xyz;
    }

    /** glTF demands unit normals, also of vertices that no face uses. */
    private static float[] unit(float[] normals) {
        for (int at = 0; at < normals.length; at += 3) {
            if (!(normals[at] * normals[at] + normals[at + 1] * normals[at + 1] + normals[at + 2] * normals[at + 2]
                    > 0.9999)) {
                System.arraycopy(new float[] {0, 1, 0}, 0, normals, at, 3);
            }
        }
        return normals;
    }

    private static float[] floats(double[] values, int from, int count) {
        float[] floats = new float[count];
        for (int i = 0; i < count; i++) {
            floats[i] = (float) values[from + i];
        }
        return floats;
    }

    /** One node: a body for as long as it keeps its vertices. After a tear, a new take replaces it. */
    private final class Take {
        private final Body body;
        private final MeshPrimitive primitive;
        private final int first = times.size();
        private final List<double[]> poses = new ArrayList<>();
        private final Map<String, float[]> bases = new LinkedHashMap<>();
        private int end;

        Take(Body body, MeshPrimitive primitive) {
            this.body = body;
            this.primitive = primitive;
        }

        void addShape(float[] positions, float[] normals) {
            Map<String, Integer> target = new LinkedHashMap<>();
            add("POSITION", positions, target);
            if (normals.length > 0) {
                add("NORMAL", normals, target);
            }
            if (!target.isEmpty()) {
                primitive.addTargets(target);
            }
        }

        private void add(String name, float[] values, Map<String, Integer> target) {
            float[] base = bases.putIfAbsent(name, values);
            if (base == null) {
                primitive.addAttributes(name, document.attribute(values, 3));
                return;
            }
            for (int i = 0; i < values.length; i++) {
                values[i] -= base[i];
            }
            target.put(name, document.attribute(values, 3));
        }

        void finish() {
            Node node = new Node();
            node.setName(body.name());
            int number = document.add(node, primitive, poses.isEmpty() ? COLOURS[body.id() % COLOURS.length] : GREY);
            if (!poses.isEmpty()) {
                node.setTranslation(floats(poses.get(0), 0, 3));
                node.setRotation(floats(poses.get(0), 3, 4));
            }
            if (poses.stream().anyMatch(pose -> !Arrays.equals(pose, poses.get(0)))) {
                int clock = clock(times.subList(first, end));
                document.animate(number, "translation", clock, document.samples(column(0, 3), 3), "LINEAR");
                document.animate(number, "rotation", clock, document.samples(column(3, 4), 4), "LINEAR");
            } else if (poses.isEmpty() && end - first > 1) {
                document.animate(
                        number,
                        "weights",
                        clock(times.subList(first, end)),
                        document.eachTargetInTurn(end - first - 1),
                        "LINEAR");
            }
            if (first > 0 || end < times.size()) {
                showOnlyInItsTime(node, number);
            }
        }

        /** glTF has no visibility, so a node that is absent has the scale 0. */
        private void showOnlyInItsTime(Node node, int number) {
            List<Integer> changes = IntStream.of(0, first, end)
                    .distinct()
                    .filter(frame -> frame < times.size())
                    .boxed()
                    .toList();
            float[] scales = new float[3 * changes.size()];
            Arrays.fill(scales, 3 * changes.indexOf(first), 3 * changes.indexOf(first) + 3, 1);
            node.setScale(Arrays.copyOf(scales, 3));
            document.animate(
                    number,
                    "scale",
                    clock(changes.stream().map(times::get).toList()),
                    document.samples(scales, 3),
                    "STEP");
        }

        private int clock(List<Float> moments) {
            return document.samples(
                    floats(moments.stream().mapToDouble(Float::doubleValue).toArray(), 0, moments.size()), 1);
        }

        private float[] column(int from, int width) {
            double[] values = poses.stream()
                    .flatMapToDouble(pose -> Arrays.stream(pose, from, from + width))
                    .toArray();
            return floats(values, 0, values.length);
        }
    }
}
