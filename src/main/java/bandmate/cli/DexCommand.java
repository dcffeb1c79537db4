package bandmate.cli;

import bandmate.Problem;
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
import bandmate.store.Dex;
import bandmate.text.Json;
import bandmate.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class DexCommand implements Command {
    private static final int MIN_TILE_COLUMNS = 14;

    @Override
    public String name() {
        return "dex";
    }

    @Override
    public Usage usage() {
        return new Usage("Show every pet that you have had.", "bandmate dex")
                .flag("--json", "Print JSON.")
                .settings(List.of(Setting.PROTOCOL));
    }

    @Override
    public void run(Invocation call) {
        Settings settings = call.settings();
        Dex dex = Dex.read(call.finder(), settings.get(Setting.STYLE));
        if (call.has("--json")) {
            call.say(Json.write(
                    Map.of("dex", dex.entries().stream().map(Dex.Entry::row).toList())));
        } else {
            InlineScene.open(call, settings)
                    .ifPresentOrElse(
                            screen -> draw(dex, screen, call), () -> dex.lines().forEach(call::say));
        }
    }

    /** Draws rows of tiles, each a picture above a name and a number. Art that has left the cache is not fetched. */
    private static void draw(Dex dex, InlineScene screen, Invocation call) {
        Viewport viewport = screen.viewport();
        Viewport room = new Viewport(viewport.columns() - 1, Math.max(1, viewport.rows() - 1), viewport.cell());
        List<Placed> pictures = new ArrayList<>();
        List<Text> texts = new ArrayList<>();
        int left = 0;
        for (Dex.Entry entry : dex.entries()) {
            Optional<Placed> picture = entry.listing()
                    .flatMap(pet -> spriteOf(pet, call))
                    .flatMap(sprite -> CardPicture.standing(sprite, room));
            String title = PlainText.fit(entry.title(), room.columns());
            int width = Math.max(
                    Math.max(MIN_TILE_COLUMNS, PlainText.width(title)),
                    picture.map(Placed::endColumn).orElse(0));
            if (left > 0 && left + width > room.columns()) {
                screen.below().show(new Scene(room.rows() + 2, List.copyOf(pictures), List.copyOf(texts)));
                pictures.clear();
                texts.clear();
                left = 0;
            }
            if (picture.isPresent()) {
                pictures.add(new Placed(Placed.PET + left, picture.get().picture(), 0, left));
            }
            texts.add(new Text(room.rows(), left, title, Text.Style.PLAIN, ""));
            texts.add(new Text(
                    room.rows() + 1,
                    left,
                    PlainText.fit(entry.number() + (entry.row().hatched() ? " hatched" : ""), room.columns()),
                    Text.Style.QUIET,
                    ""));
            left += width + 2;
        }
        if (!texts.isEmpty()) {
            screen.below().show(new Scene(room.rows() + 2, pictures, texts));
        }
        call.say(dex.summary());
    }

    private static Optional<Sprite> spriteOf(Listing pet, Invocation call) {
        try {
            return call.catalog().read(pet, SpriteSource::load);
        } catch (Problem damaged) {
            return Optional.empty();
        }
    }
}
