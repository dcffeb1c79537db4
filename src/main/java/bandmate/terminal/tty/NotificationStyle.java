package bandmate.terminal.tty;

import bandmate.base.Notification;

/** The sequence by which a terminal raises a desktop notification. */
public enum NotificationStyle {
    NONE,
    OSC_9,
    OSC_99,
    OSC_777;

    /** Empty for a terminal that has none. */
    public String sequence(String text) {
        String body = Notification.harmless(text);
        String osc = Ansi.ESC + "]";
        return switch (this) {
            case NONE -> "";
            // A text that began with a number would be another command.
            case OSC_9 -> osc + "9;" + Notification.TITLE + ": " + body + Ansi.STRING_END;
            case OSC_99 -> osc + "99;;" + Notification.TITLE + ": " + body + Ansi.STRING_END;
            case OSC_777 -> osc + "777;notify;" + Notification.TITLE + ";" + body + Ansi.STRING_END;
        };
    }
}
