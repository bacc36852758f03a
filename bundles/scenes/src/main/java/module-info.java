/** Reads scene files and writes result files. */
module dev.supple.scenes {
    requires transitive dev.supple.api;
    requires dev.supple.meshfiles;
    requires com.fasterxml.jackson.databind;
    requires static org.jspecify;

    exports dev.supple.scenes;
}
