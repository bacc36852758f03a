package dev.supple.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.supple.api.Engine;
import dev.supple.api.ServiceInfo;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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
            printTable(services, out);
        }
        return DONE;
    }

    private static void printJson(List<ServiceInfo> services, PrintWriter out) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        for (ServiceInfo service : services) {
            array.addObject()
                    .put("name", service.name())
                    .put("kind", service.kind())
                    .put("version", service.version())
                    .put("bundle", service.bundle());
        }
        out.println(array.toPrettyString());
    }

    private static void printTable(List<ServiceInfo> services, PrintWriter out) {
        List<ServiceInfo> rows = new ArrayList<>(services);
        rows.add(0, new ServiceInfo("KIND", "NAME", "VERSION", "BUNDLE"));
        String format = column(rows, ServiceInfo::name)
                + column(rows, ServiceInfo::kind)
                + column(rows, ServiceInfo::version)
                + "%s%n";
        for (ServiceInfo row : rows) {
            out.printf(format, row.name(), row.kind(), row.version(), row.bundle());
        }
    }

    private static String column(List<ServiceInfo> rows, Function<ServiceInfo, String> cell) {
        return "%-" + rows.stream().map(cell).mapToInt(String::length).max().orElseThrow() + "s  ";
    }
}
