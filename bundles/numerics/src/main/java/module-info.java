/** Mathematics that the engine, the solvers and the collision pipelines share. */
module dev.supple.numerics {
    requires static jdk.management;
    requires static org.jspecify;
    requires transitive dev.supple.api;

    exports dev.supple.numerics.dense;
    exports dev.supple.numerics.io;
    exports dev.supple.numerics.kernel;
    exports dev.supple.numerics.law;
    exports dev.supple.numerics.shape;
    exports dev.supple.numerics.sparse;
}
