package bandmate.settings;

import bandmate.Problem;
import bandmate.text.PlainText;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of value that a setting can have. Each turns what people type into one spelling, or refuses it. */
public record Value(String label, List<String> choices, Check check) {
    private static final Pattern DURATION_PART = Pattern.compile("\\s*(\\d{1,9}(?:\\.\\d{1,9})?)\\s*(ms|s|m|h|d|$)");
    private static final Duration LONGEST = Duration.ofDays(366);

    public static final Value SWITCH =
            new Value("true|false", List.of("true", "false"), (typed, what) -> switch (typed.toLowerCase(Locale.ROOT)) {
                case "true", "on", "yes", "1" -> true;
                case "false", "off", "no", "0" -> false;
                default -> throw refusal(what, "true or false", typed);
            });

    public static final Value DURATION = new Value("TIME", List.of(), (typed, what) -> {
        duration(typed, what);
        return typed.toLowerCase(Locale.ROOT);
    });

    static final Value ADDRESS = new Value("URL", List.of(), (typed, what) -> {
        try {
            URI address = URI.create(typed);
            if (typed.matches("https?://[^?#]+") && address.getHost() != null && address.getPort() <= 0xFFFF) {
                return typed.replaceFirst("/+$", "");
            }
        } catch (IllegalArgumentException e) {
            // Reported below.
        }
        throw refusal(what, "an http or https address", typed);
    });

    /** Returns a string, number or boolean, as the config file would hold it. */
    interface Check {
        Object apply(String typed, String what);
    }

    /** {@code what} names the flag, variable or line in an error. */
    public Object read(String typed, String what) {
        return check.apply(typed.strip(), what);
    }

    public static Value text(String label, int longest) {
        return new Value(label, List.of(), (typed, what) -> {
            if (typed.codePointCount(0, typed.length()) > longest) {
                throw new Problem.Usage(what + " is over the limit of " + longest + " characters");
            }
            return typed.chars().anyMatch(Character::isISOControl) ? PlainText.of(typed) : typed;
        });
    }

    public static Value oneOf(List<String> words) {
        return new Value(String.join("|", words), words, (typed, what) -> {
            String word = typed.toLowerCase(Locale.ROOT).replace('_', '-');
            if (!words.contains(word)) {
                throw refusal(what, "one of " + String.join(", ", words), typed);
            }
            return word;
        });
    }

    public static Value whole(long least, long most) {
        return new Value("N", List.of(), (typed, what) -> {
            try {
                long number = Long.parseLong(typed.replaceFirst("\\.0+$", ""));
                if (number >= least && number <= most) {
                    return number;
                }
            } catch (NumberFormatException e) {
                // Reported below.
            }
            throw refusal(
                    what, "a whole number" + (most == Long.MAX_VALUE ? "" : " from " + least + " to " + most), typed);
        });
    }

    public static Value decimal(String label, double least, double most) {
        return new Value(label, List.of(), (typed, what) -> {
            double number = typed.matches("\\d*\\.?\\d+") ? Double.parseDouble(typed) : -1;
            if (number < least || number > most) {
                throw refusal(what, ("a number from " + least + " to " + most).replaceAll("\\.0\\b", ""), typed);
            }
            return number;
        });
    }

    /** Such as {@code 90s}, {@code 10m} or {@code 1h30m}. A bare number is seconds. */
    public static Duration duration(String typed, String what) {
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

    private static Problem refusal(String what, String wanted, String typed) {
        return new Problem.Usage(what + " must be " + wanted + ", not '" + PlainText.fit(typed, 40) + "'");
    }
}
