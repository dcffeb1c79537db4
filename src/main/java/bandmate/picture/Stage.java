package bandmate.picture;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Emotion;
import bandmate.behaviour.Pose;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lays the band out for one sprite and viewport. The pet moves inside a picture with three columns of padding, and the
 * picture itself moves only when the pet would leave it.
 */
public final class Stage {
    private static final int PADDING = 3;
    private static final int LEAST_PICTURE_HEIGHT = 6;
    private static final int LEAST_COLUMNS_FOR_PORTRAIT = 60;

    private final Sprite sprite;
    private final CellSize cell;
    private final int bandColumns;
    private final @Nullable Figures figures;
    private final int rows;
    private final int pictureColumns;
    private final Map<Emotion, Placed> portraits = new EnumMap<>(Emotion.class);
    private final int firstColumn;
    private int column;
    private @Nullable Caption captioned;
    private String captionText = "";

    /** The picture shrinks until it fits, and where it cannot there is only the caption. */
    public Stage(Sprite sprite, Viewport viewport, boolean withPortrait) {
        this.sprite = sprite;
        this.cell = viewport.cell();
        this.bandColumns = viewport.columns();
        Figures fitted = null;
        int tried = viewport.rows();
        while (fitted == null && cell.heightOf(tried) >= LEAST_PICTURE_HEIGHT) {
            Figures candidate = new Figures(sprite, cell.heightOf(tried));
            if (columnsFor(candidate.width()) + PADDING <= bandColumns) {
                fitted = candidate;
            } else {
                tried--;
            }
        }
        this.figures = fitted;
        this.rows = fitted == null ? 0 : tried;
        this.pictureColumns = fitted == null ? 0 : columnsFor(fitted.width()) + PADDING;
        int taken = withPortrait && bandColumns >= LEAST_COLUMNS_FOR_PORTRAIT ? framePortraits() : 0;
        // The picture moves in steps of its padding, the last of which must end at the right edge.
        this.firstColumn = fitted == null ? 0 : taken + Math.max(0, bandColumns - taken - pictureColumns) % PADDING;
        this.column = firstColumn;
    }

    private int columnsFor(int pixels) {
        return (pixels + cell.width() - 1) / cell.width();
    }

    /** Returns the columns that they take, which is none if they do not fit. */
    private int framePortraits() {
        int height = cell.heightOf(rows);
        int taken = 0;
        for (Emotion emotion : Emotion.values()) {
            Pixels art = sprite.portrait(emotion).orElse(Pixels.NONE);
            int zoom = Math.max(1, height / Math.max(1, 2 * art.height()));
            int columns = columnsFor(art.width() * zoom);
            if (art.width() > 0 && art.height() <= height && columns + pictureColumns < bandColumns) {
                int boxRows = 1;
                while (cell.heightOf(boxRows) < art.height() * zoom) {
                    boxRows++;
                }
                int boxHeight = cell.heightOf(boxRows);
                Figure.Layer layer = new Figure.Layer(art, zoom, 0, boxHeight - art.height() * zoom);
                Figure figure = new Figure(art.width() * zoom, boxHeight, List.of(layer));
                portraits.put(emotion, new Placed(new Picture(figure, 0, columns, boxRows, cell), rows - boxRows, 0));
                taken = Math.max(taken, columns + 1);
            }
        }
        return taken;
    }

    public boolean hasPicture() {
        return figures != null;
    }

    /** How many columns the pet can walk. */
    public double range() {
        return figures == null ? 0 : bandColumns - firstColumn - (double) figures.width() / cell.width();
    }

    /** A column of the band, as the position of a pet that stands on it. */
    public double positionOf(double bandColumn) {
        return bandColumn - firstColumn - (figures == null ? 0 : (double) figures.groundX() / cell.width());
    }

    /** Whether a column of the band is on a pet in this pose. With no picture, the caption is the pet. */
    public boolean touches(double bandColumn, Pose pose) {
        return figures == null
                || Math.abs(positionOf(bandColumn) - pose.position()) <= (double) figures.groundX() / cell.width() + 1;
    }

    public Scene scene(Pose pose, Emotion emotion, Caption caption) {
        boolean urgent = caption.activity() == Activity.WAITING;
        if (figures == null) {
            Optional<Emotion> unseen = Optional.of(emotion).filter(felt -> felt != Emotion.CONTENT);
            return new Scene(0, Optional.empty(), Optional.empty(), caption.text(bandColumns, unseen), urgent);
        }
        if (!caption.equals(captioned)) {
            captioned = caption;
            captionText = caption.text(bandColumns, Optional.empty());
        }
        Optional<Placed> portrait = Optional.ofNullable(portraits.get(emotion));
        return new Scene(rows, Optional.of(place(figures, pose)), portrait, captionText, urgent);
    }

    private Placed place(Figures fitted, Pose pose) {
        int x = (int) Math.round((firstColumn + Math.min(pose.position(), range())) * cell.width());
        int slack = pictureColumns * cell.width() - fitted.width();
        while (x > column * cell.width() + slack) {
            column += PADDING;
        }
        while (x < column * cell.width()) {
            column -= PADDING;
        }
        int offset = x - column * cell.width();
        return new Placed(
                new Picture(fitted.of(pose), offset - offset % fitted.zoom(), pictureColumns, rows, cell), 0, column);
    }
}
