package dev.supple.collision.pipeline;

import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.CollisionDetector;
import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.RigidCollidable;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.collision.shape.BroadPhase;
import dev.supple.collision.shape.Geometry;
import dev.supple.collision.shape.NarrowPhase;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The detector of both built-in pipelines, which differ only in what they take a soft body's skin to be. */
final class Detector implements CollisionDetector {
    private final int dimension;
    private final boolean particlesOnly;
    private final Worker[] workers;
    private final BroadPhase broadPhase = new BroadPhase();
    private final Solid solid = new Solid();
    private double[] boxes = new double[0];
    private boolean[] moving = new boolean[0];

    /** The scratch space of one thread. */
    private static final class Worker {
        final Encounter encounter = new Encounter();
        final Reach reach = new Reach();
        final VertexContacts vertices = new VertexContacts(encounter);
        final CreaseContacts creases = new CreaseContacts(encounter);
        final Vector3[] scratch = Vector3.array(5);
        final SolidContacts solids;
        final RigidContacts rigids;
        final Containment containment;

        Worker(int dimension) {
            NarrowPhase narrowPhase = new NarrowPhase(dimension);
            solids = new SolidContacts(narrowPhase);
            containment = new Containment(dimension);
            rigids = new RigidContacts(narrowPhase);
        }
    }

    Detector(int dimension, int workerCount, boolean particlesOnly) {
        this.dimension = dimension;
        this.particlesOnly = particlesOnly;
        workers = new Worker[workerCount];
        Arrays.setAll(workers, worker -> new Worker(dimension));
    }

    @Override
    public void findPairs(List<Collidable> collidables, double seconds, PairSink pairs) {
        int count = collidables.size();
        if (boxes.length < 6 * count) {
            boxes = new double[12 * count];
            moving = new boolean[2 * count];
        }
        for (int i = 0; i < count; i++) {
            Collidable collidable = collidables.get(i);
            prepare(collidable);
            moving[i] = collidable.isMoving();
            if (collidable instanceof SoftCollidable soft) {
                sweep(soft, seconds, 6 * i);
            } else {
                sweep((RigidCollidable) collidable, seconds, i);
            }
        }
        int found = broadPhase.find(boxes, moving, count);
        for (int i = 0; i < found; i++) {
            pairs.add(broadPhase.first(i), broadPhase.second(i));
        }
    }

    private void prepare(Collidable collidable) {
        if (collidable.cache() != null) {
            return;
        }
        if (collidable instanceof SoftCollidable soft) {
            soft.setCache(new Skin(soft, new SkinMesh(soft.lattice(), particlesOnly)));
            for (Worker worker : workers) {
                worker.solids.reserve(soft.lattice().particleCount());
            }
        } else {
            collidable.setCache(Geometry.of(((RigidCollidable) collidable).shape(), dimension));
        }
    }

    private void sweep(SoftCollidable body, double seconds, int at) {
        float[] positions = body.positionRange();
        float[] velocities = body.velocityRange();
        double reach = body.radius() + SolidContacts.marginOf(body, seconds);
        for (int axis = 0; axis < 3; axis++) {
            double origin = body.origin(axis);
            boxes[at + axis] = origin + positions[axis] - reach + seconds * Math.min(0, velocities[axis]);
            boxes[at + 3 + axis] = origin + positions[3 + axis] + reach + seconds * Math.max(0, velocities[3 + axis]);
        }
    }

    private void sweep(RigidCollidable collider, double seconds, int index) {
        int at = 6 * index;
        solid.see(collider, 0, 0, 0).bounds(solid.frame, boxes, at);
        double reach = 0.5 * RigidContacts.MARGIN + collider.slack() + seconds * solid.rimSpeed;
        for (int axis = 0; axis < 3; axis++) {
            boxes[at + axis] += seconds * Math.min(0, solid.velocity.get(axis)) - reach;
            boxes[at + 3 + axis] += seconds * Math.max(0, solid.velocity.get(axis)) + reach;
        }
    }

    @Override
    public void findContacts(
            Collidable first,
            Collidable second,
            double minSeconds,
            double maxSeconds,
            ContactList contacts,
            int worker) {
        Worker scratch = workers[worker];
        if (first instanceof RigidCollidable collider) {
            scratch.rigids.find(collider, (RigidCollidable) second, maxSeconds, contacts);
        } else if (second instanceof RigidCollidable collider) {
            scratch.solids.find(skinOf(first), collider, minSeconds, maxSeconds, contacts);
        } else {
            scratch.encounter.begin(skinOf(first), skinOf(second), minSeconds, maxSeconds, contacts);
            findBetween(skinOf(first), skinOf(second), worker, contacts);
        }
        if (first instanceof SoftCollidable soft && (first.isSensor() || second.isSensor())) {
            scratch.containment.complete(soft, second, contacts);
        }
    }

    private static Skin skinOf(Collidable soft) {
        return (Skin) Objects.requireNonNull(soft.cache());
    }

    private void findBetween(Skin one, Skin other, int workerIndex, ContactList contacts) {
        Worker worker = workers[workerIndex];
        Vector3[] scratch = worker.scratch;
        if (one == other && one.isUnfolded(scratch[0], scratch[1], scratch[2], scratch[3], scratch[4])) {
            return;
        }
        Skin first = one.indexedFor(other, worker.encounter, worker.reach, workerIndex);
        Skin second = other.indexedFor(one, worker.encounter, worker.reach, workerIndex);
        worker.vertices.find(first, second, 1, contacts);
        if (first != second) {
            worker.vertices.find(second, first, -1, contacts);
        }
        if (!first.body.isOriented()
                || !second.body.isOriented()
                || (first.body.hasEdgeContacts() && second.body.hasEdgeContacts())) {
            worker.creases.find(first, second, contacts);
        }
    }
}
