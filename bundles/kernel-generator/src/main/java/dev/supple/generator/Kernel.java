package dev.supple.generator;

import dev.supple.generator.Node.Operation;
import dev.supple.generator.Parameter.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Records what a formula does to one block of 16 lanes. The generated method takes {@code (int from, int to)}, then the
 * parameters in the order of their declaration, and runs the blocks {@code from} to {@code to - 1} in order.
 *
 * <p>No lane may read what another lane of the same block writes, and what a kernel writes must reach it through one
 * parameter only.
 */
public final class Kernel {
    /** The number of lanes in a block, whatever the width of the processor's vectors. */
    public static final int LANES = 16;

    /** A rehearsal runs at most this many blocks. */
    static final int REHEARSAL_BLOCKS = 24;

    /** The greatest entry in a rehearsal's tables. */
    static final int REHEARSAL_ENTRY = 7 * LANES;

    private static final Set<String> RESERVED = Set.of("from", "to", "block", "lane", "scratch");

    final List<Node> nodes = new ArrayList<>();
    final List<Parameter> parameters = new ArrayList<>();
    /** For each flag read, the Java expression that selects this variant. */
    final List<String> choices = new ArrayList<>();

    final StringBuilder suffix = new StringBuilder();
    int rehearsalLength = LANES;
    boolean scalarOnly;
    boolean unrolled;
    boolean takesScratch;

    private final Map<Node, Value> known = new HashMap<>();
    private final int variant;

    /** Bit i of {@code variant} is the value of the i-th flag. */
    Kernel(int variant) {
        this.variant = variant;
    }

    /** Never runs the vector form: for a kernel that is called too rarely to repay the JIT's work. */
    public void scalarOnly() {
        scalarOnly = true;
    }

    /**
     * Where a vector is shorter than a block, has each pass of the loop take two, which share their indices and bounds
     * checks. It gains up to a fifth on a kernel with many arrays and little arithmetic, and doubles the JIT's work.
     */
    public void unroll() {
        unrolled = true;
    }

    /** Declares {@code int dimension}, and returns 2 or 3: each gets its own code. */
    public int dimension() {
        int dimension = choose(Kind.DIMENSION, "dimension", "dimension == 3", "dimension != 3") ? 3 : 2;
        suffix.append(dimension).append('d');
        return dimension;
    }

    /** Declares a {@code boolean}; each of its values gets its own code. */
    public boolean flag(String name) {
        boolean set = choose(Kind.FLAG, name, name, "!" + name);
        if (set) {
            suffix.append('_').append(name);
        }
        return set;
    }

    /** Declares a {@code float[]}. */
    public Floats floats(String name) {
        declare(Kind.FLOATS, name);
        return new Floats(this, name);
    }

    /** Declares a {@code float[][]} of {@code count} arrays. */
    public List<Floats> arrays(String name, int count) {
        declare(Kind.ARRAYS, name);
        List<Floats> members = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            declare(Kind.MEMBER, name + "$" + i);
            members.add(new Floats(this, name + "$" + i));
        }
        return members;
    }

    /** Ends the method with {@code float[] scratch} even if it is short enough to need none. */
    public void takeScratch() {
        takesScratch = true;
    }

    /** Declares three {@code float[]}, for x, y and z. In 2D the third is not touched. */
    public Vectors vectors(String name, int dimension) {
        return new Vectors(Stream.of("X", "Y", "Z")
                .map(axis -> floats(name + axis))
                .toList()
                .subList(0, dimension));
    }

    /** Declares an {@code int[]}. */
    public Ints ints(String name) {
        declare(Kind.INTS, name);
        return new Ints(this, name);
    }

    /** Declares a {@code float}, which every lane sees. */
    public Value scalar(String name) {
        declare(Kind.SCALAR, name);
        return intern(new Node(Operation.SCALAR, List.of(), name, null, 0));
    }

    /** Declares an {@code int}: a base offset or a stride. */
    public Index index(String name) {
        declare(Kind.INDEX, name);
        return new Index(name, LANES, Set.of(name));
    }

    /** The number of the block. */
    public Index block() {
        return new Index("block", REHEARSAL_BLOCKS, Set.of());
    }

    /** Where the block starts in an array with one float for each lane. */
    public Index lanes() {
        return block().times(LANES);
    }

    public Value constant(double value) {
        return intern(new Node(Operation.CONSTANT, List.of(), Float.toString((float) value), null, 0));
    }

    /** Shares common subexpressions: an operation that was recorded before gives the same value again. */
    Value intern(Node node) {
        return known.computeIfAbsent(node, added -> {
            nodes.add(added);
            return new Value(this, nodes.size() - 1);
        });
    }

    void reach(Index index) {
        rehearsalLength = Math.max(rehearsalLength, index.bound + LANES);
    }

    private boolean choose(Kind kind, String name, String ifSet, String ifClear) {
        declare(kind, name);
        boolean set = ((variant >> choices.size()) & 1) != 0;
        choices.add(set ? ifSet : ifClear);
        return set;
    }

    private void declare(Kind kind, String name) {
        if (RESERVED.contains(name)
                || parameters.stream().anyMatch(other -> other.name().equals(name))) {
            throw new IllegalArgumentException("the parameter name '" + name + "' is taken");
        }
        parameters.add(new Parameter(kind, name));
    }
}
