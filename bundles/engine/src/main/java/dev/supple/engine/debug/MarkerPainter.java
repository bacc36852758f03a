package dev.supple.engine.debug;

import dev.supple.api.Attachment;
import dev.supple.api.Body;
import dev.supple.api.Bounds;
import dev.supple.api.Contact;
import dev.supple.api.ContactPoint;
import dev.supple.api.DebugRenderer;
import dev.supple.api.Joint;
import dev.supple.api.MaterialPoint;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodyType;
import dev.supple.api.SoftBody;
import dev.supple.api.Tangle;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;

/** Draws the places where something holds, touches or is amiss. */
final class MarkerPainter {
    private final DebugRenderer renderer;
    private final double size;

    MarkerPainter(DebugRenderer renderer) {
        this.renderer = renderer;
        size = renderer.markerSize();
    }

    void particles(SoftBody body) {
        for (int particle = 0; particle < body.particleCount(); particle++) {
            renderer.point(body.position(particle), body.velocity(particle).length());
        }
    }

    void pins(SoftBody body) {
        for (int particle = 0; particle < body.particleCount(); particle++) {
            if (body.particles().isPinned(particle)) {
                renderer.point(
                        body.position(particle), body.loads().reaction(particle).length());
            }
        }
    }

    void attachments(SoftBody body) {
        for (Attachment attachment : body.attachments().all()) {
            if (attachment.body().equals(body)) {
                double force = attachment.force().length();
                for (MaterialPoint point : attachment.points()) {
                    anchor(point.positionIn(body), attachment.other(), force);
                }
            }
        }
    }

    void skinnedPositions(SoftBody body) {
        body.skeleton().ifPresent(skeleton -> {
            for (int particle = 0; particle < body.particleCount(); particle++) {
                Vec target = skeleton.skinnedPosition(particle);
                double distance = target.distanceTo(body.position(particle));
                renderer.point(target, distance);
                renderer.line(target, body.position(particle), distance);
            }
        });
    }

    void joint(Joint joint) {
        double force = joint.force().length();
        Vec first = joint.firstFrame().position();
        Vec second = joint.secondFrame().position();
        anchor(first, joint.first(), force);
        anchor(second, joint.second(), force);
        renderer.line(first, second, force);
    }

    private void anchor(Vec point, Body holder, double force) {
        renderer.point(point, force);
        if (holder instanceof RigidBody rigid && moves(rigid)) {
            renderer.line(point, rigid.centerOfMass(), force);
        }
    }

    void frames(World world) {
        world.rigidBodies().stream().filter(MarkerPainter::moves).forEach(body -> axes(body.pose()));
        world.joints().forEach(joint -> axes(joint.firstFrame()));
    }

    private void axes(Pose pose) {
        for (int axis = 0; axis < pose.dimension(); axis++) {
            renderer.line(pose.position(), pose.apply(along(axis, size, pose.dimension())), axis);
        }
    }

    void contact(Contact contact) {
        for (ContactPoint point : contact.points()) {
            double force = point.force().length();
            renderer.point(point.position(), force);
            renderer.line(point.position(), point.position().plus(point.normal().times(size)), force);
        }
    }

    void tangle(Tangle tangle) {
        tangled(tangle.first(), tangle.firstParticles());
        tangled(tangle.second(), tangle.secondParticles());
    }

    private void tangled(Body body, List<Integer> particles) {
        if (body instanceof SoftBody soft) {
            particles.forEach(particle -> renderer.point(soft.position(particle), 0));
        }
    }

    void sleepers(World world) {
        world.softBodies().stream().filter(Body::isAsleep).forEach(body -> box(body.bounds()));
        world.rigidBodies().stream()
                .filter(body -> body.type() == RigidBodyType.DYNAMIC && body.isAsleep())
                .forEach(body -> cross(body.centerOfMass()));
    }

    private void box(Bounds bounds) {
        int dimension = bounds.min().dimension();
        for (int corner = 0; corner < 1 << dimension; corner++) {
            for (int axis = 0; axis < dimension; axis++) {
                if ((corner & (1 << axis)) == 0) {
                    renderer.line(corner(bounds, corner), corner(bounds, corner | (1 << axis)), 0);
                }
            }
        }
    }

    private void cross(Vec centre) {
        for (int axis = 0; axis < centre.dimension(); axis++) {
            Vec arm = along(axis, size / 2, centre.dimension());
            renderer.line(centre.minus(arm), centre.plus(arm), 0);
        }
    }

    /** Each bit of {@code corner} picks the greater end of one axis. */
    private static Vec corner(Bounds bounds, int corner) {
        return Vec.in(
                bounds.min().dimension(),
                ((corner & 1) == 0 ? bounds.min() : bounds.max()).x(),
                ((corner & 2) == 0 ? bounds.min() : bounds.max()).y(),
                ((corner & 4) == 0 ? bounds.min() : bounds.max()).z());
    }

    private static Vec along(int axis, double length, int dimension) {
        return Vec.in(dimension, axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0);
    }

    private static boolean moves(RigidBody body) {
        return body.type() != RigidBodyType.FIXED;
    }
}
