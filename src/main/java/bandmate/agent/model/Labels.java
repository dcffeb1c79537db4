package bandmate.agent.model;

import bandmate.base.PlainText;
import java.io.File;

/** What agents are called. */
public final class Labels {
    private static final String UNNAMED = "agent";
    private static final int MOST_COLUMNS = 60;

    private Labels() {}

    /** {@code name} is the one that the user gave the session, or empty. */
    public static String of(String name, String folder) {
        String given = plain(name);
        return given.isEmpty() ? ofFolder(folder) : given;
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
