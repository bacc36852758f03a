package dev.supple.engine.force;

import dev.supple.api.Field;
import dev.supple.api.FieldSpec;
import dev.supple.api.spi.ImplicitSolver.StaticLoads;
import dev.supple.api.spi.Parallel;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.service.Providers;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.SolveGroup;
import dev.supple.meshing.Fragment;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Asks a world's force fields once a step, and applies their forces and the user's to soft bodies in every substep. */
public final class Forces implements ConstraintSet {
    /** The most substeps that drag may ask for. On anything lighter it is weakened instead, to stay stable. */
    private static final int MOST_SUBSTEPS = 16;

    private final WorldState world;
    private final ArrayList<FieldState> fields = new ArrayList<>();
    private final FieldView[] views;
    private final Vector3[] scratch;
    private final Parallel.Task askFields = this::askFields;
    private int nextId;

    public Forces(WorldState world) {
        this.world = world;
        views = Stream.generate(() -> new FieldView(world))
                .limit(world.parallel.workers())
                .toArray(FieldView[]::new);
        scratch = Vector3.array(views.length);
    }

    /** Adds a field, or throws and changes nothing. */
    public Field add(FieldSpec spec) {
        world.requireIdle();
        FieldState field = new FieldState(world, nextId, spec);
        nextId++;
        field.listed = true;
        fields.add(field);
        world.wakeAll();
        return field;
    }

    void remove(FieldState field) {
        world.requireIdle();
        field.listed = false;
        fields.remove(field);
        world.bodies.forEach(Forces::clear);
        world.wakeAll();
    }

    public List<Field> handles() {
        world.requireOpen();
        return List.copyOf(fields);
    }

    @Override
    public void bind(Providers providers) {
        for (int i = 0; i < fields.size(); i++) {
            fields.get(i).bind(providers);
        }
    }

    @Override
    public void collide(double stepSeconds) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).keepsAwake()) {
                world.wakeAll();
                return;
            }
        }
    }

    @Override
    public void distribute(int groupCount) {
        if (!fields.isEmpty()) {
            world.parallel.run(world.bodies.size(), askFields);
        }
    }

    static void clear(BodyState body) {
        if (body instanceof SoftState soft) {
            soft.forces.clearFields();
        } else if (body instanceof RigidState rigid) {
            rigid.fieldForce.set(0, 0, 0);
        }
    }

    private void askFields(int index, int worker) {
        BodyState body = world.bodies.get(index);
        if (body.group == null) {
            return;
        }
        clear(body);
        FieldView view = views[worker];
        if (body instanceof SoftState soft) {
            view.show(soft);
        } else if (body instanceof RigidState rigid && rigid.substance() == rigid) {
            view.show(rigid);
        } else {
            return;
        }
        for (int i = 0; i < fields.size(); i++) {
            fields.get(i).addForces(view, body);
        }
        view.hide();
    }

    /** Returns the sum of constant forces and those of the fields, for a static solve. Asking it changes nothing. */
    public StaticLoads withFields(SoftState body, double[] constant) {
        FieldView view = new FieldView(world);
        return new StaticLoads() {
            @Override
            public double[] at(double[] displacements) {
                double[] forces = constant.clone();
                view.tryOut(body, displacements, forces);
                fields.forEach(field -> field.addForcesOrThrow(view));
                view.hide();
                return forces;
            }

            @Override
            public boolean isConstant() {
                return fields.isEmpty();
            }
        };
    }

    /** Notes what the fields put on a body that a static solve has moved, since its reactions depend on that. */
    public void keepFieldForces(SoftState body) {
        double[] none = new double[3 * body.slots().length];
        double[] forces = withFields(body, none).at(none);
        body.forces.clearFields();
        for (int at = 0; !fields.isEmpty() && at < forces.length; at += 3) {
            body.forces.addFromField(at / 3, forces[at], forces[at + 1], forces[at + 2]);
        }
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        for (int i = 0; i < group.softBodies.size(); i++) {
            if (group.softBodies.get(i).forces.any()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int requiredSubsteps(SolveGroup group) {
        double rate = 0;
        for (int i = 0; i < group.softBodies.size(); i++) {
            rate = Math.max(rate, group.softBodies.get(i).forces.fastestRate());
        }
        return (int) Math.min(MOST_SUBSTEPS, Math.ceil(rate * group.stepSeconds));
    }

    @Override
    public void warmStart(SolveGroup group) {
        for (int i = 0; i < group.softBodies.size(); i++) {
            group.softBodies.get(i).forces.apply(group.substepSeconds, scratch[group.worker]);
        }
    }

    @Override
    public void bodySplit(Split split) {
        double[] added = split.body.forces.takeAdded();
        Vector3 force = new Vector3();
        for (int piece = 0; added.length > 0 && piece < split.pieces.size(); piece++) {
            Fragment fragment = split.fragments.get(piece);
            for (int particle = 0; particle < fragment.shares.length; particle++) {
                split.pieces
                        .get(piece)
                        .forces
                        .add(
                                particle,
                                force.load(added, fragment.particleSources[particle])
                                        .scale(fragment.shares[particle]));
            }
        }
    }

    @Override
    public void transfer(StateArchive archive) {
        for (int i = 0; i < fields.size(); i++) {
            fields.get(i).listed = false;
        }
        nextId = archive.value(nextId);
        archive.list(fields);
        for (int i = 0; i < fields.size(); i++) {
            fields.get(i).transfer(archive);
        }
    }
}
