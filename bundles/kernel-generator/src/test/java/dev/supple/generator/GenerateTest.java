package dev.supple.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both generated forms must compute exactly what the same formula computes as plain Java. */
class GenerateTest {
    private static final int TERMS = 150;

    @TempDir
    static Path folder;

    private static URLClassLoader loader;

    static final class SampleFormulas implements Formulas {
        @Override
        public void define(Family family) {
            family.add("swap", kernel -> {
                Floats data = kernel.floats("data");
                Index other = kernel.ints("table").at(kernel.block()).plus(kernel.index("base"));
                Value mine = data.load(kernel.lanes());
                data.store(kernel.lanes(), data.load(other));
                data.store(other, mine);
            });
            family.add("summarize", kernel -> {
                boolean squares = kernel.flag("squares");
                Value value = kernel.floats("data").load(kernel.lanes());
                Floats totals = kernel.floats("totals");
                totals.add(Index.of(0), squares ? value.square() : value);
                totals.keepMax(Index.of(0).row(1), value);
            });
            family.add("chain", kernel -> {
                Floats data = kernel.floats("data");
                Value limit = kernel.scalar("limit");
                Value first = data.load(kernel.lanes());
                data.store(kernel.lanes(), limit);
                Value x = first;
                for (int i = 1; i <= TERMS; i++) {
                    Condition inside = x.lessThan(limit).and(x.greaterThan(-1));
                    x = inside.select(x.abs().add(i).sqrt(), x.neg().div(limit)).sub(first);
                }
                data.add(kernel.lanes(), x);
            });
        }
    }

    @BeforeAll
    static void generate() throws IOException {
        Generate.write(new SampleFormulas(), folder);
        String classes = folder.resolve("dev/supple/generator/SampleKernels").toString();
        String[] arguments = {"--add-modules=jdk.incubator.vector", classes + "Scalar.java", classes + "Vector.java"};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    }

    @AfterAll
    static void close() throws IOException {
        loader.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Scalar", "Vector"})
    void loadsAndStoresKeepTheirOrder(String form) throws ReflectiveOperationException {
        float[] before = random(80);
        float[] data = before.clone();
        run(form, "swap", 1, 2, data, new int[] {0, 40}, 3);
        assertThat(Arrays.copyOfRange(data, 16, 32)).isEqualTo(Arrays.copyOfRange(before, 43, 59));
        assertThat(Arrays.copyOfRange(data, 43, 59)).isEqualTo(Arrays.copyOfRange(before, 16, 32));
        assertThat(Arrays.copyOf(data, 16)).isEqualTo(Arrays.copyOf(before, 16));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Scalar", "Vector"})
    void accumulatesInSixteenLanes(String form) throws ReflectiveOperationException {
        float[] data = random(48);
        float[] expected = new float[32];
        for (int i = 0; i < data.length; i++) {
            expected[i % 16] += data[i] * data[i];
            expected[16 + i % 16] = Math.max(expected[16 + i % 16], data[i]);
        }
        float[] totals = new float[32];
        run(form, "summarize_squares", 0, 3, data, totals);
        assertThat(totals).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Scalar", "Vector"})
    void longFormulasAreCutIntoStages(String form) throws ReflectiveOperationException, IOException {
        float[] data = random(32);
        float[] expected = new float[32];
        for (int lane = 0; lane < 32; lane++) {
            float x = data[lane];
            for (int i = 1; i <= TERMS; i++) {
                x = (x < 3f && x > -1 ? (float) Math.sqrt(Math.abs(x) + i) : -x / 3f) - data[lane];
            }
            expected[lane] = 3f + x;
        }
        run(form, "chain", 0, 2, data, 3f, new float[1024]);
        assertThat(data).isEqualTo(expected);
        assertThat(Files.readString(folder.resolve("dev/supple/generator/SampleKernels" + form + ".java")))
                .contains("chain$2(");
    }

    @Test
    void sharesCommonSubexpressions() {
        Kernel kernel = new Kernel(0);
        Value a = kernel.scalar("a");
        Value b = kernel.scalar("b");
        assertThat(a.mul(b).add(0)).isSameAs(b.mul(a).mul(1));
    }

    @Test
    void refusesParametersThatDependOnAFlag() {
        Formulas formulas = family -> family.add("odd", kernel -> kernel.floats(kernel.flag("f") ? "a" : "b"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FamilyWriter(formulas))
                .withMessageContaining("odd must declare the same parameters");
    }

    private static float[] random(int length) {
        SplittableRandom random = new SplittableRandom(1);
        float[] data = new float[length];
        for (int i = 0; i < length; i++) {
            data[i] = (float) random.nextDouble(-2, 2);
        }
        return data;
    }

    private static void run(String form, String name, Object... arguments) throws ReflectiveOperationException {
        Method method = Arrays.stream(loader.loadClass("dev.supple.generator.SampleKernels" + form)
                        .getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        method.setAccessible(true);
        method.invoke(null, arguments);
    }
}
