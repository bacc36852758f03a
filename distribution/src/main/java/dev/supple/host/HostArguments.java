package dev.supple.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The launcher's arguments, with {@code --plugins} taken out. The host needs that option before the command line can
 * parse the rest, because a plug-in may bring commands of its own.
 */
record HostArguments(@Nullable Path pluginFolder, List<String> rest) {
    private static final String OPTION = "--plugins";

    static HostArguments parse(String[] arguments, @Nullable Path defaultFolder) {
        List<String> folders = new ArrayList<>();
        List<String> rest = new ArrayList<>();
        for (Iterator<String> remaining = List.of(arguments).iterator(); remaining.hasNext(); ) {
            String argument = remaining.next();
            if (argument.equals(OPTION)) {
                folders.add(remaining.hasNext() ? remaining.next() : "");
            } else if (argument.startsWith(OPTION + "=")) {
                folders.add(argument.substring(OPTION.length() + 1));
            } else {
                rest.add(argument);
            }
        }
        if (folders.size() > 1) {
            throw new IllegalArgumentException(OPTION + " may be given only once");
        }
        return new HostArguments(folders.isEmpty() ? defaultFolder : existingFolder(folders.get(0)), rest);
    }

    private static Path existingFolder(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException(OPTION + " needs the name of a folder");
        }
        Path folder = Path.of(name);
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(OPTION + ": " + name + " is not a folder");
        }
        return folder;
    }
}
