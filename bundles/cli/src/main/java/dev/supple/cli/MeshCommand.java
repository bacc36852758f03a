package dev.supple.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.ElementKind;
import dev.supple.api.Fill;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.MeshReport;
import dev.supple.api.SoftShape;
import dev.supple.meshfiles.CellFormat;
import dev.supple.meshfiles.MeshFiles;
import dev.supple.meshing.Lattices;
import dev.supple.meshing.MeshFigures;
import dev.supple.meshing.Model;
import dev.supple.meshing.Repair;
import dev.supple.numerics.io.AtomicFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "mesh",
        description = "Inspects a mesh file, or fills it with cells.",
        subcommands = {MeshCommand.Inspect.class, MeshCommand.FillCells.class})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class MeshCommand {
    /** What both commands share: they read one file and print one report. */
    abstract static class OnFile implements Subcommand {
        @Spec
        CommandSpec spec;

        @Parameters(paramLabel = "FILE", description = "An OBJ, STL, PLY, glTF, Gmsh, TetGen, VTK or Medit file.")
        Path file;

        @Option(names = "--json", description = "Print the report as JSON.")
        boolean json;

        abstract ObjectNode report() throws IOException;

        @Override
        public Integer call() throws IOException {
            PrintWriter out = spec.commandLine().getOut();
            ObjectNode report = report();
            if (json) {
                out.println(report.toPrettyString());
            } else {
                print(report, "", out);
            }
            return DONE;
        }

        /** One line a figure, under the words of its JSON key. */
        private static void print(ObjectNode report, String indent, PrintWriter out) {
            report.properties().forEach(entry -> {
                String label =
                        indent + entry.getKey().replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
                if (entry.getValue() instanceof ObjectNode inner) {
                    out.println(label);
                    print(inner, indent + "  ", out);
                } else if (entry.getValue().isDouble()) {
                    out.printf(
                            Locale.ROOT, "%-22s %.6g%n", label, entry.getValue().doubleValue());
                } else {
                    out.printf(
                            Locale.ROOT, "%-22s %s%n", label, entry.getValue().isNull() ? "none" : entry.getValue());
                }
            });
        }
    }

    @Command(name = "inspect", description = "Prints a mesh's counts, sizes and flaws, as it is and once repaired.")
    static final class Inspect extends OnFile {
        @Override
        ObjectNode report() throws IOException {
            Mesh mesh = MeshFiles.read(file);
            ObjectNode report = figures(MeshFigures.of(mesh));
            mesh.groupNames().forEach(report.putArray("groups")::add);
            try {
                Repair repair = mesh.cellCount() > 0 ? Repair.ofCells(mesh) : Repair.ofFaces(mesh);
                report.set("repairs", repairs(repair.report()));
                report.set("repaired", figures(MeshFigures.of(repair.mesh())));
            } catch (IllegalArgumentException nothingLeft) {
                report.put("repairs", nothingLeft.getMessage()).putNull("repaired");
            }
            return report;
        }

        private static ObjectNode figures(MeshFigures figures) {
            return JsonNodeFactory.instance
                    .objectNode()
                    .put("vertices", figures.vertices())
                    .put("welded", figures.weldedVertices())
                    .put("triangles", figures.faces())
                    .put("cells", figures.cells())
                    .put("area", figures.area())
                    .put(
                            "volume",
                            figures.volume().isPresent()
                                    ? Double.valueOf(figures.volume().getAsDouble())
                                    : null)
                    .put("closed", figures.closed())
                    .put("parts", figures.parts())
                    .put("openEdges", figures.openEdges())
                    .put("nonManifoldEdges", figures.nonManifoldEdges())
                    .put("clashingEdges", figures.clashingEdges())
                    .put("collapsedTriangles", figures.collapsedFaces())
                    .put("invertedCells", figures.invertedCells());
        }
    }

    @Command(name = "fill", description = "Fills a closed mesh with cells, and reports how.", sortOptions = false)
    static final class FillCells extends OnFile {
        @Option(
                names = "--cell-size",
                paramLabel = "S",
                description = "In the file's units. Default: a few thousand cells.")
        @Nullable
        Double cellSize;

        @Option(names = "--output", paramLabel = "FILE", description = "Write the cells as .msh, .vtu, .vtk or .mesh.")
        @Nullable
        Path output;

        @Option(names = "--mode", paramLabel = "MODE", description = "follow (the default), cover or surface.")
        String mode = "follow";

        @Option(
                names = "--subdivisions",
                paramLabel = "N",
                description = "Halve the cells at the surface N times, up to 3.")
        int subdivisions;

        @Option(names = "--smoothing", paramLabel = "N", description = "Draw a cover toward the surface in N rounds.")
        int smoothing;

        @Option(names = "--2d", description = "Fill the outline of a flat mesh with triangles.")
        boolean flat;

        @Override
        ObjectNode report() throws IOException {
            CellFormat format = output == null ? CellFormat.MSH : formatOf(output);
            Model model;
            try {
                Fill fill = Fill.FOLLOW.mode(mode()).subdivisions(subdivisions).smoothing(smoothing);
                model = Lattices.model(new SoftShape.Filled(
                        flat ? MeshFiles.read2d(file) : MeshFiles.read(file),
                        cellSize == null ? fill : fill.cellSize(cellSize)));
            } catch (IllegalArgumentException refused) {
                throw new ParameterException(spec.commandLine(), file + ": " + refused.getMessage());
            }
            Lattice lattice = model.lattice();
            if (output != null) {
                Mesh cells =
                        Mesh.of(lattice.dimension(), lattice.positions()).cells(lattice.elements(ElementKind.CELL));
                AtomicFile.write(output, out -> format.write(cells, out));
            }
            MeshReport.Filling filling = model.reports().get(0).filling().orElseThrow();
            return JsonNodeFactory.instance
                    .objectNode()
                    .put("cellSize", filling.cellSize())
                    .put("vertices", lattice.particleCount())
                    .put("cells", filling.cells())
                    .put("volume", filling.volume())
                    .put("enclosedVolume", filling.enclosedVolume())
                    .put("filledParts", filling.filledParts())
                    .put("strayParts", filling.strayParts())
                    .put("seams", filling.seams())
                    .set("repairs", repairs(model.reports().get(0)).put("cappedHoles", filling.cappedHoles()));
        }

        private Fill.Mode mode() {
            for (Fill.Mode each : Fill.Mode.values()) {
                if (each.name().equalsIgnoreCase(mode)) {
                    return each;
                }
            }
            throw new ParameterException(spec.commandLine(), "--mode must be follow, cover or surface, not " + mode);
        }

        private CellFormat formatOf(Path target) throws IOException {
            if (Files.exists(target) && Files.exists(file) && Files.isSameFile(target, file)) {
                throw new ParameterException(
                        spec.commandLine(), "--output: " + target + " is the mesh itself, which would be lost");
            }
            return CellFormat.of(target)
                    .orElseThrow(() -> new ParameterException(
                            spec.commandLine(), "--output: " + target + " must end in .msh, .vtu, .vtk or .mesh"));
        }
    }

    private static ObjectNode repairs(MeshReport report) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("weldedVertices", report.weldedVertices())
                .put("unusedVertices", report.unusedVertices())
                .put("droppedElements", report.droppedElements())
                .put("turnedElements", report.turnedElements());
    }
}
