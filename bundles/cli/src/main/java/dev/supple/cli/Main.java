package dev.supple.cli;

import dev.supple.api.Supple;
import java.util.List;
import java.util.ServiceLoader;

/** Runs the command line on the class path or the module path, where there is no plug-in folder. */
public final class Main {
    private Main() {}

    /** Runs one command, and exits with its status. */
    public static void main(String[] arguments) {
        List<Subcommand> contributed = ServiceLoader.load(Subcommand.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        System.exit(new SuppleTool(Supple.engine(), contributed).run(System.out, System.err, arguments));
    }
}
