package dev.supple.scenes.export;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.EDGE;
import static dev.supple.api.ElementKind.SURFACE;
import static dev.supple.api.ElementKind.WIRE;

import dev.supple.api.Body;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import dev.supple.api.Tensor;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.meshfiles.VtuWriter;
import dev.supple.numerics.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes each frame as one VTU file of all bodies, and at the end the PVD file that lists them with their times. */
final class PvdExport implements Export {
    private static final Tensor NO_STRESS = new Tensor(0, 0, 0, 0, 0, 0);

    private final Path file;
    private final World world;
    private final String folder;
    private final List<Double> times = new ArrayList<>();
    private final Map<RigidBody, Start> rigidStarts = new HashMap<>();

    private record Start(Figure figure, Pose pose) {}

    PvdExport(Path file, World world) {
        this.file = file;
        this.world = world;
        folder = String.valueOf(file.getFileName()).replaceAll("\\.[^.]*$", "") + "_frames";
    }

    @Override
    public void record() throws IOException {
        if (times.isEmpty() || world.time() > times.get(times.size() - 1)) {
            Frame frame = new Frame();
            world.softBodies().stream().filter(Body::isEnabled).forEach(frame::add);
            world.rigidBodies().stream().filter(Body::isEnabled).forEach(frame::add);
            AtomicFile.write(file.resolveSibling(frameName(times.size())), frame.grid::write);
            times.add(world.time());
        }
    }

    @Override
    public void finish() throws IOException {
        AtomicFile.write(file, out -> {
            try {
                XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
                xml.writeStartDocument("UTF-8", "1.0");
                xml.writeStartElement("VTKFile");
                xml.writeAttribute("type", "Collection");
                xml.writeAttribute("version", "0.1");
                xml.writeStartElement("Collection");
                for (int frame = 0; frame < times.size(); frame++) {
                    xml.writeCharacters("\n");
                    xml.writeEmptyElement("DataSet");
                    xml.writeAttribute("timestep", times.get(frame).toString());
                    xml.writeAttribute("file", frameName(frame));
                }
                xml.writeEndDocument();
                xml.flush();
            } catch (XMLStreamException e) {
                throw new IOException(e);
            }
        });
    }

    private String frameName(int frame) {
        return String.format(Locale.ROOT, "%s/%06d.vtu", folder, frame);
    }

    private final class Frame {
        private final VtuWriter grid = new VtuWriter();
        private final VtuWriter.Field velocity = grid.pointField("velocity", 3);
        private final VtuWriter.Field displacement = grid.pointField("displacement", 3);
        private final VtuWriter.Field stress = grid.cellField("stress", 6);
        private final VtuWriter.Field vonMises = grid.cellField("vonMises", 1);
        private final VtuWriter.Field force = grid.cellField("force", 1);
        private final VtuWriter.Field owner = grid.cellField("body", 1);

        /** Adds its cells or else its surface, and the edges of a body that has neither, or links. */
        void add(SoftBody body) {
            Lattice lattice = body.lattice();
            boolean lines = !body.spec().links().isEmpty()
                    || lattice.count(CELL) + (world.dimension() - 2) * lattice.count(SURFACE) == 0;
            ElementKind kind = lines && lattice.count(EDGE) > 0
                    ? EDGE
                    : lattice.count(CELL) > 0 ? CELL : lattice.count(SURFACE) > 0 ? SURFACE : WIRE;
            Figure figure = Figure.of(lattice, kind);
            grid.add(world.dimension(), body.positions(), figure.elements(), figure.arity());
            for (int particle = 0; particle < body.particleCount(); particle++) {
                velocity.add(body.velocity(particle).toArray());
                displacement.add(body.position(particle)
                        .minus(lattice.position(particle))
                        .toArray());
            }
            for (int element = 0; element < figure.elements().length / figure.arity(); element++) {
                addCell(
                        body,
                        kind == CELL ? body.loads().stress(element) : NO_STRESS,
                        kind == EDGE ? body.loads().force(EDGE, element) : 0);
            }
        }

        void add(RigidBody body) {
            Start start = rigidStarts.computeIfAbsent(body, first -> new Start(Figure.of(first), first.pose()));
            int dimension = world.dimension();
            double[] local = start.figure.positions();
            double[] positions = new double[local.length];
            Pose pose = body.pose();
            for (int at = 0; at < local.length; at += dimension) {
                Vec corner = Vec.in(dimension, local[at], local[at + 1], local[at + dimension - 1]);
                Vec place = pose.apply(corner);
                System.arraycopy(place.toArray(), 0, positions, at, dimension);
                velocity.add(body.velocityAt(place).toArray());
                displacement.add(place.minus(start.pose.apply(corner)).toArray());
            }
            grid.add(dimension, positions, start.figure.elements(), dimension);
            IntStream.range(0, start.figure.elements().length / dimension)
                    .forEach(facet -> addCell(body, NO_STRESS, 0));
        }

        /** ParaView takes a symmetric tensor in the order xx, yy, zz, xy, yz, xz. */
        private void addCell(Body body, Tensor tensor, double newtons) {
            stress.add(tensor.xx(), tensor.yy(), tensor.zz(), tensor.xy(), tensor.yz(), tensor.zx());
            vonMises.add(tensor.vonMises());
            force.add(newtons);
            owner.add(body.id());
        }
    }
}
