package bandmate.command.pets;

import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Setting;
import java.util.List;

public final class HatchCommand implements Command {
    @Override
    public String name() {
        return "hatch";
    }

    @Override
    public Usage usage() {
        return new Usage("Open an egg that is ready.", "hatch")
                .details("The new pet joins the team if there is room.")
                .settings(List.of(Setting.PROTOCOL, Setting.CALM))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Arguments typed, Call call) {
        Hatcher.Hatchling hatchling = new Hatcher(
                        call.services().choices(), call.pets().quietDownload())
                .hatch(call.settings().get(Setting.STYLE));
        call.wakeBands();
        call.caller().output().playHatching(hatchling.listing());
        call.say(hatchling.news());
        call.pets().credit(hatchling.listing());
    }
}
