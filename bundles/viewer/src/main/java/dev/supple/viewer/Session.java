package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.ServiceInfo;
import dev.supple.api.World;
import dev.supple.scenes.SceneException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The worlds on show, and the answers to the pages that watch them. All but the mailbox belongs to the stepping thread. */
final class Session {
    /** How much time the stepping thread has for pages. */
    enum Pace {
        /** It is wanted for the next step, so frames get a small share. */
        BUSY,
        /** It is paused, or waits for the next step to be due. */
        IDLE
    }

    /** What a page can ask for. It refuses by a {@link SceneException} or an {@link IllegalArgumentException}. */
    interface Command {
        void obey(Message message) throws SceneException;
    }

    private final Mailbox mailbox = new Mailbox();
    private final Map<String, Command> commands = new HashMap<>();
    private final Consumer<ObjectNode> heading;
    private final Budget frameBudget = new Budget(0.03, 500_000_000);
    private final Budget energyBudget = new Budget(0.01, 2_000_000_000);
    private List<Pane> panes = List.of();
    private boolean seen;
    private long framesSent;
    private long stepsSeen;
    private long servicesSeen;

    /** Counters start from the clock, so that a page left open from an earlier run on this port holds none of them. */
    private long revision = 1000 * System.currentTimeMillis();

    private long structure = revision;
    private long run = revision;

    /** {@code heading} writes the title, and whatever else its owner knows, into each frame. */
    Session(Consumer<ObjectNode> heading) {
        this.heading = heading;
        onEachPane("grab", Pane::grab);
        onEachPane("pull", Pane::pull);
        on("release", message -> release());
        WorldControls.COMMANDS.forEach(
                (type, change) -> onEachPane(type, (pane, message) -> change.accept(pane.world(), message)));
        BodyControls.COMMANDS.forEach(
                (type, change) -> onEachPane(type, (pane, message) -> change.accept(pane.world(), message)));
    }

    Mailbox mailbox() {
        return mailbox;
    }

    void on(String type, Command command) {
        commands.put(type, command);
    }

    private void onEachPane(String type, BiConsumer<Pane, Message> command) {
        on(type, message -> panes.forEach(pane -> command.accept(pane, message)));
    }

    void show(List<World> worlds) {
        panes = worlds.stream().map(Pane::new).toList();
        run++;
        changed();
    }

    /** Has the pages sent a new frame, although there was no step. */
    void changed() {
        revision++;
    }

    /** Returns whether a page has drawn its first frame. */
    boolean hasBeenSeen() {
        return seen;
    }

    void beforeStep(double seconds) {
        for (int i = 0; i < panes.size(); i++) {
            panes.get(i).beforeStep(seconds);
        }
    }

    boolean isDragging() {
        return panes.stream().anyMatch(Pane::isDragging);
    }

    void release() {
        panes.forEach(Pane::release);
    }

    /** Obeys the commands that wait, and hands out frames. With no page asking, it does and allocates nothing. */
    void serve(Pace pace) {
        if (!mailbox.commands.isEmpty()) {
            mailbox.commands.answer(message -> true, this::obey);
        }
        if (mailbox.frames.isEmpty()) {
            return;
        }
        World world = panes.get(0).world();
        if (world.stepCount() != stepsSeen || world.services().revision() != servicesSeen) {
            stepsSeen = world.stepCount();
            servicesSeen = world.services().revision();
            changed();
        }
        mailbox.frames.answer(
                request -> (!seen || request.isReady(revision)) && (pace == Pace.IDLE || frameBudget.isDue()),
                request -> frameFor(request, pace));
    }

    private Frame frameFor(FrameRequest request, Pace pace) {
        // The first picture does not wait for the plots.
        if (framesSent++ > 0 && (pace == Pace.IDLE || energyBudget.isDue())) {
            energyBudget.spend(() -> panes.forEach(Pane::measureEnergy));
        }
        Frame frame = new Frame();
        frameBudget.spend(() -> capture(request, frame));
        return frame;
    }

    private String obey(Message message) {
        changed();
        try {
            Command command = commands.get(message.text("type"));
            if (command == null) {
                return "there is no command '" + message.text("type") + "'";
            }
            command.obey(message);
            return "";
        } catch (SceneException | IllegalArgumentException refusal) {
            return String.valueOf(refusal.getMessage());
        }
    }

    private void capture(FrameRequest request, Frame frame) {
        seen |= request.structure() == structure;
        for (Pane pane : panes) {
            structure += pane.refreshBodies() ? 1 : 0;
        }
        World world = panes.get(0).world();
        ObjectNode header = frame.header()
                .put("revision", revision)
                .put("structure", structure)
                .put("run", run)
                .put("dimension", world.dimension());
        heading.accept(header);
        WorldControls.describe(world, header.putObject("world"));
        BodyControls.describe(world, request.body(), header);
        ArrayNode services = header.putArray("services");
        for (ServiceInfo service : world.services().list()) {
            services.addObject()
                    .put("kind", service.kind().toString())
                    .put("name", service.name())
                    .put("version", service.version())
                    .put("bundle", service.bundle());
        }
        ArrayNode states = header.putArray("panes");
        panes.forEach(pane -> pane.capture(request, request.structure() != structure, frame, states.addObject()));
    }
}
