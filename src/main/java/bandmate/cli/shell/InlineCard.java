package bandmate.cli.shell;

import bandmate.base.PlainText;
import bandmate.command.Output;
import bandmate.pet.figure.CardPicture;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.store.Card;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws a card among a shell's output. */
final class InlineCard {
    private InlineCard() {}

    /** The text goes beside the picture if it fits there, and otherwise under it. */
    static void draw(Card card, Sprite sprite, InlineScene screen, Output output) {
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
            output.show(lines);
        }
    }
}
