package dev.supple.engine.snapshot;

import dev.supple.api.World;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes one of Supple's records, or of the API's immutable classes, apart into named fields and puts it together again. A
 * field that an older snapshot lacks keeps its default, so specs can grow within one format.
 */
final class ValueType {
    private static final String OWN_PREFIX = "dev.supple.";

    private final Class<?> type;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    ValueType(Class<?> type) {
        boolean apiValue = type.getPackageName().equals(World.class.getPackageName())
                && Modifier.isFinal(type.getModifiers())
                && type.getSuperclass() == Object.class;
        if (!type.getName().startsWith(OWN_PREFIX) || !(type.isRecord() || apiValue)) {
            throw new IllegalArgumentException(type.getName() + " cannot be part of a snapshot");
        }
        this.type = type;
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                fields.put(field.getName(), field);
            }
        }
    }

    /** Finds one of Supple's own classes, or an array type, without initialising it. A snapshot can name no others. */
    static Class<?> named(String name) throws ClassNotFoundException {
        if (!name.startsWith(OWN_PREFIX) && !name.matches("\\[+[IJFDZ]") && !name.equals(String.class.getName())) {
            throw new ClassNotFoundException(name);
        }
        return Class.forName(name, false, ValueType.class.getClassLoader());
    }

    Map<String, @Nullable Object> takeApart(Object value) throws ReflectiveOperationException {
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        for (Field field : fields.values()) {
            parts.put(field.getName(), field.get(value));
        }
        return parts;
    }

    /** A record goes through its constructor's checks. A class is made by its simplest constructor, and then filled in. */
    Object assemble(Map<String, @Nullable Object> parts) throws ReflectiveOperationException {
        for (String name : parts.keySet()) {
            if (!fields.containsKey(name)) {
                throw new NoSuchFieldException(type.getSimpleName() + "." + name);
            }
        }
        Constructor<?> constructor = type.isRecord()
                ? type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                        .map(part -> part.getType())
                        .toArray(Class<?>[]::new))
                : Arrays.stream(type.getDeclaredConstructors())
                        .filter(candidate ->
                                !List.of(candidate.getParameterTypes()).contains(type))
                        .min(Comparator.comparingInt(Constructor::getParameterCount))
                        .orElseThrow();
        constructor.setAccessible(true);
        Object value = constructor.newInstance(arguments(constructor, parts));
        for (Field field : fields.values()) {
            if (!type.isRecord() && parts.containsKey(field.getName())) {
                field.set(value, fitted(field, parts));
            }
        }
        return value;
    }

    /** Gives each parameter the first unused field of its type. */
    private @Nullable Object[] arguments(Constructor<?> constructor, Map<String, @Nullable Object> parts) {
        List<Field> unused = new ArrayList<>(fields.values());
        Class<?>[] parameters = constructor.getParameterTypes();
        @Nullable Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            Class<?> parameter = parameters[i];
            Field field = unused.stream()
                    .filter(candidate -> candidate.getType() == parameter)
                    .findFirst()
                    .orElseThrow();
            unused.remove(field);
            arguments[i] = fitted(field, parts);
        }
        return arguments;
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The key type of an EnumMap is known only at run time.
    private static @Nullable Object fitted(Field field, Map<String, @Nullable Object> parts) {
        Object part = parts.get(field.getName());
        if (part == null) {
            return Array.get(Array.newInstance(field.getType(), 1), 0);
        }
        if (field.getType() == EnumMap.class) {
            EnumMap map = new EnumMap((Class) ((ParameterizedType) field.getGenericType()).getActualTypeArguments()[0]);
            map.putAll((Map) part);
            return map;
        }
        return part;
    }
}
