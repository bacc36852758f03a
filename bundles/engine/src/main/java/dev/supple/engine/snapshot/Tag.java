package dev.supple.engine.snapshot;

/** The byte before each object of a snapshot. The order is part of the format, so new tags go last. */
enum Tag {
    NULL,
    /** An object that came before, by the order in which objects were completed. */
    EARLIER,
    BOOLEAN,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    DURATION,
    OPTIONAL,
    OPTIONAL_INT,
    OPTIONAL_DOUBLE,
    BOOLEANS,
    INTS,
    LONGS,
    FLOATS,
    DOUBLES,
    /** An array of objects: the name of its component type, then its members. */
    ARRAY,
    LIST,
    SET,
    MAP,
    SORTED_MAP,
    ENUM,
    /** A record or one of the API's immutable classes: its class, then its fields by name. */
    VALUE,
    /** An engine object, by its blueprint. */
    ENTITY,
    /** The handle of the body that follows. */
    HANDLE,
    /** A list of objects that lie deep inside the next one, innermost first, so that a long chain does not nest. */
    PREFACED
}
