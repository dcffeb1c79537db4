package bandmate.scene;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Emotion;
import bandmate.behaviour.Pose;
import bandmate.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays the band out for some sprites and a viewport: a track for each, and the first one's portrait and caption. */
public final class Stage {
    private static final int LEAST_PICTURE_HEIGHT = 6;
    private static final int LEAST_COLUMNS_FOR_PORTRAIT = 60;

    private final int columns;
    private final int pictureRows;
    private final PortraitFrames portraits;
    private final List<Track> tracks = new ArrayList<>();

    /** The pictures shrink until they fit, and where they cannot there is only the caption. */
    public Stage(List<Sprite> sprites, Viewport viewport, boolean withPortrait) {
        CellSize cell = viewport.cell();
        columns = viewport.columns();
        int rows = viewport.rows();
        List<Figures> fitted = fit(sprites, cell, rows);
        while (!fitted.isEmpty() && widest(fitted, cell) * sprites.size() > columns) {
            fitted = fit(sprites, cell, --rows);
        }
        pictureRows = fitted.isEmpty() ? 0 : rows;
        portraits = withPortrait && pictureRows > 0 && columns >= LEAST_COLUMNS_FOR_PORTRAIT
                ? PortraitFrames.of(sprites.get(0), cell, rows, columns - widest(fitted, cell) * sprites.size())
                : PortraitFrames.NONE;
        int floor = columns - portraits.columns();
        for (int i = 0; i < sprites.size(); i++) {
            int start = portraits.columns() + floor * i / sprites.size();
            int end = portraits.columns() + floor * (i + 1) / sprites.size();
            tracks.add(
                    fitted.isEmpty()
                            ? Track.NONE
                            : new Track(i == 0 ? Placed.PET : Placed.PET + i, fitted.get(i), cell, rows, start, end));
        }
    }

    private static List<Figures> fit(List<Sprite> sprites, CellSize cell, int rows) {
        int height = cell.heightOf(rows);
        return height < LEAST_PICTURE_HEIGHT
                ? List.of()
                : sprites.stream().map(sprite -> new Figures(sprite, height)).toList();
    }

    private static int widest(List<Figures> fitted, CellSize cell) {
        return fitted.stream()
                .mapToInt(figures -> Track.pictureColumns(figures, cell))
                .max()
                .orElse(0);
    }

    public Track track(int sprite) {
        return tracks.get(sprite);
    }

    /** There is a pose for each sprite, and the emotion is the first one's. */
    public Scene scene(List<Pose> poses, Emotion emotion, Caption caption) {
        List<Placed> pictures = new ArrayList<>();
        portraits.showing(emotion).ifPresent(pictures::add);
        for (int i = 0; i < poses.size(); i++) {
            tracks.get(i).place(poses.get(i)).ifPresent(pictures::add);
        }
        Optional<Emotion> unseen =
                pictureRows == 0 && emotion != Emotion.CONTENT ? Optional.of(emotion) : Optional.empty();
        Text.Style style = caption.activity() == Activity.WAITING ? Text.Style.URGENT : Text.Style.QUIET;
        return new Scene(
                pictureRows + 1, pictures, List.of(new Text(pictureRows, 0, caption.text(columns, unseen), style)));
    }
}
