/** The commands of the {@code supple} launcher. */
module dev.supple.cli {
    requires transitive info.picocli;
    requires static org.jspecify;

    exports dev.supple.cli;
}
