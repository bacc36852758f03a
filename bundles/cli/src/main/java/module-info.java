/** The commands of the {@code supple} launcher. */
module dev.supple.cli {
    requires dev.supple.numerics;
    requires transitive info.picocli;
    requires com.fasterxml.jackson.databind;
    requires transitive dev.supple.api;
    requires dev.supple.conformance;
    requires dev.supple.meshfiles;
    requires dev.supple.meshing;
    requires dev.supple.scenes;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;

    exports dev.supple.cli;

    opens dev.supple.cli to
            info.picocli;

    uses dev.supple.cli.Subcommand;
}
