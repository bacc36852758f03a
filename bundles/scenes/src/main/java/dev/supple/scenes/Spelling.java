package dev.supple.scenes;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the word that a user probably meant. */
final class Spelling {
    private static final int MAX_COMPARED = 64;
    private static final int MAX_LISTED = 40;

    private Spelling() {}

    /** Returns the end of a message about an unknown word: the nearest known one, and all of them unless it is close. */
    static String advice(String word, Collection<String> known) {
        if (known.isEmpty()) {
            return "; there are none to choose from";
        }
        String given = word.substring(0, Math.min(word.length(), MAX_COMPARED));
        List<String> sorted = known.stream().distinct().sorted().toList();
        String nearest = sorted.stream()
                .min(Comparator.comparingDouble(other -> difference(given, other)))
                .orElseThrow();
        String suggestion = "; did you mean " + Node.quoted(nearest) + "?";
        return difference(given, nearest) < 0.4 || sorted.size() > MAX_LISTED
                ? suggestion
                : suggestion + " Known here: "
                        + String.join(", ", sorted.stream().map(Node::quoted).toList());
    }

    /** Returns the share of letters that must change, halved where one word holds the other. Case does not count. */
    private static double difference(String first, String second) {
        String a = first.toLowerCase(Locale.ROOT);
        String b = second.substring(0, Math.min(second.length(), MAX_COMPARED)).toLowerCase(Locale.ROOT);
        double share = editDistance(a, b) / (double) Math.max(1, Math.max(a.length(), b.length()));
        return a.contains(b) || b.contains(a) ? share / 2 : share;
    }

    private static int editDistance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[b.length()];
    }
}
