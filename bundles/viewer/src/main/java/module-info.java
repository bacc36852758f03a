/** Shows a running world in a browser. */
module dev.supple.viewer {
    requires transitive dev.supple.api;
    requires com.fasterxml.jackson.databind;
    requires dev.supple.cli;
    requires dev.supple.scenes;
    requires jdk.httpserver;
    requires static biz.aQute.bnd.annotation;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;

    exports dev.supple.viewer;

    opens dev.supple.viewer to
            info.picocli;

    provides dev.supple.cli.Subcommand with
            dev.supple.viewer.ViewCommand;
}
