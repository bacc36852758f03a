package org.example;

import dev.supple.api.ServiceInfo;
import dev.supple.api.Supple;
import dev.supple.cli.Subcommand;
import java.util.function.Predicate;
import picocli.CommandLine.Command;

/** Reports as the solver "dust" arrives, is upgraded and leaves. */
@Command(name = "watch-dust")
public final class WatchDust implements Subcommand {
    @Override
    public Integer call() throws InterruptedException {
        System.out.println("ready");
        String first = await(version -> !version.equals("gone"));
        await(version -> !version.equals("gone") && !version.equals(first));
        await("gone"::equals);
        return DONE;
    }

    private static String await(Predicate<String> wanted) throws InterruptedException {
        for (int attempt = 0; attempt < 6000; attempt++) {
            String version = Supple.engine().services().list().stream()
                    .filter(service -> service.name().equals("dust"))
                    .map(ServiceInfo::version)
                    .findFirst()
                    .orElse("gone");
            if (wanted.test(version)) {
                System.out.println(version);
                return version;
            }
            Thread.sleep(10);
        }
        throw new IllegalStateException("the plug-in folder was not followed");
    }
}
