package bandmate.base;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares the first version number in a text, such as {@code kitty(0.41.1)}, with another. */
public final class Versions {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,5}");

    private static final Pattern RELEASE = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){2}");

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

    /** The first version of three parts, for output that may begin with a warning that has other numbers. */
    public static Optional<String> releaseIn(String text) {
        return first(RELEASE, text);
    }

    private static Optional<String> first(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).findFirst();
    }

    private static Optional<int[]> partsOf(String text) {
        return first(NUMBER, text)
                .map(number -> Stream.of(number.split("\\."))
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }
}
