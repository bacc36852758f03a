package dev.supple.cli;

import dev.supple.api.Engine;
import dev.supple.conformance.Check;
import dev.supple.conformance.Conformance;
import dev.supple.conformance.Verdict;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check-solver", description = "Runs the conformance checks on a solver or a collision pipeline.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CheckCommand implements Subcommand {
    private final Engine engine;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "NAME", description = "The name of the service, or NAME@VERSION.")
    String name;

    CheckCommand(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Integer call() {
        List<Check> checks;
        try {
            checks = Conformance.checksOf(engine, name);
        } catch (IllegalArgumentException refusal) {
            throw new ParameterException(spec.commandLine(), refusal.getMessage(), refusal);
        }
        PrintWriter out = spec.commandLine().getOut();
        int failed = 0;
        for (Check check : checks) {
            Verdict verdict = check.run();
            failed += verdict.passed() ? 0 : 1;
            out.printf("%s  %-36s %s%n", verdict.passed() ? "ok  " : "FAIL", check, verdict.detail());
        }
        out.printf("%s: %d of %d checks passed%n", name, checks.size() - failed, checks.size());
        return failed == 0 ? DONE : FAILED;
    }
}
