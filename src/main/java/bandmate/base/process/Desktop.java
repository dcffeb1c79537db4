package bandmate.base.process;

import bandmate.base.Notification;
import java.util.List;

/** The desktop's notifications and applications. */
public final class Desktop {
    private Desktop() {}

    /** Runs a program. Returns false where none can be shown, as over SSH. */
    public static boolean showNotification(String words) {
        String text = Notification.harmless(words);
        List<String> notifier = isMac()
                ? List.of(
                        "osascript",
                        "-e",
                        "on run argv",
                        "-e",
                        "display notification (item 1 of argv) with title \"" + Notification.TITLE + "\"",
                        "-e",
                        "end run",
                        text)
                : List.of("notify-send", Notification.TITLE, text);
        return Programs.run(notifier).succeeded();
    }

    public static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    /** Brings its windows to the front. Returns false on any other system. */
    public static boolean activateMacApplication(String name) {
        return isMac() && Programs.ask("open", "-a", name).isPresent();
    }
}
