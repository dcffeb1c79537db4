package bandmate.command.pets;

import bandmate.base.Problem;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Listing;
import bandmate.pet.sprite.SpriteSource;
import bandmate.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

public final class FetchCommand implements Command {
    @Override
    public String name() {
        return "fetch";
    }

    @Override
    public Usage usage() {
        return new Usage("Download pets ahead of time.", "fetch gengar eevee", "fetch --refresh")
                .words("[PET...]", Usage.PET_NAMES, "Names or numbers. Default: the pet that you see.")
                .settings(Setting.WHICH_PET)
                .settings(Setting.SERVERS)
                .flag("--refresh", "Download again. With no pet named, all that are cached.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        Catalog catalog = call.services().catalog();
        boolean refresh = typed.has("--refresh");
        List<Listing> pets =
                refresh && typed.words().isEmpty() && typed.values("--pet").isEmpty()
                        ? catalog.cached()
                        : call.pets().allNamed();
        List<String> failures = new ArrayList<>();
        for (Listing pet : pets) {
            try {
                call.say(fetch(call, pet, refresh));
            } catch (Problem problem) {
                failures.add(problem.getMessage());
            }
        }
        if (!failures.isEmpty()) {
            throw new Problem(String.join(". Also, ", failures));
        }
    }

    private static String fetch(Call call, Listing pet, boolean refresh) {
        if (pet.artKey().isEmpty()) {
            return pet.name() + " needs no download.";
        }
        boolean cached = call.services().catalog().read(pet, SpriteSource::load).isPresent();
        String name = pet.artKey().get().describe();
        if (cached && !refresh) {
            return "The cache already has " + name + "; --refresh fetches it again.";
        }
        Optional<String> shortfall = call.pets().fetch(pet);
        if (cached && shortfall.isPresent()) {
            throw new Problem("the portraits and credits of " + name
                    + " are as they were, and only its sheets are new: " + shortfall.get());
        }
        return cached
                ? "Refreshed " + name + "."
                : "Fetched " + name
                        + shortfall
                                .map(why -> ", but not all of its portraits and credits: " + why)
                                .orElse("") + ". " + pet.credits().get().inBrief(pet.name());
    }
}
