package bandmate.command.settings;

import bandmate.base.Words;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Place;
import bandmate.settings.Setting;
import java.util.Map;

/** {@code perch} and {@code band}. */
public record PlaceCommand(Place place) implements Command {
    @Override
    public String name() {
        return Words.of(place);
    }

    @Override
    public Usage usage() {
        return new Usage(
                place == Place.PERCH
                        ? "In Claude Code, sit on the prompt, with no rows."
                        : "In Claude Code, go back above the prompt.",
                name());
    }

    @Override
    public void run(Arguments typed, Call call) {
        new SettingEditor(call, false).save(Map.of(Setting.PLACE, Words.of(place)));
        call.say("In Claude Code, the pet now lives "
                + (place == Place.PERCH ? "on the prompt, and takes no rows." : "in the band above the prompt."));
    }
}
