package dev.supple.engine.service;

import org.jspecify.annotations.Nullable;

/** How users choose a service: by {@code name}, or by {@code name@version}, where trailing parts may be left out. */
public final class Choice {
    private static final char AT = '@';

    private Choice() {}

    /** Returns whether a service of this name could be chosen. */
    static boolean isName(@Nullable String name) {
        return name != null && !name.isBlank() && name.indexOf(AT) < 0;
    }

    /** Returns a choice without its version. */
    public static String nameOf(String choice) {
        int at = choice.indexOf(AT);
        return at < 0 ? choice : choice.substring(0, at);
    }

    /** Returns whether two choices are of one service, in whatever versions. */
    public static boolean sameName(String first, String second) {
        return nameOf(first).equals(nameOf(second));
    }

    /** Returns the choice of exactly one version. */
    static String exact(String name, String version) {
        return name + AT + version;
    }

    /** Returns whether a choice covers an exact one: "fem" and "fem@1.2" cover "fem@1.2.3", but "fem@1.2" not "fem@1.20". */
    static boolean covers(String choice, String exact) {
        if (!exact.startsWith(choice) || exact.length() == choice.length()) {
            return exact.equals(choice);
        }
        char next = exact.charAt(choice.length());
        return choice.indexOf(AT) < 0 ? next == AT : next == '.' || next == '-';
    }
}
