package bandmate.text;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares the first version number in a text, such as {@code kitty(0.41.1)}, with another. */
public final class Versions {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,5}");

    private Versions() {}

    /**
     * Returns false if the text has no version number.
     */
    public static boolean isAtLeast(String text, String version) {
        return partsOf(text)
                .filter(parts -> Arrays.compare(parts, partsOf(version).orElseThrow()) >= 0)
                .isPresent();
    }

    /**
     * Returns false if the text has no version number.
     */
    public static boolean isBefore(String text, String version) {
        return partsOf(text).isPresent() && !isAtLeast(text, version);
    }

    public static Optional<String> numberIn(String text) {
        return NUMBER.matcher(text).results().map(MatchResult::group).findFirst();
    }

    private static Optional<int[]> partsOf(String text) {
        return numberIn(text)
                .map(number -> Stream.of(number.split("\\."))
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }
}
