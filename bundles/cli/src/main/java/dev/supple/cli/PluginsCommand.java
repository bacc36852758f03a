package dev.supple.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.supple.api.Engine;
import dev.supple.api.ServiceInfo;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "plugins", description = "Lists the services that worlds can choose from.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class PluginsCommand implements Subcommand {
    private final Engine engine;

    @Spec
    CommandSpec spec;

    @Option(names = "--json", description = "Print JSON instead of a table.")
    boolean json;

    PluginsCommand(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        List<ServiceInfo> services = engine.services().list();
        if (json) {
            printJson(services, out);
        } else {
            out.println(Table.of(services));
        }
        return DONE;
    }

    private static void printJson(List<ServiceInfo> services, PrintWriter out) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        for (ServiceInfo service : services) {
            array.addObject()
                    .put("name", service.name())
                    .put("kind", service.kind().toString())
                    .put("version", service.version())
                    .put("bundle", service.bundle());
        }
        out.println(array.toPrettyString());
    }
}
