package bandmate.command.pets;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.files.Folders;
import bandmate.base.files.OutputFile;
import bandmate.base.json.Json;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.catalog.Listing;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.Card;
import bandmate.pet.store.PetFinder;
import bandmate.settings.Setting;
import bandmate.settings.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

public final class CardCommand implements Command {
    @Override
    public String name() {
        return "card";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Show a pet's level, history and character.",
                        "card",
                        "card snorlax --json",
                        "card --output card.png")
                .pet("Default: the pet that you see.")
                .option("--output", fileNames(), "Draw the card as a picture to share.")
                .flag("--json", "Print JSON.")
                .settings(List.of(Setting.PROTOCOL));
    }

    @Override
    public void run(Arguments typed, Call call) {
        Optional<String> output = typed.option("--output", fileNames());
        if (output.filter(file -> !file.toLowerCase(Locale.ROOT).endsWith(".png"))
                .isPresent()) {
            throw new Problem.Usage("the card is a PNG, so the name after --output must end in .png");
        }
        List<Listing> pets = call.pets().subjects();
        output.ifPresent(file ->
                save(pets.get(0), Folders.pathOf(file, call.services().folders().home()), call));
        if (typed.has("--json")) {
            call.say(Json.write(call.pets().cardOf(pets.get(0)).summary()));
        } else if (output.isPresent()) {
            call.say("The card is in " + PlainText.of(output.get()) + ".");
        } else {
            pets.forEach(pet -> call.caller()
                    .output()
                    .showCard(call.pets().cardOf(pet), call.services().catalog().read(pet, SpriteSource::load)));
        }
    }

    private static Value<String> fileNames() {
        return Value.text("FILE.png", 4_096);
    }

    /** An earlier kind whose art has left the cache is only named. */
    private static void save(Listing pet, Path file, Call call) {
        Sprite sprite = call.pets().obtain(pet, SpriteSource::load);
        Card card = call.pets().cardOf(pet);
        PetFinder finder = call.services().finder();
        List<CardImage.Stage> stages = new ArrayList<>();
        List<String> credits = new ArrayList<>();
        for (String kind : card.saved().lineage().kinds()) {
            Optional<Listing> listing = finder.findKind(kind, pet.request().style());
            Optional<Sprite> art = listing.flatMap(stage -> finder.catalog().read(stage, SpriteSource::load));
            stages.add(new CardImage.Stage(finder.nameOfKind(kind), art));
            listing.filter(any -> art.isPresent())
                    .ifPresent(stage -> credits.add(stage.credits().get().inBrief(stage.name())));
        }
        OutputFile.write(file, new CardImage(card, sprite, stages, credits).png());
    }
}
