package bandmate.system;

import java.util.List;

/** The desktop's notifications. */
public final class Desktop {
    private Desktop() {}

    /** Runs a program. Returns false where none can be shown, as over SSH. */
    public static boolean showNotification(String text) {
        List<String> notifier = System.getProperty("os.name").startsWith("Mac")
                ? List.of(
                        "osascript",
                        "-e",
                        "on run argv",
                        "-e",
                        "display notification (item 1 of argv) with title \"bandmate\"",
                        "-e",
                        "end run",
                        text)
                : List.of("notify-send", "bandmate", text);
        return Programs.run(notifier).succeeded();
    }
}
