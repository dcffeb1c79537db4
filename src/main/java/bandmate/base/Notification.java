package bandmate.base;

/**
 * The text of a desktop notification.
 */
public final class Notification {
    public static final String TITLE = "bandmate";

    private Notification() {}

    /**
     * Replaces each special character with a look-alike. Notifiers may otherwise read the text as markup, a
     * command-line option, an escape, or the next field of an escape sequence.
     */
    public static String harmless(String text) {
        return PlainText.of(text)
                .replace('<', '‹')
                .replace('>', '›')
                .replace('&', '＆')
                .replace(';', '；')
                .replace('\\', '＼')
                .replaceFirst("^-", "‐");
    }
}
