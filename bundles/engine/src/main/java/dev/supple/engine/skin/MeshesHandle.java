package dev.supple.engine.skin;

import dev.supple.api.MeshReport;
import dev.supple.api.Region;
import dev.supple.api.Skin;
import dev.supple.api.SkinSpec;
import dev.supple.api.SoftMeshes;
import dev.supple.api.Vec;
import dev.supple.engine.soft.SoftState;
import dev.supple.meshing.BoundSkin;
import dev.supple.meshing.Model;
import dev.supple.meshing.Skins;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** The user's view of a soft body's meshes. */
public final class MeshesHandle implements SoftMeshes {
    private final SoftState body;

    public MeshesHandle(SoftState body) {
        this.body = body;
    }

    @Override
    public int vertexCount() {
        return model().vertexCount();
    }

    @Override
    public Vec restPosition(int vertex) {
        return model().position(vertex);
    }

    @Override
    public OptionalInt particleOf(int vertex) {
        int particle = model().particleOrNone(vertex);
        return particle < 0 ? OptionalInt.empty() : OptionalInt.of(particle);
    }

    @Override
    public int[] nearestVertices() {
        return model().nearestVertices();
    }

    @Override
    public Region vertices(int... vertices) {
        return Region.of(model().particles(vertices));
    }

    @Override
    public Set<String> groupNames() {
        return model().groupNames();
    }

    @Override
    public Region group(String name) {
        return Region.of(model().group(name));
    }

    @Override
    public List<MeshReport> reports() {
        return model().reports();
    }

    @Override
    public List<Skin> skins() {
        body.requireLive();
        return body.skins.stream()
                .filter(SkinState::isCarried)
                .map(Skin.class::cast)
                .toList();
    }

    @Override
    public Skin addSkin(SkinSpec spec) {
        body.requireLive();
        body.world.requireDimension("the skin", spec.mesh().dimension());
        BoundSkin bound = Skins.bind(body.lattice(), spec);
        body.beginChange();
        SkinState skin = new SkinState(body, new Model.SkinSource(spec, lattice -> bound));
        body.skins.add(skin);
        body.world.disturb(body);
        return skin;
    }

    private Model model() {
        body.requireLive();
        return body.model();
    }
}
