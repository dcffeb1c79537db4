package bandmate.text;

/** The words of a desktop notification. */
public final class Notification {
    public static final String TITLE = "bandmate";

    private Notification() {}

    /**
     * On its way it may be read as markup, as a program's option or escape, or as a sequence's next field. Whatever
     * could mean something there is replaced by a character that looks like it.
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
