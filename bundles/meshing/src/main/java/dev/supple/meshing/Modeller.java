package dev.supple.meshing;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.SURFACE;

import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.MeshReport;
import dev.supple.api.Pose;
import dev.supple.api.SkinSpec;
import dev.supple.api.SoftShape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Walks a shape's parts in order, and keeps track of which particle each of the user's vertices became. */
final class Modeller {
    private final Assembly assembly;
    private final IntList particleOfVertex = new IntList();
    private final DoubleStream.Builder vertexPositions = DoubleStream.builder();
    private final Map<String, int[]> groups = new TreeMap<>();
    private final List<MeshReport> reports = new ArrayList<>();
    private final List<Model.SkinSource> skins = new ArrayList<>();
    /** Which skins the user gave: those are tied at once, as they may be refused. */
    private final List<Integer> givenSkins = new ArrayList<>();
    /** A stack of our own, since a garment appended piece by piece nests as deep as it has pieces. */
    private final Deque<Runnable> pending = new ArrayDeque<>();

    private int cellCount;

    private Modeller(int dimension) {
        assembly = new Assembly(dimension);
    }

    static Model build(SoftShape shape) {
        Lattices.checkedCount(ShapeTree.leastParticles(shape));
        Modeller modeller = new Modeller(shape.dimension());
        modeller.add(shape, Pose.identity(shape.dimension()));
        while (!modeller.pending.isEmpty()) {
            modeller.pending.pop().run();
        }
        Model.Vertices vertices = modeller.reports.isEmpty()
                ? null
                : new Model.Vertices(
                        Lattice.of(
                                shape.dimension(),
                                modeller.vertexPositions.build().toArray()),
                        modeller.particleOfVertex.toArray());
        Lattice lattice = modeller.assembly.toLattice();
        for (int given : modeller.givenSkins) {
            Model.SkinSource source = modeller.skins.get(given);
            BoundSkin bound = source.binder().apply(lattice);
            modeller.skins.set(given, new Model.SkinSource(source.spec(), same -> bound));
        }
        return new Model(
                lattice, vertices, Collections.unmodifiableMap(modeller.groups), modeller.reports, modeller.skins);
    }

    private void add(SoftShape shape, Pose pose) {
        int firstVertex = particleOfVertex.size();
        int firstParticle = assembly.particleCount();
        if (shape instanceof SoftShape.Placed placed) {
            pending.push(() -> add(placed.shape(), pose.times(placed.pose())));
        } else if (shape instanceof SoftShape.Appended appended) {
            pending.push(() -> add(appended.second(), pose));
            pending.push(() -> add(appended.first(), pose));
        } else if (shape instanceof SoftShape.Sewn sewn) {
            pending.push(() -> sew(sewn.particlePairs(), firstVertex));
            pending.push(() -> add(sewn.shape(), pose));
        } else if (shape instanceof SoftShape.Skinned skinned) {
            pending.push(() -> addSkin(skinned.skin(), pose, firstVertex, firstParticle));
            pending.push(() -> add(skinned.shape(), pose));
        } else if (shape instanceof SoftShape.Shell shell) {
            addShell(shell.mesh(), pose);
        } else if (shape instanceof SoftShape.Solid solid) {
            Repair repair = Repair.ofCells(solid.mesh());
            addMesh(solid.mesh(), Solids.complete(repair.lattice), repair.particleOfVertex, repair.report(), pose);
        } else if (shape instanceof SoftShape.Filled filled) {
            addFilled(filled, pose);
        } else {
            Lattice lattice = Lattices.single(shape);
            addPart(
                    lattice,
                    lattice,
                    IntStream.range(0, lattice.particleCount()).toArray(),
                    pose);
        }
    }

    private void addShell(Mesh mesh, Pose pose) {
        int first = assembly.particleCount();
        Repair repair = Repair.ofFaces(mesh);
        addMesh(mesh, Shells.complete(repair.lattice), repair.particleOfVertex, repair.report(), pose);
        int[] particles = Arrays.stream(repair.particleOfVertex)
                .map(particle -> first + Math.max(0, particle))
                .toArray();
        skins.add(new Model.SkinSource(
                SkinSpec.byPosition(mesh, Double.POSITIVE_INFINITY),
                body -> Skins.direct(body, mesh.placed(pose), particles)));
    }

    private void addFilled(SoftShape.Filled shape, Pose pose) {
        Mesh mesh = withFaces(shape.mesh());
        Filler.Result filled = FillCache.fill(mesh, shape.fill());
        int arity = mesh.dimension() + 1;
        int[] cells = filled.lattice().elements(CELL);
        Points particles = Points.of(filled.lattice());
        Points vertices = Points.of(mesh);
        int[] nearest = new int[mesh.vertexCount()];
        Arrays.setAll(
                nearest,
                vertex -> particles.nearest(cells, arity * filled.cellOfVertex()[vertex], arity, vertices.get(vertex)));
        int firstCell = cellCount;
        int[] hosts = Arrays.stream(filled.cellOfVertex())
                .map(cell -> firstCell + cell)
                .toArray();
        addMesh(mesh, filled.lattice(), nearest, filled.report(), pose);
        skins.add(new Model.SkinSource(
                SkinSpec.embedded(mesh),
                body -> Skins.embedded(body, mesh.placed(pose), body.elements(CELL), arity, hosts)));
    }

    private static Mesh withFaces(Mesh mesh) {
        if (mesh.faceCount() > 0 || mesh.cellCount() == 0) {
            return mesh;
        }
        Repair repair = Repair.ofCells(mesh);
        int[] vertexOfParticle = IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> repair.particleOfVertex[vertex] >= 0)
                .toArray();
        return mesh.faces(
                Simplices.renumbered(Solids.withBoundary(repair.lattice).elements(SURFACE), vertexOfParticle));
    }

    private void addMesh(Mesh mesh, Lattice lattice, int[] particles, MeshReport report, Pose pose) {
        int first = assembly.particleCount();
        for (String name : mesh.groupNames()) {
            IntStream members = Arrays.stream(mesh.group(name))
                    .filter(vertex -> particles[vertex] >= 0)
                    .map(vertex -> first + particles[vertex]);
            groups.put(
                    name,
                    IntStream.concat(Arrays.stream(groups.getOrDefault(name, new int[0])), members)
                            .toArray());
        }
        reports.add(report);
        addPart(lattice, Lattice.of(mesh.dimension(), mesh.positions()), particles, pose);
    }

    private void addPart(Lattice lattice, Lattice vertices, int[] particles, Pose pose) {
        int first = assembly.particleCount();
        assembly.add(lattice, pose);
        cellCount += lattice.count(CELL);
        for (int vertex = 0; vertex < particles.length; vertex++) {
            particleOfVertex.add(particles[vertex] < 0 ? -1 : first + particles[vertex]);
            for (double coordinate : pose.apply(vertices.position(vertex)).toArray()) {
                vertexPositions.add(coordinate);
            }
        }
    }

    private void addSkin(SkinSpec skin, Pose pose, int firstVertex, int firstParticle) {
        SkinSpec.Binding binding = skin.binding() instanceof SkinSpec.Binding.Direct direct
                ? new SkinSpec.Binding.Direct(direct.particles().stream()
                        .map(vertex -> particle(vertex, firstVertex, "the skin"))
                        .toList())
                : skin.binding();
        int end = assembly.particleCount();
        givenSkins.add(skins.size());
        skins.add(new Model.SkinSource(
                skin, body -> Skins.bind(body, skin.mesh().placed(pose), binding, firstParticle, end)));
    }

    private void sew(List<Integer> pairs, int firstVertex) {
        int[] ends = new int[pairs.size()];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = particle(pairs.get(i), firstVertex, "stitch " + i / 2);
            if (i % 2 == 1 && ends[i] == ends[i - 1]) {
                throw new IllegalArgumentException("stitch " + i / 2 + " must join two different particles, but joins "
                        + pairs.get(i - 1) + " and " + pairs.get(i));
            }
        }
        assembly.addEdges(ends, 0);
    }

    /** Returns the particle of a vertex of the shape that was added last, from {@code firstVertex} on. */
    private int particle(int vertex, int firstVertex, String user) {
        int count = particleOfVertex.size() - firstVertex;
        if (vertex < 0 || vertex >= count) {
            throw new IllegalArgumentException(
                    user + " must name particles from 0 to " + (count - 1) + ", but names " + vertex);
        }
        if (particleOfVertex.get(firstVertex + vertex) < 0) {
            throw new IllegalArgumentException(user + " names vertex " + vertex + ", which is in no face or cell");
        }
        return particleOfVertex.get(firstVertex + vertex);
    }
}
