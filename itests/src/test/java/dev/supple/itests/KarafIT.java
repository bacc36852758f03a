package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** The features file installs in a real Karaf, which opens no port and fetches nothing, and a world steps there. */
@Tag("ecosystem")
@EnabledForJreRange(max = JRE.JAVA_21, disabledReason = "Karaf 4.4 does not start on JDK 25")
@Timeout(value = 400, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class KarafIT {
    private static final Path SCENE = Built.ROOT.resolve("distribution/examples/jellies.json");

    @TempDir
    Path home;

    @Test
    void aWorldStepsToTheSameBitsAsInFelix() throws IOException, InterruptedException {
        Path archive = Built.ROOT.resolve("itests/target/dependency/apache-karaf-minimal.tar.gz");
        Outcome.of(home, "tar", "xzf", archive, "--strip-components=1").success();
        append("etc/org.apache.karaf.features.cfg", "featuresBoot = framework, feature, shell, log, jaas, config");
        append("etc/custom.properties", "karaf.shutdown.port = -1");
        append("etc/custom.properties", "karaf.delay.console = true");
        append("etc/org.ops4j.pax.url.mvn.cfg", "org.ops4j.pax.url.mvn.offline = true");
        append(
                "etc/org.ops4j.pax.url.mvn.cfg",
                "org.ops4j.pax.url.mvn.repositories = " + Built.REPOSITORY.toUri() + "@id=build@snapshots");
        append("etc/org.ops4j.pax.url.mvn.cfg", "org.ops4j.pax.url.mvn.localRepository = " + Built.REPOSITORY);
        append("etc/shell.init.script", """
                feature:repo-add mvn:dev.supple/supple-distribution/%s/xml/features
                feature:install supple-shell supple-fem-libraries
                echo (supple:open "%s")
                echo (supple:step jellies 10)
                echo (supple:plugins)
                """.formatted(Built.VERSION, SCENE));

        Outcome karaf = Outcome.ofTyping(Outcome.start(home, home.resolve("bin/karaf")), "");

        String felix = Outcome.of(home, Built.ROOT.resolve("supple"), "run", SCENE, "--steps=10")
                .success();
        String hash = felix.replaceFirst("(?s).*state hash +(\\w+).*", "$1");
        assertThat(karaf.out() + karaf.err()).contains("jellies: step 10, 0.167 s, state " + hash, "fem-ojalgo");
    }

    private void append(String file, String text) throws IOException {
        Files.writeString(home.resolve(file), "\n" + text + "\n", StandardOpenOption.APPEND);
    }
}
