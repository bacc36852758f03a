/** Reads scene files and writes result files. */
module dev.supple.scenes {
    requires transitive dev.supple.api;
    requires dev.supple.meshfiles;
    requires dev.supple.meshing;
    requires dev.supple.numerics;
    requires de.javagl.jgltf;
    requires java.xml;
    requires com.fasterxml.jackson.databind;
    requires static org.jspecify;

    exports dev.supple.scenes;
    exports dev.supple.scenes.export;
}
