/** Builds particles and elements from shapes. */
module dev.supple.meshing {
    requires transitive dev.supple.api;
    requires dev.supple.numerics;
    requires static org.jspecify;

    exports dev.supple.meshing;
}
