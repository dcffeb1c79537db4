package bandmate.scene.layout;

import bandmate.behaviour.Emotion;
import bandmate.behaviour.Pose;
import bandmate.scene.Caption;
import bandmate.scene.CellSize;
import bandmate.scene.Placed;
import bandmate.scene.Scene;
import bandmate.scene.Text;
import bandmate.scene.Viewport;
import bandmate.scene.figure.Figures;
import bandmate.scene.figure.PortraitFrames;
import bandmate.sprite.Sprite;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The layout for a lone pet: its portrait, the caption, and its track. */
public final class Stage implements Layout {
    private static final int LEAST_COLUMNS_FOR_PORTRAIT = 60;
    /** Enough for "! waiting for you". */
    private static final int LEAST_CAPTION_COLUMNS = 17;

    private static final int MOST_CAPTION_COLUMNS = 44;
    private static final int USUAL_CAPTION_ROWS = 3;

    /** Laying out words at every frame would be much of a frame's cost. */
    private record Backdrop(Emotion emotion, Caption caption, Scene scene) {}

    private final Viewport.CaptionPlace place;
    private final int pictureRows;
    private final PortraitFrames portraits;
    private final int captionColumns;
    private final Track track;
    private @Nullable Backdrop last;

    /** The picture shrinks until it fits, and where it cannot there is only the caption. */
    public Stage(Sprite sprite, Viewport viewport, boolean withPortrait) {
        CellSize cell = viewport.cell();
        int columns = viewport.columns();
        int rows = viewport.rows() - (viewport.caption() == Viewport.CaptionPlace.UNDER ? 1 : 0);
        Optional<Figures> fitted = Figures.of(sprite, cell, rows);
        boolean tooNarrow = viewport.caption() == Viewport.CaptionPlace.BESIDE
                && (fitted.isEmpty() || columnsFor(fitted, cell) + LEAST_CAPTION_COLUMNS + 1 > columns);
        place = tooNarrow ? Viewport.CaptionPlace.UNDER : viewport.caption();
        fitted = tooNarrow ? Figures.of(sprite, cell, --rows) : fitted;
        while (columnsFor(fitted, cell) > columns) {
            fitted = Figures.of(sprite, cell, --rows);
        }
        while (columnsFor(fitted, cell) - Track.PADDING > viewport.seatColumns()
                && Figures.of(sprite, cell, rows - 1).isPresent()) {
            fitted = Figures.of(sprite, cell, --rows);
        }
        pictureRows = fitted.isEmpty() ? 0 : rows;
        int spare = columns - columnsFor(fitted, cell);
        PortraitFrames offered = withPortrait
                        && fitted.isPresent()
                        && columns >= LEAST_COLUMNS_FOR_PORTRAIT
                        && place != Viewport.CaptionPlace.NOWHERE
                ? PortraitFrames.of(sprite, cell, rows, fitted.get().standingHeight())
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
        track = fitted.isEmpty() ? Track.NONE : new Track(Placed.PET, fitted.get(), cell, rows, start, columns);
    }

    private static int columnsFor(Optional<Figures> fitted, CellSize cell) {
        return fitted.isEmpty() ? 0 : Track.pictureColumns(fitted.get(), cell);
    }

    public Track track() {
        return track;
    }

    @Override
    public Track track(int creature) {
        return track;
    }

    public Scene scene(Pose pose, Emotion emotion, Caption caption) {
        Scene backdrop = backdrop(emotion, caption);
        return track.place(pose).map(backdrop::with).orElse(backdrop);
    }

    @Override
    public Scene backdrop(Emotion emotion, Caption caption) {
        // Objects.equals stops at the same object, where a record would compare its fields.
        if (last == null || last.emotion() != emotion || !Objects.equals(last.caption(), caption)) {
            int rows = pictureRows + (place == Viewport.CaptionPlace.UNDER ? 1 : 0);
            List<Text> texts = layOut(pictureRows == 0 ? caption.naming(emotion) : caption);
            last = new Backdrop(
                    emotion,
                    caption,
                    new Scene(rows, portraits.showing(emotion).map(List::of).orElse(List.of()), texts));
        }
        return last.scene();
    }

    /** It begins level with the portrait's top, and higher only if it needs the rows. */
    private List<Text> layOut(Caption caption) {
        if (place != Viewport.CaptionPlace.BESIDE) {
            return place == Viewport.CaptionPlace.UNDER
                    ? new CaptionLayout(caption, captionColumns, 1).at(pictureRows, 0)
                    : List.of();
        }
        CaptionLayout words = new CaptionLayout(caption, captionColumns, pictureRows);
        int rows = Math.max(words.rows(), portraits.rows() > 0 ? portraits.rows() : USUAL_CAPTION_ROWS);
        return words.at(Math.max(0, pictureRows - rows), portraits.columns());
    }
}
