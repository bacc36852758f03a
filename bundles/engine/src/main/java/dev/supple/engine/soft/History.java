package dev.supple.engine.soft;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.engine.layout.PackLayout;
import dev.supple.engine.state.StateArchive;
import dev.supple.numerics.sparse.Gather;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The named arrays that a pack keeps for its solvers. */
final class History {
    /** One array: floats by slot or by element of a kind, or doubles by body. */
    static final class Channel {
        final String name;
        final @Nullable ElementKind kind;
        final boolean byBody;
        final float[] floats;
        final double[] doubles;
        boolean requested;

        Channel(String name, @Nullable ElementKind kind, boolean byBody, float[] floats, double[] doubles) {
            this.name = name;
            this.kind = kind;
            this.byBody = byBody;
            this.floats = floats;
            this.doubles = doubles;
        }
    }

    /** An order that does not depend on which solver asked first, or on where a body has been. */
    private static final Comparator<Channel> ORDER = Comparator.<Channel, String>comparing(channel -> channel.name)
            .thenComparing(channel -> channel.byBody)
            .thenComparing(channel -> channel.kind, Comparator.nullsFirst(Comparator.naturalOrder()));

    private final ArrayList<Channel> channels = new ArrayList<>();
    private final PackLayout layout;
    private final int lanes;

    /** Names the set of arrays, and never names another. */
    private long edition;

    private long editions;

    History(PackLayout layout) {
        this.layout = layout;
        lanes = layout.shared ? LANES : 1;
    }

    /** Returns the array by element of a kind, or with none by slot. */
    float[] floats(String name, @Nullable ElementKind kind) {
        Channel channel = find(name, kind, false);
        if (channel == null) {
            int length = kind == null ? layout.slotCount : layout.elements(kind).count;
            channel = add(new Channel(name, kind, false, new float[length], new double[0]));
        }
        channel.requested = true;
        return channel.floats;
    }

    double[] byBody(String name, int length) {
        Channel channel = find(name, null, true);
        if (channel == null || channel.doubles.length != lanes * length) {
            double[] values = new double[lanes * length];
            channels.remove(channel);
            channel = add(new Channel(name, null, true, new float[0], values));
        }
        channel.requested = true;
        return channel.doubles;
    }

    private @Nullable Channel find(String name, @Nullable ElementKind kind, boolean byBody) {
        for (int i = 0; i < channels.size(); i++) {
            Channel channel = channels.get(i);
            if (channel.name.equals(name) && Objects.equals(channel.kind, kind) && channel.byBody == byBody) {
                return channel;
            }
        }
        return null;
    }

    private Channel add(Channel channel) {
        channels.add(channel);
        channels.sort(ORDER);
        edition = ++editions;
        return channel;
    }

    void forgetRequests() {
        channels.forEach(channel -> channel.requested = false);
    }

    void dropUnrequested() {
        if (channels.removeIf(channel -> !channel.requested)) {
            edition = ++editions;
        }
    }

    /** Returns a copy of the history of the body in a lane, in the user's numbering. */
    List<Channel> extract(int lane) {
        List<Channel> extracted = new ArrayList<>();
        for (Channel channel : channels) {
            int[] places = channel.byBody ? new int[0] : placesOf(channel.kind);
            float[] floats = new float[places.length];
            for (int i = 0; i < places.length; i++) {
                floats[i] = channel.floats[places[i] + lane];
            }
            double[] doubles = new double[channel.doubles.length / lanes];
            System.arraycopy(channel.doubles, lane * doubles.length, doubles, 0, doubles.length);
            extracted.add(new Channel(channel.name, channel.kind, channel.byBody, floats, doubles));
        }
        return extracted;
    }

    /**
     * Takes over the history of the body in a lane of another pack, for a piece of it that is alone in this one.
     *
     * @param origins for a kind, or with none for particles, where each of the piece's stood in the other pack
     */
    void inherit(History old, int lane, Function<@Nullable ElementKind, int[]> origins) {
        for (Channel channel : old.channels) {
            if (channel.byBody) {
                int length = channel.doubles.length / old.lanes;
                System.arraycopy(channel.doubles, lane * length, byBody(channel.name, length), 0, length);
            } else {
                Gather.move(
                        channel.floats,
                        origins.apply(channel.kind),
                        floats(channel.name, channel.kind),
                        placesOf(channel.kind));
            }
        }
    }

    /** Gives a lane the extracted history, and zeros for the rest. */
    void insert(int lane, List<Channel> extracted) {
        for (Channel channel : channels) {
            for (int i = lane; i < channel.floats.length; i += lanes) {
                channel.floats[i] = 0;
            }
            int length = channel.doubles.length / lanes;
            Arrays.fill(channel.doubles, lane * length, (lane + 1) * length, 0);
        }
        for (Channel carried : extracted) {
            if (carried.byBody) {
                Channel present = find(carried.name, null, true);
                int length = present == null ? carried.doubles.length : present.doubles.length / lanes;
                System.arraycopy(
                        carried.doubles,
                        0,
                        byBody(carried.name, length),
                        lane * length,
                        Math.min(length, carried.doubles.length));
            } else {
                float[] floats = floats(carried.name, carried.kind);
                int[] places = placesOf(carried.kind);
                for (int i = 0; i < Math.min(places.length, carried.floats.length); i++) {
                    floats[places[i] + lane] = carried.floats[i];
                }
            }
        }
    }

    private int[] placesOf(@Nullable ElementKind kind) {
        return kind == null ? layout.slotOf : layout.elements(kind).indexOf;
    }

    /** What a snapshot file says of a channel; {@code perBody} is −1 for one of floats. */
    private record Label(String name, @Nullable ElementKind kind, int perBody) {}

    /** Transfers the history of the body in a lane, in the user's numbering. */
    void transfer(int lane, StateArchive archive) {
        List<Label> labels = channels.stream()
                .map(channel ->
                        new Label(channel.name, channel.kind, channel.byBody ? channel.doubles.length / lanes : -1))
                .toList();
        for (Label label : archive.reference(labels)) {
            if (label.perBody < 0) {
                PortableParticles.transfer(floats(label.name, label.kind), placesOf(label.kind), lane, archive);
            } else {
                double[] values = byBody(label.name, label.perBody);
                for (int i = lane * label.perBody; i < (lane + 1) * label.perBody; i++) {
                    values[i] = archive.value(values[i]);
                }
            }
        }
    }

    /** Returns whether the arrays are still the same objects, as they are unless a snapshot brought others back. */
    boolean transfer(StateArchive archive) {
        long before = edition;
        edition = archive.stamp(edition);
        archive.list(channels);
        for (int i = 0; i < channels.size(); i++) {
            Channel channel = channels.get(i);
            archive.array(channel.floats, channel.floats.length);
            archive.array(channel.doubles, channel.doubles.length);
        }
        return edition == before;
    }
}
