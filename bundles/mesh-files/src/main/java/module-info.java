/** Reads mesh files. */
module dev.supple.meshfiles {
    requires transitive dev.supple.api;
    requires de.javagl.obj;
    requires static org.jspecify;

    exports dev.supple.meshfiles;
}
