package dev.supple.itests;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** Takes code from the documentation, so that what users copy is what is tested. */
final class Manual {
    private Manual() {}

    /** Returns the fenced blocks of a language on a page. */
    static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(Files.readString(Built.ROOT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    static String firstBlock(String page, String language) throws IOException {
        return blocks(page, language).get(0);
    }
}
