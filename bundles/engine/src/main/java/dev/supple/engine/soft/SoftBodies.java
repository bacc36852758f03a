package dev.supple.engine.soft;

import dev.supple.api.Lattice;
import dev.supple.api.SoftBodySpec;
import dev.supple.engine.skin.SkinState;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.Lattices;
import dev.supple.meshing.Model;
import org.jspecify.annotations.Nullable;

/** Makes soft bodies from users' specs. */
public final class SoftBodies {
    private SoftBodies() {}

    /** Adds a body to a world; if the spec is at fault, it throws with the body's name and changes nothing. */
    public static SoftState add(WorldState world, SoftBodySpec spec) {
        SoftDefinition definition;
        Model model;

        try {
            world.requireDimension("its shape", spec.shape().dimension());
            world.requireDimension("its velocity", spec.velocity().dimension());
            model = Lattices.model(spec.shape());
            for (int particle : spec.pinnedParticles()) {
                SoftState.requireIndex("pinned particle", particle, model.vertexCount());
            }
            Lattice lattice = model.lattice();
            SoftBodySpec pinned = spec.pinned(model.particles(spec.pinnedParticles()));
            definition = new SoftDefinition(
                    world,
                    MaterialMap.resolve(world, pinned, lattice, lattice::position),
                    lattice,
                    Regions.NONE,
                    Heritage.of(spec, lattice));
        } catch (IllegalArgumentException fault) {
            throw blame(spec.name().orElse(null), fault);
        }
        SoftState body = new SoftState(world, definition);
        body.model = model.hasMeshes() ? model : null;
        for (int skin = 0; skin < model.skins().size(); skin++) {
            body.skins.add(new SkinState(body, model, skin));
        }
        world.packs.requestPlacement();
        world.add(body);
        return body;
    }

    static IllegalArgumentException blame(@Nullable String name, IllegalArgumentException fault) {
        return new IllegalArgumentException(
                (name == null ? "soft body" : "soft body '" + name + "'") + ": " + fault.getMessage(), fault);
    }
}
