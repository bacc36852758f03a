package dev.supple.engine.frame;

import dev.supple.api.Cluster;
import dev.supple.api.Clusters;
import dev.supple.api.Region;
import dev.supple.api.RigidBodySpec;
import dev.supple.engine.soft.RegionPicker;
import dev.supple.engine.soft.SoftState;
import java.util.List;

/** The clusters of one soft body, as its user sees them. */
public final class ClustersHandle implements Clusters {
    private final SoftState soft;
    private final SoftFrames frames;

    public ClustersHandle(SoftState soft) {
        this.soft = soft;
        frames = soft.world.frames;
    }

    @Override
    public Cluster root() {
        soft.requireLive();
        return frames.root(soft).cluster;
    }

    @Override
    public Cluster add(Region region) {
        return add(RigidBodySpec.dynamic(), region);
    }

    @Override
    public Cluster add(String name, Region region) {
        return add(RigidBodySpec.dynamic().name(name), region);
    }

    private Cluster add(RigidBodySpec spec, Region region) {
        soft.requireLive();
        soft.world.requireIdle();
        return frames.add(Membership.of(soft, RegionPicker.pickSome(soft, region)), spec, false).cluster;
    }

    @Override
    public List<Cluster> all() {
        soft.requireLive();
        return frames.of(soft).stream()
                .filter(frame -> !frame.root)
                .<Cluster>map(frame -> frame.cluster)
                .toList();
    }
}
