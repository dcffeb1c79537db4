package bandmate.cli.shell;

import bandmate.base.PlainText;
import bandmate.command.Call;
import bandmate.pet.figure.CardPicture;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.store.Dex;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Draws the dex among a shell's output. */
final class InlineDex {
    private static final int MIN_TILE_COLUMNS = 14;

    private InlineDex() {}

    /** Draws rows of tiles, each a picture above a name and a number.  */
    static void draw(Dex dex, Function<Dex.Entry, Optional<Sprite>> art, InlineScene screen, Call call) {
        Viewport viewport = screen.viewport();
        Viewport room = new Viewport(viewport.columns() - 1, Math.max(1, viewport.rows() - 1), viewport.cell());
        List<Placed> pictures = new ArrayList<>();
        List<Text> texts = new ArrayList<>();
        int left = 0;
        for (Dex.Entry entry : dex.entries()) {
            Optional<Placed> picture = art.apply(entry).flatMap(sprite -> CardPicture.standing(sprite, room));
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
}
