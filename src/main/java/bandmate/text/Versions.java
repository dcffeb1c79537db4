package bandmate.text;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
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

    private static Optional<int[]> partsOf(String text) {
        Matcher number = NUMBER.matcher(text);
        return number.find()
                ? Optional.of(Stream.of(number.group().split("\\."))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                : Optional.empty();
    }
}
