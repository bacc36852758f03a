package dev.supple.engine.snapshot;

import dev.supple.api.SoftShape;
import dev.supple.engine.state.BodyHandle;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.PortableSink;
import dev.supple.meshing.ShapeTree;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Turns state into bytes. {@link SnapshotReader} is its mirror. */
final class SnapshotWriter extends PortableSink {
    private static final int LONGEST_NESTED_CHAIN = 8;

    /** The entities met, in order. */
    final List<Entity> entities = new ArrayList<>();

    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    private final Map<String, String> strings = new HashMap<>();
    private final Map<Class<?>, ValueType> types = new HashMap<>();
    private ByteBuffer out = ByteBuffer.allocate(1 << 12);
    private int depth;

    ByteBuffer bytes() {
        return out.slice(0, out.position());
    }

    private ByteBuffer room(long bytes) {
        long needed = out.position() + bytes;
        if (needed > SnapshotFile.MAX_BYTES) {
            throw new IllegalStateException(
                    "the world needs over " + SnapshotFile.MAX_BYTES + " bytes, the most that a snapshot file holds");
        }
        if (needed > out.capacity()) {
            out = ByteBuffer.allocate((int) Math.min(SnapshotFile.MAX_BYTES, needed + needed / 2))
                    .put(out.flip());
        }
        return out;
    }

    /** Writes a count, and returns the space for so many numbers. */
    private ByteBuffer block(int length, int width) {
        ByteBuffer block =
                room(Integer.BYTES + (long) length * width).putInt(length).slice();
        out.position(out.position() + length * width);
        return block;
    }

    @Override
    public long value(long value) {
        room(Long.BYTES).putLong(value);
        return value;
    }

    @Override
    public float[] array(float[] values, int length) {
        block(length, Float.BYTES).asFloatBuffer().put(values, 0, length);
        return values;
    }

    @Override
    public double[] array(double[] values, int length) {
        block(length, Double.BYTES).asDoubleBuffer().put(values, 0, length);
        return values;
    }

    @Override
    public int[] array(int[] values, int length) {
        block(length, Integer.BYTES).asIntBuffer().put(values, 0, length);
        return values;
    }

    @Override
    public long[] array(long[] values, int length) {
        block(length, Long.BYTES).asLongBuffer().put(values, 0, length);
        return values;
    }

    @Override
    @SuppressWarnings("NonApiType")
    public <T> void list(ArrayList<T> list) {
        members(list);
    }

    private void members(Collection<?> members) {
        room(Integer.BYTES).putInt(members.size());
        members.forEach(this::write);
    }

    @Override
    public <T extends @Nullable Object> T reference(T reference) {
        write(reference);
        return reference;
    }

    @SuppressWarnings("EnumOrdinal")
    private SnapshotWriter tag(Tag tag) {
        room(1).put((byte) tag.ordinal());
        return this;
    }

    private void write(@Nullable Object given) {
        Object object = given instanceof String text ? strings.computeIfAbsent(text, same -> same) : given;
        if (object == null) {
            tag(Tag.NULL);
        } else if (object instanceof Boolean flag) {
            tag(Tag.BOOLEAN).value(flag.booleanValue());
        } else if (object instanceof Integer number) {
            tag(Tag.INT).value(number.intValue());
        } else if (object instanceof Long number) {
            tag(Tag.LONG).value(number.longValue());
        } else if (object instanceof Float number) {
            tag(Tag.FLOAT).value(number.floatValue());
        } else if (object instanceof Double number) {
            tag(Tag.DOUBLE).value(number.doubleValue());
        } else if (numbers.containsKey(object)) {
            tag(Tag.EARLIER).room(Integer.BYTES).putInt(numbers.get(object));
        } else {
            writeNested(object);
        }
    }

    private void writeNested(Object object) {
        if (++depth > SnapshotFile.MAX_DEPTH) {
            throw new IllegalStateException(
                    "a body's shape nests more than " + SnapshotFile.MAX_DEPTH
                            + " deep, the most that a snapshot file holds; append each part to the whole, not the whole to a part");
        }
        List<SoftShape> chain = object instanceof SoftShape shape ? unwrittenInside(shape) : List.of();
        if (chain.size() > LONGEST_NESTED_CHAIN) {
            tag(Tag.PREFACED).members(chain);
            write(object);
        } else {
            if (!writeArray(object) && !writeContainer(object)) {
                writeSingle(object);
            }
            numbers.put(object, numbers.size());
        }
        depth--;
    }

    /** Returns the shapes that a shape grew from, earliest first. A garment has one for each piece, seam and move. */
    private List<SoftShape> unwrittenInside(SoftShape shape) {
        List<SoftShape> chain = new ArrayList<>();
        List<SoftShape> parts = ShapeTree.parts(shape);
        while (!parts.isEmpty() && !numbers.containsKey(parts.get(0))) {
            chain.add(parts.get(0));
            parts = ShapeTree.parts(parts.get(0));
        }
        Collections.reverse(chain);
        return chain;
    }

    private boolean writeArray(Object object) {
        if (object instanceof boolean[] values) {
            ByteBuffer block = tag(Tag.BOOLEANS).block(values.length, 1);
            for (boolean value : values) {
                block.put((byte) (value ? 1 : 0));
            }
        } else if (object instanceof int[] values) {
            tag(Tag.INTS).array(values, values.length);
        } else if (object instanceof long[] values) {
            tag(Tag.LONGS).array(values, values.length);
        } else if (object instanceof float[] values) {
            tag(Tag.FLOATS).array(values, values.length);
        } else if (object instanceof double[] values) {
            tag(Tag.DOUBLES).array(values, values.length);
        } else if (object instanceof Object[] values) {
            tag(Tag.ARRAY).write(values.getClass().getComponentType().getName());
            members(Arrays.asList(values));
        }
        return object.getClass().isArray();
    }

    private boolean writeContainer(Object object) {
        if (object instanceof Collection<?> members) {
            tag(members instanceof Set ? Tag.SET : Tag.LIST).members(members);
        } else if (object instanceof Map<?, ?> map) {
            tag(map instanceof SortedMap ? Tag.SORTED_MAP : Tag.MAP).entries(map);
        } else if (object instanceof Optional<?> optional) {
            tag(Tag.OPTIONAL).write(optional.orElse(null));
        } else if (object instanceof OptionalInt optional) {
            tag(Tag.OPTIONAL_INT).write(optional.isPresent() ? optional.getAsInt() : null);
        } else if (object instanceof OptionalDouble optional) {
            tag(Tag.OPTIONAL_DOUBLE).write(optional.isPresent() ? optional.getAsDouble() : null);
        } else {
            return false;
        }
        return true;
    }

    private void entries(Map<?, ?> map) {
        members(map.keySet());
        members(map.values());
    }

    private void writeSingle(Object object) {
        if (object instanceof String text) {
            tag(Tag.STRING).block(text.length(), Character.BYTES).asCharBuffer().put(text);
        } else if (object instanceof Duration duration) {
            tag(Tag.DURATION).value(duration.toNanos());
        } else if (object instanceof Enum<?> constant) {
            tag(Tag.ENUM).write(constant.getDeclaringClass().getName());
            write(constant.name());
        } else if (object instanceof BodyHandle<?> handle) {
            tag(Tag.HANDLE).write(handle.state);
        } else if (object instanceof Entity entity) {
            tag(Tag.ENTITY).write(entity.blueprint());
            entities.add(entity);
        } else {
            tag(Tag.VALUE).write(object.getClass().getName());
            try {
                entries(types.computeIfAbsent(object.getClass(), ValueType::new).takeApart(object));
            } catch (ReflectiveOperationException denied) {
                throw new LinkageError("the engine cannot read the fields of " + object.getClass(), denied);
            }
        }
    }
}
