package dev.supple.cli;

import dev.supple.api.Engine;
import dev.supple.scenes.SceneSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "schema", description = "Prints the JSON Schema of scene files.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SchemaCommand implements Subcommand {
    private final Engine engine;

    @Spec
    CommandSpec spec;

    SchemaCommand(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Integer call() {
        spec.commandLine().getOut().println(SceneSchema.generate(engine));
        return DONE;
    }
}
