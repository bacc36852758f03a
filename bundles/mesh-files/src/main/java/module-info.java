/** Reads and writes mesh files. */
module dev.supple.meshfiles {
    requires transitive dev.supple.api;
    requires com.fasterxml.jackson.core;
    requires de.javagl.jgltf;
    requires de.javagl.obj;
    requires dev.supple.numerics;
    requires java.xml;
    requires static org.jspecify;

    exports dev.supple.meshfiles;
}
