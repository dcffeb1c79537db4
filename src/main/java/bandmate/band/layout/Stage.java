package bandmate.band.layout;

import bandmate.pet.figure.Figures;
import bandmate.pet.figure.Icons;
import bandmate.pet.figure.PortraitFrames;
import bandmate.pet.model.Face;
import bandmate.pet.model.Pose;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The layout for a single pet: its portrait, the caption, and its track.
 */
public final class Stage implements Layout {
    private static final int MIN_COLUMNS_FOR_PORTRAIT = 60;
    /** Enough for "! waiting for you". */
    private static final int MIN_CAPTION_COLUMNS = 17;

    private static final int MAX_CAPTION_COLUMNS = 44;
    private static final int DEFAULT_CAPTION_ROWS = 3;

    /**
     * Caches the last layout, because laying out the caption would otherwise be much of each frame's cost.
     */
    private record Backdrop(Face face, Caption caption, Scene scene) {}

    private final Viewport.CaptionPlace place;
    private final int pictureRows;
    private final boolean isFullHeight;
    private final PortraitFrames portraits;
    private final int captionColumns;
    private final Track track;
    private @Nullable Backdrop last;

    /**
     * Shrinks the picture until it fits. If no size fits, only the caption is shown.
     */
    public Stage(Sprite sprite, Viewport viewport, boolean withPortrait) {
        CellSize cell = viewport.cell();
        int columns = viewport.columns();
        int rows = viewport.rows() - (viewport.caption() == Viewport.CaptionPlace.UNDER ? 1 : 0);
        Optional<Figures> fitted = Figures.of(sprite, cell, rows);
        boolean tooNarrow = viewport.caption() == Viewport.CaptionPlace.BESIDE
                && (fitted.isEmpty() || !fitsBeside(fitted.get(), viewport));
        place = tooNarrow ? Viewport.CaptionPlace.UNDER : viewport.caption();
        fitted = tooNarrow ? Figures.of(sprite, cell, --rows) : fitted;
        while (columnsFor(fitted, cell) > columns) {
            fitted = Figures.of(sprite, cell, --rows);
        }
        // A seat may cut off the far edge of a prop in text, which is a smaller loss than a row of the pet.
        int spareColumns = Track.PADDING + (cell.isText() ? Icons.PROP_OVERHANG : 0);
        while (columnsFor(fitted, cell) - spareColumns > viewport.seatColumns()
                && Figures.of(sprite, cell, rows - 1).isPresent()) {
            fitted = Figures.of(sprite, cell, --rows);
        }
        pictureRows = fitted.isEmpty() ? 0 : rows;
        isFullHeight = pictureRows == viewport.rows();
        int spare = columns - columnsFor(fitted, cell);
        PortraitFrames offered = withPortrait
                        && fitted.isPresent()
                        && columns >= MIN_COLUMNS_FOR_PORTRAIT
                        && place != Viewport.CaptionPlace.NOWHERE
                ? PortraitFrames.of(sprite, cell, rows, fitted.get().standingHeight())
                : PortraitFrames.NONE;
        boolean beside = place == Viewport.CaptionPlace.BESIDE;
        portraits = offered.columns() + (beside ? MIN_CAPTION_COLUMNS + 1 : 0) <= spare ? offered : PortraitFrames.NONE;
        captionColumns = beside
                ? Math.min(
                        spare - portraits.columns() - 1,
                        Math.max(MIN_CAPTION_COLUMNS, Math.min(MAX_CAPTION_COLUMNS, (columns + 2) / 3)))
                : columns;
        int start = portraits.columns() + (beside ? captionColumns + 1 : 0);
        track = fitted.isEmpty() ? Track.NONE : new Track(Placed.PET, fitted.get(), cell, rows, start, columns);
    }

    private static int columnsFor(Optional<Figures> fitted, CellSize cell) {
        return fitted.isEmpty() ? 0 : Track.pictureColumns(fitted.get(), cell);
    }

    /** The columns that visitors may take. There are none unless the caption is beside a pet of the band's full height. */
    public int freeColumns() {
        return isFullHeight ? track.freeColumns() : 0;
    }

    public Track track() {
        return track;
    }

    @Override
    public Track track(int creature) {
        return track;
    }

    public Scene scene(Pose pose, Face face, Caption caption) {
        Scene backdrop = backdrop(face, caption);
        return track.place(pose).map(backdrop::with).orElse(backdrop);
    }

    @Override
    public Scene backdrop(Face face, Caption caption) {
        // Objects.equals returns at once for the same instance, whereas a record's equals compares every field.
        if (last == null || last.face() != face || !Objects.equals(last.caption(), caption)) {
            int rows = pictureRows + (place == Viewport.CaptionPlace.UNDER ? 1 : 0);
            List<Text> texts = layOut(pictureRows == 0 ? caption.naming(face) : caption);
            last = new Backdrop(
                    face,
                    caption,
                    new Scene(rows, portraits.showing(face).map(List::of).orElse(List.of()), texts));
        }
        return last.scene();
    }

    /** The backdrop with the portrait of what the pet was, so that an evolution is not given away. */
    public Scene withPortraitOf(Sprite former, Scene backdrop) {
        return new Scene(
                backdrop.rows(),
                portraits.sameSizeFor(former).showing(Face.STARTLED).stream().toList(),
                backdrop.texts());
    }

    @Override
    public TextBox roomForAside(Caption caption) {
        return place == Viewport.CaptionPlace.BESIDE
                ? CaptionLayout.roomForAside(caption, captionColumns, pictureRows)
                : TextBox.NONE;
    }

    /** Whether a pet of this size has its caption beside it in this viewport. */
    public static boolean fitsBeside(Figures figures, Viewport viewport) {
        return viewport.caption() == Viewport.CaptionPlace.BESIDE
                && Track.pictureColumns(figures, viewport.cell()) + MIN_CAPTION_COLUMNS + 1 <= viewport.columns();
    }

    /**
     * The caption starts level with the portrait's top, or higher if it needs more rows.
     */
    private List<Text> layOut(Caption caption) {
        if (place != Viewport.CaptionPlace.BESIDE) {
            return place == Viewport.CaptionPlace.UNDER
                    ? new CaptionLayout(caption, captionColumns, 1).at(pictureRows, 0)
                    : List.of();
        }
        CaptionLayout textLayout = new CaptionLayout(caption, captionColumns, pictureRows);
        int rows = Math.max(textLayout.rows(), portraits.rows() > 0 ? portraits.rows() : DEFAULT_CAPTION_ROWS);
        return textLayout.at(Math.max(0, pictureRows - rows), portraits.columns());
    }
}
