/** Turns one formula into its scalar and Vector API kernels. Used by the build only. */
module dev.supple.generator {
    requires static org.jspecify;

    exports dev.supple.generator;
}
