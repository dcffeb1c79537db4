package bandmate.command.pets;

import bandmate.base.json.Json;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.store.Dex;
import bandmate.settings.Setting;
import java.util.List;
import java.util.Map;

public final class DexCommand implements Command {
    @Override
    public String name() {
        return "dex";
    }

    @Override
    public Usage usage() {
        return new Usage("Show every pet that you have had.", "dex")
                .flag("--json", "Print JSON.")
                .settings(List.of(Setting.PROTOCOL));
    }

    @Override
    public void run(Arguments typed, Call call) {
        Dex dex = Dex.read(call.services().finder(), call.settings().get(Setting.STYLE));
        if (typed.has("--json")) {
            call.say(Json.write(
                    Map.of("dex", dex.entries().stream().map(Dex.Entry::row).toList())));
        } else {
            call.caller().output().showDex(dex);
        }
    }
}
