package bandmate.command.settings;

import bandmate.base.Problem;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Setting;

public final class UnsetCommand implements Command {
    @Override
    public String name() {
        return "unset";
    }

    @Override
    public Usage usage() {
        return new Usage("Put a setting back to its default.", "unset rows")
                .words("KEY", Usage.Completer.firstOf(Setting.KEYS), "The setting's name.")
                .withDashesInWords();
    }

    @Override
    public void run(Arguments typed, Call call) {
        if (typed.text().isEmpty()) {
            throw new Problem.Usage("say which setting, as in 'bandmate unset rows'");
        }
        new SettingEditor(call, false).change(SettingEditor.named(typed.text()), "");
    }
}
