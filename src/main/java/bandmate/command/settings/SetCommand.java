package bandmate.command.settings;

import bandmate.base.PlainText;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

public final class SetCommand implements Command {
    @Override
    public String name() {
        return "set";
    }

    @Override
    public List<String> aliases() {
        return List.of("settings");
    }

    @Override
    public Usage usage() {
        return new Usage("List the settings, or change one.", "set", "set nickname Wisp", "set rows 3")
                .words("[KEY VALUE]", SettingEditor::candidatesAfter, "With no value, it shows the setting.")
                .settings(Setting.SERVERS)
                .withDashesInWords();
    }

    @Override
    public void run(Arguments typed, Call call) {
        SettingEditor editor = new SettingEditor(call, false);
        String[] words = typed.text().split(" ?= ?| ", 2);
        if (typed.text().isEmpty()) {
            call.show(tableOf(editor));
        } else if (words.length == 1) {
            Setting<?> setting = SettingEditor.named(words[0]);
            call.say(editor.describe(setting) + ". " + setting.description());
        } else {
            editor.change(SettingEditor.named(words[0]), words[1].strip());
        }
    }

    private static List<String> tableOf(SettingEditor editor) {
        List<List<String>> rows = new ArrayList<>();
        for (Setting<?> setting : Setting.EVERYDAY) {
            String value = editor.valueOf(setting);
            String shown =
                    setting.isSwitch() ? (Boolean.parseBoolean(value) ? "on" : "off") : value.isEmpty() ? "-" : value;
            rows.add(List.of(setting.key(), PlainText.abridge(shown, 40), setting.description()));
        }
        return Stream.concat(
                        PlainText.table(rows).lines(),
                        Stream.of("'bandmate set KEY VALUE' changes one. 'bandmate config list' has the rest."))
                .toList();
    }
}
