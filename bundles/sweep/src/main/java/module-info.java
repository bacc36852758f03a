/** The sweep command: one scene over a grid of parameters and solvers. */
module dev.supple.sweep {
    requires dev.supple.numerics;
    requires com.fasterxml.jackson.databind;
    requires dev.supple.api;
    requires dev.supple.cli;
    requires dev.supple.scenes;
    requires static biz.aQute.bnd.annotation;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;

    opens dev.supple.sweep to
            com.fasterxml.jackson.databind,
            info.picocli;

    provides dev.supple.cli.Subcommand with
            dev.supple.sweep.SweepCommand;
}
