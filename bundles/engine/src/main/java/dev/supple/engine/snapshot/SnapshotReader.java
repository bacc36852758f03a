package dev.supple.engine.snapshot;

import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Overwrites a world's state from bytes. It allocates no more than the bytes can fill, and throws at any that do not fit. */
final class SnapshotReader extends StateArchive {
    private static final Tag[] TAGS = Tag.values();

    private final WorldState world;
    private final ByteBuffer in;
    private final List<Object> completed = new ArrayList<>();
    private final Map<Class<?>, ValueType> types = new HashMap<>();
    private final Map<List<Object>, Deque<Entity>> reusable = new HashMap<>();
    private int depth;

    /** Takes the entities that the world has now, whose handles should go on working. */
    SnapshotReader(WorldState world, ByteBuffer in, List<Entity> present) {
        this.world = world;
        this.in = in;
        for (Entity entity : present) {
            alike(entity.blueprint()).add(entity);
        }
    }

    private Deque<Entity> alike(Entity.Blueprint blueprint) {
        Object identity = blueprint.identity();
        return identity == null
                ? new ArrayDeque<>()
                : reusable.computeIfAbsent(List.of(blueprint.getClass(), identity), key -> new ArrayDeque<>());
    }

    @Override
    public boolean isRestoring() {
        return true;
    }

    @Override
    public boolean isPortable() {
        return true;
    }

    @Override
    public long value(long value) {
        return in.getLong();
    }

    @Override
    public long stamp(long stamp) {
        return stamp;
    }

    /** Reads a count of things of at least so many bytes each. */
    private int count(int width) {
        int count = in.getInt();
        if (count < 0 || (long) count * width > in.remaining()) {
            throw new IllegalArgumentException(
                    "it counts " + count + " items where " + in.remaining() + " bytes are left");
        }
        return count;
    }

    private ByteBuffer block(int width) {
        int bytes = count(width) * width;
        ByteBuffer block = in.slice(in.position(), bytes);
        in.position(in.position() + bytes);
        return block;
    }

    private ByteBuffer block(int width, int length) {
        ByteBuffer block = block(width);
        if (block.remaining() / width != length) {
            throw new IllegalArgumentException(
                    "it has " + block.remaining() / width + " numbers where " + length + " belong");
        }
        return block;
    }

    @Override
    public float[] array(float[] values, int length) {
        ByteBuffer block = block(Float.BYTES, length);
        float[] live = values.length < length ? new float[length] : values;
        block.asFloatBuffer().get(live, 0, length);
        return live;
    }

    @Override
    public double[] array(double[] values, int length) {
        ByteBuffer block = block(Double.BYTES, length);
        double[] live = values.length < length ? new double[length] : values;
        block.asDoubleBuffer().get(live, 0, length);
        return live;
    }

    @Override
    public int[] array(int[] values, int length) {
        ByteBuffer block = block(Integer.BYTES, length);
        int[] live = values.length < length ? new int[length] : values;
        block.asIntBuffer().get(live, 0, length);
        return live;
    }

    @Override
    public long[] array(long[] values, int length) {
        ByteBuffer block = block(Long.BYTES, length);
        long[] live = values.length < length ? new long[length] : values;
        block.asLongBuffer().get(live, 0, length);
        return live;
    }

    @Override
    @SuppressWarnings({"NonApiType", "unchecked"}) // The reader asks for what the writer gave.
    public <T> void list(ArrayList<T> list) {
        List<T> members = (List<T>) members();
        list.clear();
        list.addAll(members);
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"})
    public <T extends @Nullable Object> T reference(T reference) {
        return (T) read();
    }

    private List<@Nullable Object> members() {
        List<@Nullable Object> members = new ArrayList<>();
        for (int left = count(1); left > 0; left--) {
            members.add(read());
        }
        return members;
    }

    @SuppressWarnings("unchecked")
    private <K> Map<K, @Nullable Object> entries() {
        List<@Nullable Object> keys = members();
        List<@Nullable Object> values = members();
        Map<K, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            map.put((K) Objects.requireNonNull(keys.get(i)), values.get(i));
        }
        return map;
    }

    private <T> T read(Class<T> type) {
        return type.cast(Objects.requireNonNull(read()));
    }

    private @Nullable Object read() {
        Tag tag = TAGS[in.get()];
        return switch (tag) {
            case NULL -> null;
            case EARLIER -> completed.get(in.getInt());
            case BOOLEAN -> value(false);
            case INT -> value(0);
            case LONG -> value(0L);
            case FLOAT -> value(0f);
            case DOUBLE -> value(0.0);
            default -> readNested(tag);
        };
    }

    private @Nullable Object readNested(Tag tag) {
        if (++depth > SnapshotFile.MAX_DEPTH) {
            throw new IllegalArgumentException("its objects nest more than " + SnapshotFile.MAX_DEPTH + " deep");
        }
        Object object = tag == Tag.PREFACED ? readPrefaced() : complete(tag);
        depth--;
        return object;
    }

    private @Nullable Object readPrefaced() {
        members();
        return read();
    }

    private Object complete(Tag tag) {
        try {
            completed.add(readObject(tag));
        } catch (ReflectiveOperationException misfit) {
            Throwable cause = Objects.requireNonNullElse(misfit.getCause(), misfit);
            throw new IllegalArgumentException(
                    cause == misfit ? "this version does not know " + misfit.getMessage() : cause.getMessage(), misfit);
        }
        return completed.get(completed.size() - 1);
    }

    private int nextLength() {
        return in.getInt(in.position());
    }

    private Object readObject(Tag tag) throws ReflectiveOperationException {
        return switch (tag) {
            case STRING -> block(Character.BYTES).asCharBuffer().toString();
            case DURATION -> Duration.ofNanos(in.getLong());
            case OPTIONAL -> Optional.ofNullable(read());
            case OPTIONAL_INT -> read() instanceof Integer number ? OptionalInt.of(number) : OptionalInt.empty();
            case OPTIONAL_DOUBLE ->
                read() instanceof Double number ? OptionalDouble.of(number) : OptionalDouble.empty();
            case BOOLEANS -> booleans(block(1));
            case INTS -> array(new int[0], nextLength());
            case LONGS -> array(new long[0], nextLength());
            case FLOATS -> array(new float[0], nextLength());
            case DOUBLES -> array(new double[0], nextLength());
            case ARRAY -> objects(ValueType.named(read(String.class)));
            case LIST -> Collections.unmodifiableList(members());
            case SET -> Collections.unmodifiableSet(new LinkedHashSet<>(members()));
            case MAP -> Collections.unmodifiableMap(entries());
            case SORTED_MAP -> Collections.unmodifiableSortedMap(new TreeMap<>(entries()));
            case ENUM -> constant(ValueType.named(read(String.class)), read(String.class));
            case VALUE ->
                types.computeIfAbsent(ValueType.named(read(String.class)), ValueType::new)
                        .assemble(entries());
            case HANDLE -> read(BodyState.class).handle();
            default -> entity(read(Entity.Blueprint.class));
        };
    }

    private static boolean[] booleans(ByteBuffer block) {
        boolean[] values = new boolean[block.remaining()];
        for (int i = 0; i < values.length; i++) {
            values[i] = block.get() != 0;
        }
        return values;
    }

    private Object objects(Class<?> component) {
        return members().toArray((Object[]) Array.newInstance(component, 0));
    }

    private static Object constant(Class<?> type, String name) throws NoSuchFieldException {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> ((Enum<?>) constant).name().equals(name))
                .findFirst()
                .orElseThrow(() -> new NoSuchFieldException(type.getSimpleName() + "." + name));
    }

    private Entity entity(Entity.Blueprint blueprint) {
        Entity present = alike(blueprint).poll();
        return present != null ? present : blueprint.build(world);
    }
}
