package bandmate.cli;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.Listing;
import bandmate.sprite.SpriteSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class FetchCommand implements Command {
    @Override
    public String name() {
        return "fetch";
    }

    @Override
    public Usage usage() {
        return NamedPets.withOptions(new Usage(
                        "Download pets ahead of time.", "bandmate fetch gengar eevee", "bandmate fetch --refresh"))
                .flag("--refresh", "Download again. With no pet named, all that are cached.");
    }

    @Override
    public void run(Invocation call) {
        Catalog catalog = call.catalog();
        boolean refresh = call.has("--refresh");
        List<Listing> pets =
                refresh && call.words().isEmpty() && call.values("--pet").isEmpty()
                        ? catalog.cached()
                        : NamedPets.of(call);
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

    private static String fetch(Invocation call, Listing pet, boolean refresh) {
        if (pet.artKey().isEmpty()) {
            return pet.name() + " needs no download.";
        }
        boolean cached = call.catalog().read(pet, SpriteSource::load).isPresent();
        String name = pet.artKey().get().describe();
        if (cached && !refresh) {
            return "The cache already has " + name + "; --refresh fetches it again.";
        }
        Optional<String> shortfall = call.fetch(pet, call.settings());
        if (cached && shortfall.isPresent()) {
            throw new Problem("the portraits and credits of " + name
                    + " are as they were, and only its sheets are new: " + shortfall.get());
        }
        return cached
                ? "Refreshed " + name + "."
                : "Fetched " + name
                        + shortfall
                                .map(why -> ", but not all of its portraits and credits: " + why)
                                .orElse("") + ". " + pet.credits().get().describe(pet.name());
    }
}
