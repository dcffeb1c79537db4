package bandmate.base;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.Levenshtein;

/**
 * Spells enum constants for flags, files and JSON, and builds small English phrases.
 */
public final class Words {
    /**
     * Cached, because parsing each inbox line looks up two constants.
     */
    private static final ClassValue<Map<String, Object>> BY_WORD = new ClassValue<>() {
        @Override
        protected Map<String, Object> computeValue(Class<?> type) {
            Map<String, Object> constants = new HashMap<>();
            for (Object constant : type.getEnumConstants()) {
                constants.put(of((Enum<?>) constant), constant);
            }
            return constants;
        }
    };

    private Words() {}

    /** {@code KITTY_PLACEHOLDER} is {@code kitty-placeholder}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        List<String> words = new ArrayList<>();
        for (Enum<?> constant : type.getEnumConstants()) {
            words.add(of(constant));
        }
        return words;
    }

    /** The constant with this spelling, in any letter case. */
    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String word) {
        Map<String, Object> constants = BY_WORD.get(type);
        Object exact = constants.get(word);
        return Optional.ofNullable(type.cast(
                exact != null
                        ? exact
                        : constants.get(word.strip().replace('_', '-').toLowerCase(Locale.ROOT))));
    }

    /** Such as "1 turn" or "3 turns". */
    public static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    /** Such as "a, b or c". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /**
     * Removes the surrounding quotes that a user may type out of shell habit.
     */
    public static String unquoted(String typed) {
        return typed.replaceFirst("^([\"'])(.*)\\1$", "$2");
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** How many letters must be added, removed or replaced to make one text the other, or just over the limit. */
    public static int editDistance(String one, String other, int limit) {
        return Math.abs(one.length() - other.length()) > limit ? limit + 1 : Levenshtein.distance(one, other);
    }

    /** The candidate that a mistyped word most likely stands for, if one is close enough. */
    public static Optional<String> nearest(String typed, Collection<String> candidates) {
        String word = typed.toLowerCase(Locale.ROOT);
        int limit = word.length() < 6 ? 1 : 2;
        return candidates.stream()
                .filter(candidate -> editDistance(word, candidate, limit) <= limit
                        || hasSameLetters(word, candidate)
                        || (word.length() > 2 && candidate.startsWith(word)))
                .min(Comparator.<String>comparingInt(
                        candidate -> hasSameLetters(word, candidate) ? 0 : editDistance(word, candidate, limit)));
    }

    /** Two letters that are swapped count as two edits, but are the commonest slip. */
    private static boolean hasSameLetters(String one, String other) {
        return one.length() == other.length()
                && Arrays.equals(
                        one.chars().sorted().toArray(), other.chars().sorted().toArray());
    }
}
