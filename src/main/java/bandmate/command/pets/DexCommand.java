package bandmate.command.pets;

import bandmate.base.Problem;
import bandmate.base.json.Json;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.Dex;
import bandmate.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

public final class DexCommand implements Command {
    @Override
    public String name() {
        return "dex";
    }

    @Override
    public Usage usage() {
        return new Usage("Show the pets that you have kept or hatched.", "dex")
                .flag("--json", "Print JSON.")
                .settings(List.of(Setting.PROTOCOL));
    }

    @Override
    public void run(Arguments typed, Call call) {
        Dex dex = Dex.of(
                call.services().choices().keptPets(),
                call.services().finder(),
                call.settings().get(Setting.STYLE));
        if (typed.has("--json")) {
            call.say(Json.write(
                    Map.of("dex", dex.entries().stream().map(Dex.Entry::row).toList())));
        } else {
            call.caller().output().showDex(dex, entry -> spriteOf(entry, call));
        }
    }

    /** Art that has left the cache is not fetched. */
    private static Optional<Sprite> spriteOf(Dex.Entry entry, Call call) {
        try {
            return entry.listing().flatMap(pet -> call.services().catalog().read(pet, SpriteSource::load));
        } catch (Problem damaged) {
            return Optional.empty();
        }
    }
}
