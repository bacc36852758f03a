/** Collision pipelines, queries and recovery mechanisms. */
module dev.supple.collision {
    requires static org.jspecify;
    requires dev.supple.api;
    requires dev.supple.numerics;
}
