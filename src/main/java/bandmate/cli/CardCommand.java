package bandmate.cli;

import bandmate.behaviour.Birth;
import bandmate.behaviour.Traits;
import bandmate.catalog.Listing;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.Placed;
import bandmate.scene.Scene;
import bandmate.scene.Text;
import bandmate.scene.Viewport;
import bandmate.scene.figure.CardPicture;
import bandmate.sprite.Sprite;
import bandmate.sprite.SpriteSource;
import bandmate.store.Card;
import bandmate.store.SavedPet;
import bandmate.text.Json;
import bandmate.text.PlainText;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

final class CardCommand implements Command {
    @Override
    public String name() {
        return "card";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Show the pet's level, history and character.",
                        "bandmate card",
                        "bandmate card --pet wisp --json")
                .flag("--json", "Print JSON.")
                .settings(Setting.WHICH_PET)
                .settings(List.of(Setting.PROTOCOL))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Invocation call) {
        Settings settings = call.settingsHere();
        Listing pet = call.findPet(settings);
        SavedPet saved = call.savedPets().get(pet.id()).namedBy(settings);
        Optional<Sprite> sprite = call.catalog().read(pet, SpriteSource::load);
        Birth birth = saved.lineage()
                .birth()
                .or(() -> sprite.map(art -> Birth.of(pet.species(), art.repertoire())))
                .orElse(new Birth(pet.species(), false, false, false));
        Card card = new Card(
                pet,
                saved,
                Traits.of(birth, saved.personality()),
                call.catalog().knownEvolutionsOf(pet),
                Instant.now());
        if (call.has("--json")) {
            call.say(Json.write(card.summary()));
            return;
        }
        sprite.flatMap(art -> InlineScene.open(call, settings))
                .ifPresentOrElse(
                        screen -> draw(card, sprite.orElseThrow(), screen, call),
                        () -> card.lines().forEach(call::say));
    }

    /** The text goes beside the picture if it fits there, and otherwise under it. */
    private static void draw(Card card, Sprite sprite, InlineScene screen, Invocation call) {
        Viewport viewport = screen.viewport();
        Optional<Placed> picture = CardPicture.of(sprite, viewport);
        int left = picture.map(placed -> placed.endColumn() + 2).orElse(0);
        List<String> lines = card.lines();
        boolean beside = lines.size() <= viewport.rows()
                && lines.stream().allMatch(line -> left + PlainText.width(line) < viewport.columns());
        int top = (viewport.rows() - lines.size()) / 2;
        screen.show(new Scene(
                viewport.rows(),
                picture.stream().toList(),
                IntStream.range(0, beside ? lines.size() : 0)
                        .mapToObj(row -> new Text(top + row, left, lines.get(row), Text.Style.PLAIN, ""))
                        .toList()));
        if (!beside) {
            lines.forEach(call::say);
        }
    }
}
