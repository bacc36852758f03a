package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes code from the documentation, so that what users copy is what is tested. */
final class Manual {
    private Manual() {}

    /** Returns the first fenced block of a language on a page. */
    static String firstBlock(String page, String language) throws IOException {
        Matcher block = Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(Files.readString(Built.ROOT.resolve(page)));
        assertThat(block.find()).as("%s has a block of %s", page, language).isTrue();
        return block.group(1);
    }
}
