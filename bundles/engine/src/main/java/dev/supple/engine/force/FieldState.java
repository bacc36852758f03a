package dev.supple.engine.force;

import dev.supple.api.Field;
import dev.supple.api.FieldSpec;
import dev.supple.api.StaleHandleException;
import dev.supple.api.spi.ForceField;
import dev.supple.api.spi.ServiceKind;
import dev.supple.engine.service.Providers;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One force field of a world, and the user's handle to it. */
final class FieldState implements Field, Entity {
    boolean listed;

    /** What the service in use made of the spec; null while there is none. */
    private ForceField.@Nullable Source source;

    private final WorldState world;
    private final int id;
    private FieldSpec spec;
    private @Nullable ForceField service;
    private boolean steady;

    FieldState(WorldState world, int id, FieldSpec spec) {
        this.id = id;
        this.world = world;
        this.spec = checked(world, spec);
    }

    private static FieldSpec checked(WorldState world, FieldSpec spec) {
        world.providers.registry.requireKnown(ServiceKind.FORCE_FIELD, spec.service());
        spec.vectors().forEach((name, vector) -> world.requireDimension("the field's " + name, vector.dimension()));
        ForceField found = world.providers.registry.find(ForceField.class, spec.service());
        if (found != null) {
            found.configure(spec, world.dimension);
        }
        return spec;
    }

    void bind(Providers providers) {
        ForceField found = providers.require(ForceField.class, spec.service());
        if (found != service) {
            service = found;
            source = found == null ? null : configured(found);
        }
    }

    /** A provider that arrives later may refuse the spec; the field then exerts nothing. */
    private ForceField.@Nullable Source configured(ForceField provider) {
        try {
            steady = provider.isSteady();
            return provider.configure(spec, world.dimension);
        } catch (RuntimeException | Error thrown) {
            world.faults.report("a force field", provider, thrown, List.of());
            return null;
        }
    }

    void addForces(FieldView view, BodyState body) {
        try {
            if (source != null && !body.stricken) {
                source.addForces(view);
            }
        } catch (RuntimeException | Error thrown) {
            world.faults.report("a force field", Objects.requireNonNull(service), thrown, List.of(body));
            Forces.clear(body);
        }
    }

    /** Between steps there is a caller to tell, so whatever the field throws is passed on. */
    void addForcesOrThrow(FieldView view) {
        if (source != null) {
            source.addForces(view);
        }
    }

    boolean keepsAwake() {
        return source != null && !steady;
    }

    private void replace(FieldSpec changed) {
        if (!changed.equals(spec)) {
            spec = changed;
            service = null;
            source = null;
        }
    }

    void transfer(StateArchive archive) {
        listed = true;
        replace(archive.reference(spec));
    }

    @Override
    public boolean exists() {
        return listed && world.isOpen();
    }

    @Override
    public FieldSpec spec() {
        requireLive();
        return spec;
    }

    @Override
    public void setSpec(FieldSpec changed) {
        if (!changed.equals(spec())) {
            world.requireIdle();
            replace(checked(world, changed));
            world.wakeAll();
        }
    }

    @Override
    public boolean isProvided() {
        return world.providers.registry.find(ForceField.class, spec().service()) != null;
    }

    @Override
    public void remove() {
        requireLive();
        world.forces.remove(this);
    }

    private void requireLive() {
        if (!exists()) {
            throw new StaleHandleException(this + " is no longer in its world");
        }
    }

    @Override
    public String toString() {
        return "force field '" + spec.service() + "'";
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(id, spec);
    }

    private record Saved(int id, FieldSpec spec) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new FieldState(world, id, spec);
        }

        @Override
        public Object identity() {
            return id;
        }
    }
}
