package dev.supple.cli;

import dev.supple.api.Engine;
import dev.supple.meshfiles.MeshFileException;
import dev.supple.scenes.SceneException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code supple} command: the built-in subcommands and those that other bundles contribute. */
@Component(service = ToolProvider.class, property = "name=supple")
public final class SuppleTool implements ToolProvider {
    private final Engine engine;
    private final List<Subcommand> contributed;

    /** Makes the command for an engine. */
    @Activate
    public SuppleTool(
            @Reference Engine engine,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Subcommand> contributed) {
        this.engine = engine;
        this.contributed = List.copyOf(contributed);
    }

    @Override
    public String name() {
        return "supple";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine command = new CommandLine(new Root());
        subcommandsFor(arguments).forEach(command::addSubcommand);
        command.getCommandSpec().version("supple " + engine.version());
        command.getSubcommands().values().forEach(each -> each.getCommandSpec().version("supple " + engine.version()));
        // The writers that ToolProvider wraps around streams would hold a server's address back until it exits.
        return command.setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, unused) -> reportMistake(mistake))
                .setExecutionExceptionHandler(SuppleTool::reportFailure)
                .execute(arguments);
    }

    /** Only the one that the arguments name, if they name one: picocli is slow to read each. */
    private List<Object> subcommandsFor(String[] arguments) {
        List<Object> all = new ArrayList<>(List.of(
                new RunCommand(engine),
                new PluginsCommand(engine),
                new MeshCommand(),
                new SchemaCommand(engine),
                new CheckCommand(engine)));
        all.addAll(contributed);
        for (Object each : all) {
            Command described = each.getClass().getAnnotation(Command.class);
            if (described != null && arguments.length > 0 && described.name().equals(arguments[0])) {
                return List.of(each);
            }
        }
        return all;
    }

    private static int reportMistake(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        PrintWriter err = command.getErr();
        err.println("supple: " + mistake.getMessage());
        UnmatchedArgumentException.printSuggestions(mistake, err);
        err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return Subcommand.BAD_INPUT;
    }

    /** Anything not named here is a fault in Supple or a plug-in, which picocli prints with its stack trace. */
    private static int reportFailure(Exception failure, CommandLine command, ParseResult unused) throws Exception {
        if (failure instanceof SceneException || failure instanceof MeshFileException) {
            command.getErr().println("supple: " + failure.getMessage());
            return Subcommand.BAD_INPUT;
        }
        if (failure instanceof IOException) {
            command.getErr().println("supple: " + failure);
            return Subcommand.FAILED;
        }
        throw failure;
    }

    @Command(
            name = "supple",
            description = "Soft-body physics in 2D and 3D.",
            mixinStandardHelpOptions = true,
            scope = ScopeType.INHERIT,
            usageHelpWidth = 100,
            footer = {
                "",
                "With --plugins DIR, the launcher installs the bundles in DIR and follows changes to them.",
                "Exit status: 0 done, 1 the simulation or a check failed, 2 bad input."
            })
    private static final class Root {}
}
