package bandmate.scene;

import bandmate.behaviour.Emotion;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A sprite's portraits, each in its place at the band's left end. */
final class PortraitFrames {
    static final PortraitFrames NONE = new PortraitFrames(Map.of());

    private final Map<Emotion, Placed> placed;

    private PortraitFrames(Map<Emotion, Placed> placed) {
        this.placed = placed;
    }

    /** Only those that fit in this many rows and columns. */
    static PortraitFrames of(Sprite sprite, CellSize cell, int rows, int mostColumns) {
        Map<Emotion, Placed> placed = new EnumMap<>(Emotion.class);
        int height = cell.heightOf(rows);
        for (Emotion emotion : Emotion.values()) {
            Pixels art = sprite.portrait(emotion).orElse(Pixels.NONE);
            int zoom = Math.max(1, height / Math.max(1, 2 * art.height()));
            int columns = cell.columnsFor(art.width() * zoom);
            if (art.width() > 0 && art.height() <= height && columns < mostColumns) {
                int boxRows = 1;
                while (cell.heightOf(boxRows) < art.height() * zoom) {
                    boxRows++;
                }
                int boxHeight = cell.heightOf(boxRows);
                Figure figure = new Figure(
                        art.width() * zoom,
                        boxHeight,
                        List.of(new Figure.Layer(art, zoom, 0, boxHeight - art.height() * zoom)));
                placed.put(
                        emotion,
                        new Placed(Placed.PORTRAIT, new Picture(figure, 0, columns, boxRows, cell), rows - boxRows, 0));
            }
        }
        return new PortraitFrames(placed);
    }

    /** With the blank column that follows them. */
    int columns() {
        return placed.values().stream()
                .mapToInt(portrait -> portrait.endColumn() + 1)
                .max()
                .orElse(0);
    }

    Optional<Placed> showing(Emotion emotion) {
        return Optional.ofNullable(placed.get(emotion));
    }
}
