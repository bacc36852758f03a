package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.SoftLoads;
import dev.supple.api.Tensor;
import dev.supple.api.Vec;
import org.jspecify.annotations.Nullable;

/** The loads in a soft body as its user sees them. Strains come from the positions, and forces from the solvers. */
final class LoadsHandle implements SoftLoads {
    private final SoftState body;
    private final int dimension;

    LoadsHandle(SoftState body) {
        this.body = body;
        dimension = body.world.dimension;
    }

    /** Returns the solvers' loads, or null for a body that has not stepped or has no solver. */
    private @Nullable LoadSheet sheet() {
        body.requireLive();
        body.world.requireIdle();
        Binding binding = body.pack == null ? null : body.pack.bindingBetweenSteps();
        return binding == null ? null : binding.loads();
    }

    private int requireElement(ElementKind kind, int element) {
        body.requireLive();
        SoftState.requireIndex(kind.toString(), element, body.lattice().count(kind));
        return element;
    }

    private int requireRoom(ElementKind kind, double[] target) {
        body.requireLive();
        int count = body.lattice().count(kind);
        if (target.length < count) {
            throw new IllegalArgumentException("body '" + body.name + "' needs room for " + count
                    + " numbers, but there is room for " + target.length);
        }
        return count;
    }

    private double read(float[] values, ElementKind kind, int element) {
        int index = body.pack().layout.elements(kind).indexOf(element, body.lane);
        return index < 0 ? 0 : values[index];
    }

    private double stress(@Nullable LoadSheet sheet, int cell, int component) {
        return sheet == null ? 0 : read(sheet.stress(component), ElementKind.CELL, cell);
    }

    private double force(@Nullable LoadSheet sheet, ElementKind kind, int element) {
        if (kind == ElementKind.CELL) {
            return (stress(sheet, element, 0)
                            + stress(sheet, element, 1)
                            + (dimension == 3 ? stress(sheet, element, 2) : 0))
                    / dimension;
        }
        return sheet == null ? 0 : read(sheet.force(kind), kind, element);
    }

    @Override
    public double force(ElementKind kind, int element) {
        return force(sheet(), kind, requireElement(kind, element));
    }

    @Override
    public void copyForces(ElementKind kind, double[] target) {
        LoadSheet sheet = sheet();
        for (int element = requireRoom(kind, target) - 1; element >= 0; element--) {
            target[element] = force(sheet, kind, element);
        }
    }

    @Override
    public double strain(ElementKind kind, int element) {
        double atRest = body.restGeometry().measure(kind, requireElement(kind, element));
        double change = body.geometry().measure(kind, element) - atRest;
        if (kind == ElementKind.DIHEDRAL) {
            return Math.IEEEremainder(change, 2 * Math.PI);
        }
        return atRest == 0 ? 0 : change / atRest;
    }

    @Override
    public void copyStrains(ElementKind kind, double[] target) {
        for (int element = requireRoom(kind, target) - 1; element >= 0; element--) {
            target[element] = strain(kind, element);
        }
    }

    @Override
    public Tensor stress(int cell) {
        LoadSheet sheet = sheet();
        requireElement(ElementKind.CELL, cell);
        return new Tensor(
                stress(sheet, cell, 0),
                stress(sheet, cell, 1),
                stress(sheet, cell, 2),
                stress(sheet, cell, 3),
                stress(sheet, cell, 4),
                stress(sheet, cell, 5));
    }

    @Override
    public Tensor strainTensor(int cell) {
        double[] restInverse = new double[9];
        body.restGeometry()
                .inverseEdges(
                        body.restGeometry().measure(ElementKind.CELL, requireElement(ElementKind.CELL, cell)),
                        restInverse,
                        0);
        double[] deformation = new double[9];
        body.geometry().measure(ElementKind.CELL, cell);
        body.geometry().deformation(restInverse, 0, deformation);
        return Stretch.strainOf(deformation, dimension);
    }

    @Override
    public void copyVonMises(double[] target) {
        LoadSheet sheet = sheet();
        for (int cell = requireRoom(ElementKind.CELL, target) - 1; cell >= 0; cell--) {
            target[cell] = Tensor.vonMises(
                    stress(sheet, cell, 0),
                    stress(sheet, cell, 1),
                    stress(sheet, cell, 2),
                    stress(sheet, cell, 3),
                    stress(sheet, cell, 4),
                    stress(sheet, cell, 5));
        }
    }

    @Override
    public Vec reaction(int particle) {
        LoadSheet sheet = sheet();
        if (!body.pins.isFixed(body.requireParticle(particle))) {
            return Vec.zero(dimension);
        }
        Vec outside = body.world
                .gravity
                .times(body.mass(particle) * body.spec().gravityScale())
                .plus(body.forces.on(particle));
        if (sheet == null) {
            return outside.times(-1);
        }
        int local = body.slots[particle] - body.pack().firstSlot();
        Vec pull = Vec.in(
                dimension, sheet.particleForce(0)[local], sheet.particleForce(1)[local], sheet.particleForce(2)[local]);
        return outside.plus(pull).times(-1);
    }

    @Override
    public Vec totalReaction() {
        body.requireLive();
        Vec total = Vec.zero(dimension);
        for (int particle = 0; particle < body.slots.length; particle++) {
            total = body.pins.isFixed(particle) ? total.plus(reaction(particle)) : total;
        }
        return total;
    }

    @Override
    public Vec reactionTorque(Vec about) {
        body.requireLive();
        body.world.requireDimension("the point", about.dimension());
        Vec total = Vec.zero(3);
        for (int particle = 0; particle < body.slots.length; particle++) {
            if (body.pins.isFixed(particle)) {
                total = total.plus(body.position(particle).minus(about).cross(reaction(particle)));
            }
        }
        return total;
    }

    @Override
    public double elasticEnergy() {
        LoadSheet sheet = sheet();
        return sheet == null ? 0 : sheet.energy()[body.lane];
    }
}
