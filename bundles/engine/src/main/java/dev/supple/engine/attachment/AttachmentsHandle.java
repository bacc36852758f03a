package dev.supple.engine.attachment;

import dev.supple.api.Attachment;
import dev.supple.api.Attachments;
import dev.supple.api.Body;
import dev.supple.api.MaterialPoint;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.soft.RegionPicker;
import dev.supple.engine.soft.SoftState;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The attachments of one soft body, as its user sees them. */
public final class AttachmentsHandle implements Attachments {
    private final SoftState soft;

    public AttachmentsHandle(SoftState soft) {
        this.soft = soft;
    }

    @Override
    public Attachment attach(MaterialPoint point, RigidBody body) {
        soft.requireLive();
        return attach(Stream.of(new TiedPoint(soft, point)), body);
    }

    @Override
    public Attachment attach(Region region, RigidBody body) {
        return attach(points(region), body);
    }

    private Attachment attach(Stream<TiedPoint> points, RigidBody body) {
        RigidState rigid = (RigidState) soft.world.stateOf(body);
        rigid.catchUp();
        List<Tie> ties = points.map(point -> new Tie(point, rigid)).toList();
        if (ties.stream().anyMatch(tie -> tie.own.involves(soft, particle -> rigid.standsFor(soft, particle)))) {
            throw new IllegalArgumentException(
                    "particles of '" + soft.name + "' cannot be tied to '" + rigid.name
                            + "', a frame that follows those same particles; to stiffen them, turn on a cluster's shape matching");
        }
        return soft.world.attachments.add(soft, rigid, ties);
    }

    @Override
    public Attachment attach(MaterialPoint point, SoftBody other, MaterialPoint otherPoint) {
        soft.requireLive();
        SoftState partner = (SoftState) soft.world.stateOf(other);
        return soft.world.attachments.add(
                soft, partner, List.of(new Tie(new TiedPoint(soft, point), new TiedPoint(partner, otherPoint))));
    }

    @Override
    public Attachment attach(Region region, SoftBody other) {
        Stream<TiedPoint> points = points(region);
        SoftState partner = (SoftState) soft.world.stateOf(other);
        if (partner == soft) {
            throw new IllegalArgumentException(
                    "a region of " + other + " is nearest to itself; to tie it to itself, name both points");
        }
        Embedding embedding = new Embedding(partner);
        List<Tie> ties = points.map(own ->
                        new Tie(own, new TiedPoint(partner, embedding.of(soft.position(own.particles[0])))))
                .toList();
        return soft.world.attachments.add(soft, partner, ties);
    }

    private Stream<TiedPoint> points(Region region) {
        soft.requireLive();
        return Arrays.stream(RegionPicker.pickSome(soft, region))
                .mapToObj(particle -> new TiedPoint(soft, MaterialPoint.particle(particle)));
    }

    @Override
    public void detach(int particle) {
        soft.beginChange();
        soft.requireParticle(particle);
        soft.world.attachments.detach(soft, tied -> tied == particle);
    }

    @Override
    public int detachFrom(Body other) {
        soft.beginChange();
        soft.world.stateOf(other);
        List<Attachment> between = all().stream()
                .filter(each -> (each.body().equals(soft.handle()) ? each.other() : each.body()).equals(other))
                .toList();
        between.forEach(Attachment::detach);
        return between.size();
    }

    @Override
    public List<Attachment> all() {
        soft.requireLive();
        return List.copyOf(soft.world.attachments.of(soft));
    }
}
