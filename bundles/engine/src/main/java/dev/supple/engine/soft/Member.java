package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.Pose;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Flexure;
import dev.supple.api.spi.MaterialLaw;
import dev.supple.api.spi.ShapeGroup;
import dev.supple.engine.layout.PackLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A body as its solvers see it. */
final class Member implements BatchBody {
    final SoftDefinition definition;

    /** The inverse mass of each particle, 0 where it is pinned; sleep does not change it. */
    final double[] freeInverseMasses;

    /** The inverse mass of each particle, pinned or not. */
    final double[] inverseMasses;

    private final SoftState body;
    private final PackLayout layout;
    private final int lane;
    private double restVolume;
    private Spring volumeSpring = new Spring(Double.POSITIVE_INFINITY, 0);

    Member(SoftState body, PackLayout layout) {
        this.body = body;
        this.layout = layout;
        definition = body.definition;
        lane = body.lane;
        inverseMasses = Arrays.stream(definition.masses).map(mass -> 1 / mass).toArray();
        freeInverseMasses = new double[inverseMasses.length];
        Arrays.setAll(freeInverseMasses, particle -> body.pins.isFixed(particle) ? 0 : inverseMasses[particle]);
        if (definition.key.features().contains(Feature.ENCLOSED_VOLUME)) {
            measureEnclosedVolume();
        }
    }

    private void measureEnclosedVolume() {
        ElementGeometry geometry = ElementGeometry.atRest(restShape());
        restVolume = geometry.enclosedVolume();
        double[] gradient = new double[3 * inverseMasses.length];
        geometry.volumeGradient(gradient);
        double free = 0;
        double all = 0;
        for (int i = 0; i < gradient.length; i++) {
            free += freeInverseMasses[i / 3] * gradient[i] * gradient[i];
            all += inverseMasses[i / 3] * gradient[i] * gradient[i];
        }
        volumeSpring = Spring.of(definition.material.volumeSoftness(), free > 0 ? free : all, Math.abs(restVolume));
    }

    @Override
    public String name() {
        return body.name;
    }

    @Override
    public int lane() {
        return lane;
    }

    @Override
    public Lattice lattice() {
        return definition.lattice;
    }

    @Override
    public Lattice restShape() {
        return definition.restShape();
    }

    @Override
    public SoftBodySpec spec() {
        return definition.spec;
    }

    @Override
    public Material material() {
        return definition.material;
    }

    @Override
    public Optional<MaterialLaw> materialLaw() {
        return Optional.ofNullable(body.pack().law);
    }

    @Override
    public int localSlot(int particle) {
        return layout.slotOf[particle] + lane;
    }

    @Override
    public double inverseMass(int particle) {
        return freeInverseMasses[particle];
    }

    @Override
    public boolean isAsleep() {
        return body.isAsleep();
    }

    @Override
    public int elementIndex(ElementKind kind, int element) {
        return layout.elements(kind).indexOf(element, lane);
    }

    @Override
    public double origin(int axis) {
        return body.origin[axis];
    }

    @Override
    public double targetVolume() {
        return restVolume * definition.spec.volumeFactor();
    }

    @Override
    public double volumeCompliance() {
        return volumeSpring.compliance();
    }

    @Override
    public double volumeDampingTime() {
        return volumeSpring.dampingTime();
    }

    @Override
    public List<ShapeGroup> shapeGroups() {
        List<ShapeGroup> groups = new ArrayList<>();
        if (definition.isShapeMatched()) {
            groups.add(new WholeBody());
        }
        groups.addAll(definition.regions.shapeGroups());
        return groups;
    }

    @Override
    public List<Flexure> flexures() {
        return definition.key.features().contains(Feature.FLEXURE) ? Flexures.of(definition) : List.of();
    }

    private final class WholeBody implements ShapeGroup {
        @Override
        public int id() {
            return -1;
        }

        @Override
        public int[] particles() {
            return IntStream.range(0, inverseMasses.length).toArray();
        }

        @Override
        public Softness softness() {
            return definition.material.shapeMatchingSoftness();
        }

        @Override
        public @Nullable Pose target() {
            return null;
        }
    }
}
