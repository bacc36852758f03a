package dev.supple.viewer;

import dev.supple.api.Body;
import dev.supple.api.Lattice;
import dev.supple.api.QueryFilter;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodyType;
import dev.supple.api.SoftBody;
import dev.supple.api.TearEvent;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A body that the user holds by one point, which each step brings nearer to the pointer. */
abstract class Drag {
    /** The rate at which the gap to the pointer closes, in 1/s. */
    private static final double RATE = 15;

    /** A page that is closed in mid-drag says nothing, so a drag ends when its page has been silent for this long. */
    private static final long SILENCE_NANOS = 3_000_000_000L;

    private Vec target;
    private long heardAt = System.nanoTime();

    private Drag(Vec start) {
        target = start;
    }

    static Drag of(World world, Message message) {
        long id = message.counter("body");
        Body body = Stream.<Body>concat(world.softBodies().stream(), world.rigidBodies().stream())
                .filter(candidate -> candidate.id() == id)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no body " + id));
        return body instanceof SoftBody soft
                ? new OfParticle(world, soft, message.integer("particle", 0, soft.particleCount() - 1))
                : new OfRigidBody((RigidBody) body, message.point("point", world.dimension()));
    }

    final void aim(Vec target) {
        this.target = target;
        keepAlive();
    }

    final void keepAlive() {
        heardAt = System.nanoTime();
    }

    /** Prepares the next step, and returns false if the body or the page has gone. */
    final boolean pull(double seconds) {
        if (!isIntact() || System.nanoTime() - heardAt > SILENCE_NANOS) {
            return false;
        }
        move(target.minus(point()).times(-StrictMath.expm1(-RATE * seconds)), seconds);
        return true;
    }

    abstract boolean isIntact();

    abstract Vec point();

    abstract void move(Vec distance, double seconds);

    void release() {}

    /** The particles in the grip are pinned while they are held. One that was pinned before stays where it is left. */
    private static final class OfParticle extends Drag {
        private static final QueryFilter SCENERY = QueryFilter.DEFAULT.only(
                body -> body instanceof RigidBody rigid && rigid.type() == RigidBodyType.FIXED);

        /** One particle would pull a spike out of a solid, so the grip also takes this share of it, up to a limit. */
        private static final double GRIP_SHARE = 0.08;

        private static final int LARGEST_GRIP = 12;

        private final World world;
        private final Consumer<TearEvent> tearListener = this::follow;
        private final boolean wasPinned;
        private SoftBody soft;
        private Lattice lattice;
        private int particle;
        private int[] grip;

        OfParticle(World world, SoftBody soft, int particle) {
            super(soft.position(particle));
            this.world = world;
            this.soft = soft;
            this.particle = particle;
            wasPinned = soft.particles().isPinned(particle);
            grip = IntStream.concat(IntStream.of(particle), wasPinned ? IntStream.empty() : neighbours())
                    .toArray();
            lattice = soft.lattice();
            world.addTearListener(tearListener);
        }

        /** A tear renumbers particles and copies their pins. The grip goes on with one copy of the particle taken. */
        private void follow(TearEvent tear) {
            if (!tear.body().equals(soft)) {
                return;
            }
            for (int held : wasPinned ? new int[0] : grip) {
                tear.destinations(held).forEach(copy -> copy.body().particles().release(copy.particle()));
            }
            tear.destinations(particle).stream().findFirst().ifPresent(copy -> {
                soft = copy.body();
                lattice = soft.lattice();
                particle = copy.particle();
                grip = new int[] {particle};
            });
        }

        @Override
        boolean isIntact() {
            return soft.exists() && soft.lattice().equals(lattice);
        }

        private IntStream neighbours() {
            if (soft.restVolume() == 0) {
                return IntStream.empty();
            }
            Lattice rest = soft.lattice();
            return IntStream.range(0, soft.particleCount())
                    .filter(other -> other != particle && !soft.particles().isPinned(other))
                    .boxed()
                    .sorted(Comparator.comparingDouble(
                            other -> rest.position(other).distanceTo(rest.position(particle))))
                    .limit(Math.min(LARGEST_GRIP, (int) (GRIP_SHARE * soft.particleCount())))
                    .mapToInt(Integer::intValue);
        }

        @Override
        Vec point() {
            return soft.position(particle);
        }

        @Override
        void move(Vec distance, double seconds) {
            Vec allowed = distance;
            for (int held : grip) {
                allowed = slide(soft.position(held), allowed);
            }
            for (int held : grip) {
                soft.particles().setKinematicTarget(held, soft.position(held).plus(allowed));
            }
        }

        /** No contact stops a pinned particle, so its way is bent along fixed bodies here. */
        private Vec slide(Vec start, Vec way) {
            if (way.length() == 0) {
                return way;
            }
            double radius = soft.spec().particleRadius().orElseThrow();
            return world.queries()
                    .with(SCENERY)
                    .castRay(start, way, way.length() + radius)
                    .filter(hit -> hit.distance() > 0)
                    .map(hit -> {
                        double clearance = start.plus(way).minus(hit.point()).dot(hit.normal());
                        return way.plus(hit.normal().times(Math.max(0, radius - clearance)));
                    })
                    .orElse(way);
        }

        @Override
        void release() {
            world.removeTearListener(tearListener);
            if (isIntact() && wasPinned) {
                soft.particles().pin(grip);
            } else if (isIntact()) {
                soft.particles().release(grip);
            }
        }
    }

    /** A dynamic body is pulled by impulses, so that it swings from the point and contacts still stop it. */
    private static final class OfRigidBody extends Drag {
        /** The rate at which a held body's spin dies away, in 1/s. */
        private static final double SPIN_DAMPING = 6;

        private final RigidBody rigid;
        private final Vec local;

        OfRigidBody(RigidBody rigid, Vec local) {
            super(rigid.pose().apply(local));
            this.rigid = rigid;
            this.local = local;
        }

        @Override
        boolean isIntact() {
            return rigid.exists();
        }

        @Override
        Vec point() {
            return rigid.pose().apply(local);
        }

        @Override
        void move(Vec distance, double seconds) {
            switch (rigid.type()) {
                case FIXED -> rigid.setPosition(rigid.position().plus(distance));
                case KINEMATIC -> rigid.setKinematicTarget(rigid.position().plus(distance));
                case SOFT_FRAME -> accelerate(distance.times(1 / seconds));
                case DYNAMIC -> {
                    rigid.setAngularVelocity(rigid.angularVelocity().times(StrictMath.exp(-SPIN_DAMPING * seconds)));
                    accelerate(distance.times(1 / seconds));
                }
            }
        }

        /** Gives the point a velocity, by the mass that the body has there in the direction of the change. */
        private void accelerate(Vec velocity) {
            Vec change = velocity.minus(rigid.velocityAt(point()));
            if (change.length() == 0 || rigid.mass() == 0) {
                return;
            }
            Vec arm = point().minus(rigid.centerOfMass()).cross(change.normalized());
            double inertia = arm.length() > 0 ? rigid.inertiaAbout(arm) : 0;
            double inverseMass = 1 / rigid.mass() + (inertia > 0 ? arm.dot(arm) / inertia : 0);
            rigid.applyImpulse(change.times(1 / inverseMass), point());
        }
    }
}
