package bandmate.command.settings;

import bandmate.base.Words;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Alert;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public final class AlertCommand implements Command {
    private static final List<String> WAYS = List.of("on", "off", "bell", "desktop");

    @Override
    public String name() {
        return "alert";
    }

    @Override
    public List<String> aliases() {
        return List.of("alerts");
    }

    @Override
    public Usage usage() {
        return new Usage("Be notified when an agent waits for you.", "alert on", "alert on 2m", "alert off")
                .words(
                        "on|off",
                        Usage.Completer.firstOf(WAYS),
                        "Or bell. With a time, you are also told of failed turns, and of turns that took that long.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        SettingEditor editor = new SettingEditor(call, false);
        Map<Setting<?>, String> changes = new LinkedHashMap<>();
        String first = typed.words().stream().findFirst().orElse("");
        if (first.matches("[a-zA-Z]+")) {
            String way = Value.oneOf(WAYS).read(first, "an alert");
            changes.put(Setting.ALERT, way.equals("on") ? Words.of(Alert.DESKTOP) : way);
            changes.put(Setting.ALERT_AFTER, typed.textFrom(1));
        } else if (!first.isEmpty()) {
            changes.putAll(areOff(call.settings()) ? Map.of(Setting.ALERT, Words.of(Alert.DESKTOP)) : Map.of());
            changes.put(Setting.ALERT_AFTER, typed.text());
        }
        if (!changes.isEmpty()) {
            editor.save(changes);
        }
        call.say(describe(call.given()
                .without(changes.keySet())
                .over(call.services().config().read())));
        editor.tryAlertAfter(changes);
    }

    private static boolean areOff(Settings settings) {
        return settings.get(Setting.ALERT) == Alert.OFF
                && settings.alertCommand().isEmpty();
    }

    private static String describe(Settings settings) {
        if (areOff(settings)) {
            return "Alerts are off. 'bandmate alert on' notifies when an agent waits, and 'bandmate alert on 2m' also when a turn that long is done.";
        }
        String way =
                switch (settings.get(Setting.ALERT)) {
                    case OFF -> "";
                    case BELL -> "The bell rings";
                    case DESKTOP -> "You are notified";
                };
        String ways = settings.alertCommand().isEmpty()
                ? way
                : way.isEmpty() ? "Your alert-command runs" : way + " and your alert-command runs";
        return ways + " when an agent waits"
                + (settings.find(Setting.ALERT_AFTER).isPresent()
                        ? ", fails, or ends a turn of " + settings.text(Setting.ALERT_AFTER) + " or more."
                        : ". For long turns too, add a time, as in 'bandmate alert on 2m'.");
    }
}
