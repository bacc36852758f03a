package dev.supple.meshfiles;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The binary forms of a number, with the names that PLY and VTK files have for them. */
enum NumberType {
    INT8(1, "char", "signed_char"),
    UINT8(1, "uchar", "unsigned_char"),
    INT16(2, "short"),
    UINT16(2, "ushort", "unsigned_short"),
    INT32(4, "int", "vtkidtype"),
    UINT32(4, "uint", "unsigned_int"),
    INT64(8, "long"),
    UINT64(8, "unsigned_long"),
    FLOAT32(4, "float"),
    FLOAT64(8, "double");

    final int bytes;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> otherNames;

    NumberType(int bytes, String... otherNames) {
        this.bytes = bytes;
        this.otherNames = List.of(otherNames);
    }

    static Optional<NumberType> named(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replace("vtktype", "");
        return Arrays.stream(values())
                .filter(type -> type.name().equalsIgnoreCase(plain) || type.otherNames.contains(plain))
                .findFirst();
    }

    double read(ByteBuffer data, int at) {
        return switch (this) {
            case INT8 -> data.get(at);
            case UINT8 -> Byte.toUnsignedInt(data.get(at));
            case INT16 -> data.getShort(at);
            case UINT16 -> Short.toUnsignedInt(data.getShort(at));
            case INT32 -> data.getInt(at);
            case UINT32 -> (double) Integer.toUnsignedLong(data.getInt(at));
            case INT64, UINT64 -> (double) data.getLong(at);
            case FLOAT32 -> data.getFloat(at);
            case FLOAT64 -> data.getDouble(at);
        };
    }
}
