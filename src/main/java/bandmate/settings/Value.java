package bandmate.settings;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of value that a setting can have. Each parses what people type, or refuses it. */
public record Value<T>(Class<T> type, String label, List<String> choices, Parser<T> parser) {
    private static final Pattern DURATION_PART = Pattern.compile("\\s*(\\d{1,9}(?:\\.\\d{1,9})?)\\s*(ms|s|m|h|d|$)");
    private static final Duration LONGEST = Duration.ofDays(366);

    public static final Value<Boolean> SWITCH =
            new Value<>(Boolean.class, "true|false", List.of("true", "false"), Value::onOrOff);
    public static final Value<Duration> DURATION = new Value<>(Duration.class, "TIME", List.of(), Value::duration);
    /** For a time that people would mean in minutes, where a bare number is refused. */
    public static final Value<Duration> DURATION_WITH_UNIT =
            new Value<>(Duration.class, "TIME", List.of(), Value::durationWithUnit);

    static final Value<String> ADDRESS = new Value<>(String.class, "URL", List.of(), Value::address);
    static final Value<Long> ANY_WHOLE = new Value<>(
            Long.class, "N", List.of(), (typed, what) -> whole(typed, what, Long.MIN_VALUE, Long.MAX_VALUE));

    interface Parser<T> {
        T parse(String typed, String what);
    }

    /** {@code what} names the flag, variable or line in an error. */
    public T read(String typed, String what) {
        return parser.parse(typed.strip(), what);
    }

    /** A string, number or boolean, as the config file holds it. */
    Object stored(String typed, String what) {
        return spelling(read(typed, what), typed);
    }

    static Object spelling(Object value, String typed) {
        if (value instanceof Duration) {
            return typed.strip().toLowerCase(Locale.ROOT);
        }
        return value instanceof Enum<?> constant ? Words.of(constant) : value;
    }

    /** A command for {@code sh}. Its line breaks and tabs are kept, since they are part of its meaning. */
    static Value<String> shellCommand(int longest) {
        return new Value<>(String.class, "COMMAND", List.of(), (typed, what) -> {
            if (typed.chars().anyMatch(c -> Character.isISOControl(c) && c != '\n' && c != '\t')) {
                throw refusal(what, "a command with no control characters", typed);
            }
            text("", longest).read(typed, what);
            return typed;
        });
    }

    public static Value<String> text(String label, int longest) {
        return new Value<>(String.class, label, List.of(), (typed, what) -> {
            if (typed.codePointCount(0, typed.length()) > longest) {
                throw new Problem.Usage(what + " is over the limit of " + longest + " characters");
            }
            return typed.chars().anyMatch(Character::isISOControl) ? PlainText.of(typed) : typed;
        });
    }

    public static Value<String> oneOf(List<String> words) {
        return new Value<>(String.class, String.join("|", words), words, (typed, what) -> {
            String word = typed.toLowerCase(Locale.ROOT).replace('_', '-');
            if (!words.contains(word)) {
                throw refusal(what, "one of " + String.join(", ", words), typed);
            }
            return word;
        });
    }

    public static <E extends Enum<E>> Value<E> oneOf(Class<E> type) {
        return oneOf(type, Words.all(type));
    }

    /** Only the constants that have these spellings. */
    public static <E extends Enum<E>> Value<E> oneOf(Class<E> type, List<String> words) {
        Value<String> word = oneOf(words);
        return new Value<>(
                type,
                word.label(),
                words,
                (typed, what) -> Words.find(type, word.read(typed, what)).orElseThrow());
    }

    public static Value<Integer> whole(int least, int most) {
        return new Value<>(Integer.class, "N", List.of(), (typed, what) -> (int) whole(typed, what, least, most));
    }

    private static long whole(String typed, String what, long least, long most) {
        try {
            long number = Long.parseLong(typed.replaceFirst("\\.0+$", ""));
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException e) {
            // Reported below.
        }
        throw refusal(what, "a whole number" + (most == Long.MAX_VALUE ? "" : " from " + least + " to " + most), typed);
    }

    public static Value<Double> decimal(String label, double least, double most) {
        return new Value<>(Double.class, label, List.of(), (typed, what) -> {
            double number = typed.matches("\\d*\\.?\\d+") ? Double.parseDouble(typed) : -1;
            if (number < least || number > most) {
                throw refusal(what, ("a number from " + least + " to " + most).replaceAll("\\.0\\b", ""), typed);
            }
            return number;
        });
    }

    private static Boolean onOrOff(String typed, String what) {
        return switch (typed.toLowerCase(Locale.ROOT)) {
            case "true", "on", "yes", "1" -> true;
            case "false", "off", "no", "0" -> false;
            default -> throw refusal(what, "true or false", typed);
        };
    }

    private static String address(String typed, String what) {
        try {
            URI address = URI.create(typed);
            if (typed.matches("https?://[^?#]+") && address.getHost() != null && address.getPort() <= 0xFFFF) {
                return typed.replaceFirst("/+$", "");
            }
        } catch (IllegalArgumentException e) {
            // Reported below.
        }
        throw refusal(what, "an http or https address", typed);
    }

    /** Such as {@code 90s}, {@code 10m} or {@code 1h30m}. A bare number is seconds. */
    private static Duration duration(String typed, String what) {
        Matcher part = DURATION_PART.matcher(typed.toLowerCase(Locale.ROOT));
        double millis = 0;
        int end = 0;
        while (part.region(end, typed.length()).lookingAt()) {
            millis += Double.parseDouble(part.group(1))
                    * switch (part.group(2)) {
                        case "ms" -> 1;
                        case "m" -> 60_000;
                        case "h" -> 3_600_000;
                        case "d" -> 86_400_000;
                        default -> 1_000;
                    };
            end = part.end();
        }
        if (end < typed.length() || millis < 1 || millis > LONGEST.toMillis()) {
            throw refusal(what, "a time such as 90s, 10m or 2h, up to a year", typed);
        }
        return Duration.ofMillis(Math.round(millis));
    }

    private static Duration durationWithUnit(String typed, String what) {
        if (typed.matches(".*\\d")) {
            throw refusal(what, "a time with its unit, such as 45m or 2h", typed);
        }
        return duration(typed, what);
    }

    private static Problem refusal(String what, String wanted, String typed) {
        return new Problem.Usage(what + " must be " + wanted + ", not '" + PlainText.fit(typed, 40) + "'");
    }
}
