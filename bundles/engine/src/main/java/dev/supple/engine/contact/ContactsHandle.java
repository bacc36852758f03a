package dev.supple.engine.contact;

import dev.supple.api.Body;
import dev.supple.api.Contact;
import dev.supple.api.ContactEvent;
import dev.supple.api.ContactFilter;
import dev.supple.api.ContactSettings;
import dev.supple.api.Contacts;
import dev.supple.api.Vec;
import dev.supple.api.spi.ServiceKind;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.WorldState;
import dev.supple.numerics.shape.Vector3;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The contacts of a world, as its user sees them. */
final class ContactsHandle implements Contacts {
    private final WorldState world;
    private final ContactSet set;
    private final Pairs pairs;
    private final ContactLog log;

    ContactsHandle(WorldState world, ContactSet set, Pairs pairs, ContactLog log) {
        this.world = world;
        this.set = set;
        this.pairs = pairs;
        this.log = log;
    }

    @Override
    public ContactSettings settings() {
        return set.settings;
    }

    @Override
    public void setSettings(ContactSettings settings) {
        world.requireIdle();
        if (!settings.pipeline().equals(set.settings.pipeline())) {
            world.providers.registry.requireKnown(ServiceKind.COLLISION_PIPELINE, settings.pipeline());
        }
        if (!settings.equals(set.settings)) {
            set.settings = settings;
            pairs.all.forEach(pair -> pair.points.leeway = 0);
            world.wakeAll();
        }
    }

    @Override
    public boolean isHeld() {
        world.requireOpen();
        return world.halted;
    }

    @Override
    public void setFilter(@Nullable ContactFilter filter) {
        world.requireIdle();
        pairs.filter = filter;
        world.wakeAll();
    }

    private Stream<Pair> touching() {
        world.requireIdle();
        return pairs.all.stream().filter(pair -> pair.touching && pair.first.isPresent() && pair.second.isPresent());
    }

    @Override
    public List<Contact> all() {
        return touching().map(log::describe).toList();
    }

    @Override
    public List<Contact> of(Body body) {
        BodyState state = world.stateOf(body);
        return touching()
                .filter(pair -> pair.first.body == state || pair.second.body == state)
                .map(pair -> pair.first.body == state
                        ? log.describe(pair)
                        : log.describe(pair).reversed())
                .toList();
    }

    @Override
    public Vec force(Body on, Body from) {
        BodyState pushed = world.stateOf(on);
        BodyState pusher = world.stateOf(from);
        Vector3 sum = new Vector3();
        touching().forEach(pair -> {
            if (pair.first.body == pushed && pair.second.body == pusher) {
                sum.add(pair.force);
            }
            if (pair.first.body == pusher && pair.second.body == pushed) {
                sum.sub(pair.force);
            }
        });
        return sum.toVec(world.dimension);
    }

    @Override
    public List<ContactEvent> events() {
        world.requireIdle();
        return log.events();
    }

    @Override
    public void addListener(Consumer<ContactEvent> listener) {
        log.listeners.add(Objects.requireNonNull(listener, "listener"));
    }

    @Override
    public void removeListener(Consumer<ContactEvent> listener) {
        log.listeners.remove(listener);
    }
}
