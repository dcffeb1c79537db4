package bandmate.runtime.command;

import bandmate.config.Alert;
import bandmate.config.LiveSettings;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.runtime.HostCapabilities;
import bandmate.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Carries out what follows {@code alert} at a prompt. */
final class AlertCommand {
    static final List<String> WORDS = List.of("on", "off", "bell", "desktop");

    private AlertCommand() {}

    /** With no words it changes nothing. Either way it says how the alerts stand. */
    static void run(String typed, CommandContext band, CommandQueue queue, HostCapabilities host) {
        LiveSettings settings = band.settings();
        Runnable answer = () -> band.notices().tell(describe(settings.current()));
        String[] words = typed.toLowerCase(Locale.ROOT).split("\\s+", 2);
        boolean namesHow = words[0].matches("[a-z]+");
        String after = namesHow ? (words.length > 1 ? words[1] : "") : typed;
        Map<Setting<?>, String> changes = new LinkedHashMap<>();
        if (namesHow) {
            String how = Value.oneOf(WORDS).read(words[0], "An alert");
            changes.put(Setting.ALERT, how.equals("on") ? Words.of(Alert.DESKTOP) : how);
        } else if (!after.isEmpty() && settings.current().get(Setting.ALERT) == Alert.OFF) {
            changes.put(Setting.ALERT, Words.of(Alert.DESKTOP));
        }
        if (typed.isEmpty()) {
            answer.run();
        } else {
            changes.put(Setting.ALERT_AFTER, after);
            queue.changeSettings(band.config(), changes, () -> {
                answer.run();
                if (Words.of(Alert.DESKTOP).equals(changes.get(Setting.ALERT))) {
                    band.notices().tell(band.alerts().sendTrial(host));
                }
            });
        }
    }

    private static String describe(Settings settings) {
        if (settings.get(Setting.ALERT) == Alert.OFF) {
            return "Alerts are off. 'alert on' notifies when an agent waits, and 'alert on 2m' also when a turn that long is done.";
        }
        return (settings.get(Setting.ALERT) == Alert.BELL ? "The bell rings" : "You are notified")
                + " when an agent waits"
                + (settings.find(Setting.ALERT_AFTER).isPresent()
                        ? ", fails, or ends a turn of " + settings.text(Setting.ALERT_AFTER) + " or more."
                        : ". For long turns too, add a time, as in 'alert on 2m'.");
    }
}
