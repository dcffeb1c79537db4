package bandmate.terminal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The band at one instant: pictures and texts in {@code rows} rows. No two of them share a cell.
 */
public record Scene(int rows, List<Placed> pictures, List<Text> texts) {
    public Optional<Placed> picture(String id) {
        for (Placed placed : pictures) {
            if (placed.id().equals(id)) {
                return Optional.of(placed);
            }
        }
        return Optional.empty();
    }

    /**
     * All the scene's texts, joined on one line.
     */
    public String words() {
        return texts.stream().map(Text::content).collect(Collectors.joining(" "));
    }

    /**
     * Adds a picture, in cells that the layout has kept free for it.
     */
    public Scene with(Placed picture) {
        List<Placed> more = new ArrayList<>(pictures);
        more.add(picture);
        return new Scene(rows, more, texts);
    }

    /**
     * Adds a creature that is moving to its track, and removes any picture or text that it overlaps.
     */
    public Scene withPassing(Placed creature) {
        List<Placed> clear = new ArrayList<>(pictures);
        clear.removeIf(
                other -> creature.overlaps(other.row(), other.picture().rows(), other.column(), other.endColumn()));
        List<Text> legible = new ArrayList<>(texts);
        legible.removeIf(text -> creature.overlaps(text.row(), 1, text.column(), text.endColumn()));
        return new Scene(rows, clear, legible).with(creature);
    }
}
