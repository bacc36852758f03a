package dev.supple.shell;

import dev.supple.cli.Subcommand;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import picocli.CommandLine.Command;

/** Opens the console. The host installs Gogo but leaves it stopped, because it takes over standard input as it starts. */
@Command(name = "shell", description = "Opens the Gogo console, with commands for worlds, bodies and services.")
@Component(service = Subcommand.class)
public final class ShellCommand implements Subcommand {
    private final BundleContext context;
    private final CountDownLatch stopped = new CountDownLatch(1);

    /** Makes the command for a framework. */
    @Activate
    public ShellCommand(BundleContext context) {
        this.context = context;
    }

    @Override
    public Integer call() throws BundleException, InterruptedException {
        for (String part : List.of("runtime", "command", "shell")) {
            for (Bundle bundle : context.getBundles()) {
                if (("org.apache.felix.gogo." + part).equals(bundle.getSymbolicName())) {
                    bundle.start();
                }
            }
        }
        stopped.await();
        return DONE;
    }

    /** Gogo stops the framework when its user leaves. */
    @Deactivate
    void stop() {
        stopped.countDown();
    }
}
