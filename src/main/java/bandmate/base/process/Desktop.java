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

    /** Whether one answers on the session's bus. With no bus named, dbus-send would start one. */
    public static boolean hasNotificationService() {
        return System.getenv("DBUS_SESSION_BUS_ADDRESS") != null
                && Programs.ask(
                                "dbus-send",
                                "--print-reply",
                                "--reply-timeout=2000",
                                "--dest=org.freedesktop.Notifications",
                                "/org/freedesktop/Notifications",
                                "org.freedesktop.Notifications.GetServerInformation")
                        .isPresent();
    }

    public static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    /** Brings its windows to the front. Returns false on any other system. */
    public static boolean activateMacApplication(String name) {
        return isMac() && Programs.ask("open", "-a", name).isPresent();
    }
}
