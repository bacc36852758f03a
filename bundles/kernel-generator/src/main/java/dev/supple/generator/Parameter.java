package dev.supple.generator;

/** An argument of a generated method. */
record Parameter(Kind kind, String name) {
    static final Parameter SCRATCH = new Parameter(Kind.FLOATS, "scratch");

    enum Kind {
        FLOATS("float[]"),
        ARRAYS("float[][]"),
        /** One of the arrays of an {@link #ARRAYS}, named like {@code stress$2}, which the facade unpacks. */
        MEMBER("float[]"),
        INTS("int[]"),
        SCALAR("float"),
        INDEX("int"),
        FLAG("boolean"),
        DIMENSION("int");

        private final String type;

        Kind(String type) {
            this.type = type;
        }
    }

    /** How the facade spells this in a call. */
    String argument() {
        return kind == Kind.MEMBER ? name.replace('$', '[') + "]" : name;
    }

    String declaration() {
        return kind.type + " " + name;
    }
}
