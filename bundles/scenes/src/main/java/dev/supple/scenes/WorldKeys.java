package dev.supple.scenes;

import dev.supple.api.ContactSettings;
import dev.supple.api.Settings;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.time.Duration;

/** The keys that set up a world as a whole. An action can change them while it runs. */
final class WorldKeys {
    static final Keys<Settings> SETTINGS = new Keys<Settings>()
            .key("substeps", Node::integer, Settings::substeps)
            .key("iterations", Node::integer, Settings::iterations)
            .key("sleepSpeed", Node::number, Settings::sleepSpeed)
            .key("sleepDelay", Node::number, Settings::sleepDelay)
            .key(
                    "providerTimeout",
                    node -> Duration.ofMillis((long) (1000 * node.notNegative())),
                    Settings::providerTimeout);

    static final Keys<ContactSettings> CONTACTS = new Keys<ContactSettings>()
            .key("pipeline", Node::text, ContactSettings::pipeline)
            .key("contactStiffening", Node::number, ContactSettings::contactStiffening)
            .key("maxExtraSubsteps", Node::integer, ContactSettings::maxExtraSubsteps)
            .key("resweepStrain", Node::number, ContactSettings::resweepStrain)
            .key("recoveryPace", Node::number, ContactSettings::recoveryPace);

    static final Keys<World> KEYS = new Keys<World>()
            .setter("gravity", WorldKeys::gravity, World::setGravity)
            .setter("settings", node -> node, (world, node) -> world.setSettings(SETTINGS.read(node, world.settings())))
            .setter(
                    "contacts",
                    node -> node,
                    (world, node) -> world.contacts()
                            .setSettings(CONTACTS.read(node, world.contacts().settings())))
            .setter("recovery", node -> node, WorldKeys::recovery);

    private WorldKeys() {}

    static Vec gravity(Node node) {
        node.require(node.isList() && node.items().size() / 2 == 1, "[x, y, z], or [x, y] for a 2D scene");
        return node.vec();
    }

    private static void recovery(World world, Node switches) {
        for (String mechanism : switches.keys()) {
            Node on = switches.get(mechanism);
            on.perform(() -> world.recovery().setEnabled(mechanism, on.bool()));
        }
    }

    /** Reads the keys without a world, so that a mistake in them shows before they are due. */
    static void rehearse(Node change) {
        change.find("gravity").ifPresent(WorldKeys::gravity);
        change.find("settings").ifPresent(node -> SETTINGS.read(node, Settings.DEFAULT));
        change.find("contacts").ifPresent(node -> CONTACTS.read(node, ContactSettings.DEFAULT));
        change.find("recovery")
                .ifPresent(node ->
                        node.keys().forEach(mechanism -> node.get(mechanism).bool()));
    }
}
