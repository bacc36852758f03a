package dev.supple.generator;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The build's entry point: generates the kernels of every {@link Formulas} class in a folder. */
public final class Generate {
    private Generate() {}

    /** Takes the folder of the compiled formulas and the folder for the generated sources. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Path classes = Path.of(arguments[0]);
        try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Generate.class.getClassLoader())) {
            for (String name : classNames(classes)) {
                Class<?> type = loader.loadClass(name);
                if (Formulas.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                    write(type.asSubclass(Formulas.class).getConstructor().newInstance(), Path.of(arguments[1]));
                }
            }
        }
    }

    static void write(Formulas formulas, Path output) throws IOException {
        Path folder = Files.createDirectories(
                output.resolve(formulas.getClass().getPackageName().replace('.', '/')));
        for (Map.Entry<String, String> source :
                new FamilyWriter(formulas).sources().entrySet()) {
            Files.writeString(folder.resolve(source.getKey() + ".java"), source.getValue());
        }
    }

    private static List<String> classNames(Path classes) throws IOException {
        try (Stream<Path> files = Files.walk(classes)) {
            return files.map(file -> classes.relativize(file).toString())
                    .filter(file -> file.endsWith(".class"))
                    .map(file -> file.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                    .sorted()
                    .toList();
        }
    }
}
