package dev.supple.engine.rigid;

import dev.supple.api.ColliderSpec;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Vec;
import dev.supple.numerics.shape.MassProperties;
import java.util.List;

/** Works out how a body's mass is spread, from its colliders and what its spec overrides. */
final class RigidMass {
    private RigidMass() {}

    /** Returns the mass, as {@code volume}, with its centre and inertia in the body's frame. All are above 0. */
    static MassProperties of(RigidBodySpec spec, List<ColliderState> colliders, int dimension) {
        MassProperties weighed = MassProperties.none(dimension);
        MassProperties filled = weighed;
        for (ColliderState collider : colliders) {
            ColliderSpec part = collider.spec();
            if (!part.sensor()) {
                weighed = weighed.plus(collider.unitMass().times(part.density()));
                filled = filled.plus(collider.unitMass());
            }
        }
        double mass = spec.mass().orElse(weighed.volume() > 0 ? weighed.volume() : 1);
        MassProperties spread = weighed.volume() > 0 ? weighed : filled.volume() > 0 ? filled : unitBall(dimension);
        MassProperties scaled = spread.times(mass / spread.volume());
        Vec center = spec.centerOfMass().orElse(scaled.center());
        return spec.inertia()
                .map(moments -> new MassProperties(mass, center, moments.x(), moments.y(), moments.z(), 0, 0, 0))
                .orElse(new MassProperties(
                        mass, center, scaled.xx(), scaled.yy(), scaled.zz(), scaled.xy(), scaled.xz(), scaled.yz()));
    }

    private static MassProperties unitBall(int dimension) {
        return MassProperties.of(Shape.ball(0.5), dimension);
    }
}
