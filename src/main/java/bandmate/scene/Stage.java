package bandmate.scene;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Emotion;
import bandmate.behaviour.Pose;
import bandmate.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lays the band out for some sprites and a viewport: the first one's portrait, the caption, and a track for each. */
public final class Stage {
    private static final int LEAST_COLUMNS_FOR_PORTRAIT = 60;

    /** Enough for "! waiting for you". */
    private static final int LEAST_CAPTION_COLUMNS = 17;

    private static final int MOST_CAPTION_COLUMNS = 44;
    private static final int USUAL_CAPTION_ROWS = 3;

    private final Viewport viewport;
    private final Viewport.CaptionPlace place;
    private final int pictureRows;
    private final PortraitFrames portraits;
    private final int captionColumns;
    private final List<Track> tracks = new ArrayList<>();
    private Optional<Caption> captioned = Optional.empty();
    private List<Text> captionTexts = List.of();

    /** The pictures shrink until they fit, and where they cannot there is only the caption. */
    public Stage(List<Sprite> sprites, Viewport viewport, boolean withPortrait) {
        this.viewport = viewport;
        CellSize cell = viewport.cell();
        int columns = viewport.columns();
        int rows = viewport.rows() - (viewport.caption() == Viewport.CaptionPlace.UNDER ? 1 : 0);
        List<Figures> fitted = fit(sprites, cell, rows);
        boolean tooNarrow = viewport.caption() == Viewport.CaptionPlace.BESIDE
                && (fitted.isEmpty() || columnsFor(fitted, cell) + LEAST_CAPTION_COLUMNS + 1 > columns);
        place = tooNarrow ? Viewport.CaptionPlace.UNDER : viewport.caption();
        fitted = tooNarrow ? fit(sprites, cell, --rows) : fitted;
        while (columnsFor(fitted, cell) > columns) {
            fitted = fit(sprites, cell, --rows);
        }
        pictureRows = fitted.isEmpty() ? 0 : rows;

        int spare = columns - columnsFor(fitted, cell);
        PortraitFrames offered = withPortrait
                        && pictureRows > 0
                        && columns >= LEAST_COLUMNS_FOR_PORTRAIT
                        && place != Viewport.CaptionPlace.NOWHERE
                ? PortraitFrames.of(sprites.get(0), cell, rows, fitted.get(0).standingHeight())
                : PortraitFrames.NONE;
        boolean beside = place == Viewport.CaptionPlace.BESIDE;
        portraits =
                offered.columns() + (beside ? LEAST_CAPTION_COLUMNS + 1 : 0) <= spare ? offered : PortraitFrames.NONE;
        captionColumns = beside
                ? Math.min(
                        spare - portraits.columns() - 1,
                        Math.max(LEAST_CAPTION_COLUMNS, Math.min(MOST_CAPTION_COLUMNS, (columns + 2) / 3)))
                : columns;

        int start = portraits.columns() + (beside ? captionColumns + 1 : 0);
        for (int i = 0; i < sprites.size(); i++) {
            int from = start + (columns - start) * i / sprites.size();
            int to = start + (columns - start) * (i + 1) / sprites.size();
            tracks.add(
                    fitted.isEmpty()
                            ? Track.NONE
                            : new Track(i == 0 ? Placed.PET : Placed.PET + i, fitted.get(i), cell, rows, from, to));
        }
    }

    private static List<Figures> fit(List<Sprite> sprites, CellSize cell, int rows) {
        List<Figures> fitted = new ArrayList<>();
        sprites.forEach(sprite -> Figures.of(sprite, cell, rows).ifPresent(fitted::add));
        return fitted;
    }

    /** Every track is as wide as the widest needs. */
    private static int columnsFor(List<Figures> fitted, CellSize cell) {
        int widest = 0;
        for (Figures figures : fitted) {
            widest = Math.max(widest, Track.pictureColumns(figures, cell));
        }
        return widest * fitted.size();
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
        // Laying out words at every frame would be much of a frame's cost.
        if (pictureRows == 0 || !captioned.equals(Optional.of(caption))) {
            captioned = Optional.of(caption);
            captionTexts = layOut(caption, emotion);
        }
        return new Scene(pictureRows + (place == Viewport.CaptionPlace.UNDER ? 1 : 0), pictures, captionTexts);
    }

    /** It begins level with the portrait's top, and higher only if it needs the rows. */
    private List<Text> layOut(Caption caption, Emotion emotion) {
        Text.Style style = caption.activity() == Activity.WAITING ? Text.Style.URGENT : Text.Style.QUIET;
        if (place != Viewport.CaptionPlace.BESIDE) {
            Optional<Emotion> unseen =
                    pictureRows == 0 && emotion != Emotion.CONTENT ? Optional.of(emotion) : Optional.empty();
            return place == Viewport.CaptionPlace.UNDER
                    ? List.of(new Text(pictureRows, 0, caption.line(viewport.columns(), unseen), style))
                    : List.of();
        }
        List<String> lines = caption.lines(captionColumns, pictureRows);
        int top = Math.max(
                0, pictureRows - Math.max(lines.size(), portraits.rows() > 0 ? portraits.rows() : USUAL_CAPTION_ROWS));
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Text(top + i, portraits.columns(), lines.get(i), i == 0 ? style : Text.Style.QUIET))
                .toList();
    }
}
