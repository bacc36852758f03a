package dev.supple.generator;

/** An argument of a generated method. */
record Parameter(Kind kind, String name) {
    static final Parameter SCRATCH = new Parameter(Kind.FLOATS, "scratch");

    enum Kind {
        FLOATS("float[]"),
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

    String declaration() {
        return kind.type + " " + name;
    }
}
