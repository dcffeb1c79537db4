package bandmate.band;

import bandmate.settings.Alert;
import bandmate.system.Background;
import bandmate.system.Programs;
import java.util.List;

/** Gets the attention of a user who has asked to be told when the agent waits. */
final class Alerts {
    private static final String MESSAGE = "The agent is waiting for you";

    private Alerts() {}

    /** Where no notification can be shown, as over SSH, the bell rings instead. */
    static void raise(Alert alert, Runnable bell) {
        if (alert == Alert.BELL) {
            bell.run();
        } else if (alert == Alert.DESKTOP) {
            List<String> notifier = System.getProperty("os.name").startsWith("Mac")
                    ? List.of("osascript", "-e", "display notification \"" + MESSAGE + "\" with title \"bandmate\"")
                    : List.of("notify-send", "bandmate", MESSAGE);
            Background.start("alert", () -> {
                if (!Programs.run(notifier).succeeded()) {
                    bell.run();
                }
            });
        }
    }
}
