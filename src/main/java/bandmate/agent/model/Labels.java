package bandmate.agent.model;

import bandmate.base.PlainText;
import java.io.File;
import java.util.regex.Pattern;

/** What agents are called. */
public final class Labels {
    private static final String UNNAMED = "agent";
    private static final int MOST_COLUMNS = 60;
    private static final int MOST_DIGITS_IN_A_NAME = 4;

    /** It starts with two letters, and is not a run of hexadecimal digits with a figure in it. */
    private static final Pattern NAME = Pattern.compile("(?!(?=.*\\d)\\p{XDigit}{6,}$)\\p{L}[\\p{L}\\p{M}].{0,38}");

    private Labels() {}

    /** {@code name} is the one that the user gave the session, or empty. */
    public static String of(String name, String folder) {
        String given = plain(name);
        return given.isEmpty() ? ofFolder(folder) : given;
    }

    /** A script's session id if it reads as a name, such as "deploy" or "build-42". Empty for a number, a hash or a UUID. */
    public static String nameIn(String sessionId) {
        long digits = sessionId.chars().filter(Character::isDigit).count();
        return digits <= MOST_DIGITS_IN_A_NAME && NAME.matcher(sessionId).matches() ? sessionId : "";
    }

    public static String ofFolder(String folder) {
        String name = plain(new File(folder).getName());
        return name.isEmpty() ? UNNAMED : name;
    }

    /** False for the label of an agent that has neither a name nor a folder. */
    public static boolean isTelling(String label) {
        return !label.equals(UNNAMED);
    }

    /** Terminals disagree on how wide a character is once it is marked as an emoji, so the mark goes. */
    public static String plain(String text) {
        String plain = PlainText.abridge(PlainText.of(text).replace("\uFE0F", ""), MOST_COLUMNS);
        return PlainText.width(plain) == 0 ? "" : plain;
    }
}
