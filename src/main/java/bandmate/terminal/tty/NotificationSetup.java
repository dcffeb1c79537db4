package bandmate.terminal.tty;

import bandmate.base.process.Desktop;
import bandmate.base.process.Programs;
import java.time.Duration;
import java.util.Map;

/** What this desktop and terminal need for a notification to appear. No program can tell whether one did. */
public record NotificationSetup(Map<String, String> environment, boolean isMac) {
    public static NotificationSetup of(Map<String, String> environment) {
        return new NotificationSetup(environment, Desktop.isMac());
    }

    /** A sentence that says what to allow. */
    public String advice() {
        String notifications = "in System Settings, under Notifications.";
        if (environment.containsKey("ITERM_SESSION_ID") || "iTerm2".equals(environment.get("LC_TERMINAL"))) {
            return "In iTerm2's settings, under Profiles, Terminal, turn on Notification Center Alerts, and in its filter "
                    + "'Send escape sequence-generated alerts'. Then allow iTerm2 " + notifications;
        } else if (isMac) {
            return "Allow your terminal and Script Editor " + notifications
                    + " Script Editor is listed once you have run " + "'display notification \"hello\"' in it.";
        }
        return Programs.isOnPath("notify-send")
                ? "Check that Do Not Disturb is off."
                : "Install notify-send (libnotify), or use 'bandmate alert bell'.";
    }

    /** Ghostty drops a notification that comes within a second of another. Its variable is inherited through tmux. */
    public Duration leastGap() {
        return environment.containsKey("GHOSTTY_RESOURCES_DIR") || "ghostty".equals(environment.get("TERM_PROGRAM"))
                ? Duration.ofMillis(1_200)
                : Duration.ZERO;
    }

    public boolean isOverSsh() {
        return environment.containsKey("SSH_CONNECTION");
    }

    /** Ghostty and Warp show none from the terminal that has the focus, and kitty on Linux needs a service. It may run a program. */
    public boolean mayBeSilent(KnownTerminal terminal) {
        return switch (terminal) {
            case GHOSTTY, WARP -> true;
            case KITTY -> isOverSsh() || !(isMac || Desktop.hasNotificationService());
            default -> false;
        };
    }
}
