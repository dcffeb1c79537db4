package bandmate.pet.figure;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.Cutout;
import bandmate.pet.sprite.Frame;
import bandmate.pet.sprite.Reducer;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Outline;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Glyphs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * Figures drawn with block characters. The cell grid is aligned where it fits a drawing best, and then follows the head from frame to frame. So a face keeps the same glyphs while the body moves, and does not flicker.
 */
public final class TextFigures implements Figures {
    public static final int MIN_ROWS = 3;

    /**
     * Unscaled art has two pixels across a cell and four down.
     */
    private static final int CELL_WIDTH = 2;

    private static final int CELL_HEIGHT = 4;
    private static final double MIN_FILL = 0.83;
    private static final double NEARLY_WHITE = 0.8;
    private static final double NEARLY_BLACK = 0.2;
    private static final int PALE_GREY = 0xFFC8C8D0;

    /**
     * Reduced art may be widened by this factor, since columns are plentiful and the extra width keeps the eyes apart.
     */
    private static final double WIDENING = 1.15;

    /**
     * Art over twice this many pixels a row is first reduced to twice the cells' resolution, and then fitted.
     */
    private static final int MAX_PIXELS_PER_ROW = 12;

    /**
     * A reference drawing, and the grid that fits it best.
     */
    private record Anchor(Cutout art, CellGrid grid) {}

    private record View(Clip clip, Direction facing) {}

    private final Sprite sprite;
    private final int rows;
    private final CellSize cell;
    private final CellFitter fitter;
    private final double reduction;
    private final boolean restsTurned;
    private final boolean hasFrontView;
    private final int standing;
    private final double pixelsPerDot;
    private final int groundColumn;
    private final int columns;
    private final IntUnaryOperator toning;
    private final Icons icons = new Icons(true);
    private final Map<View, Anchor> anchors = new HashMap<>();
    private final Map<Key, Figure> figures = new HashMap<>();

    public TextFigures(Sprite sprite, Glyphs glyphs, int rows) {
        this.sprite = sprite;
        this.rows = rows;
        this.restsTurned = sprite.restsTurned();
        this.hasFrontView = sprite.walksTowardViewer();
        this.cell = CellSize.inText(glyphs);
        this.fitter = new CellFitter(glyphs);
        Measurements measured = Measurements.of(sprite);
        this.toning = toningFor(measured.front().pixels());
        int artHeight = measured.front().pixels().height();
        this.reduction = artHeight > 2 * MAX_PIXELS_PER_ROW * rows ? 2.0 * CELL_HEIGHT * rows / artHeight : 1;
        this.standing = Math.max(
                1, WeightedArt.bodyOf(prepared(measured.front())).pixels().height());
        double band = CELL_HEIGHT * rows;
        // A turned face is smaller than one seen from the front, and needs every row.
        double minHeight = restsTurned ? band : MIN_FILL * band;
        this.pixelsPerDot = standing < minHeight ? standing / minHeight : Math.max(1, standing / band);

        double pixelsPerColumn = cellWidthFor(pixelsPerDot) / reduction;
        int left = (int) Math.ceil(-measured.common().left() / pixelsPerColumn);
        int right = (int) Math.ceil(Math.max(
                measured.common().right() / pixelsPerColumn,
                measured.front().right() / pixelsPerColumn + Icons.TINY_WIDTH + Icons.PROP_OVERHANG));
        this.columns = Math.max(left + right, (int) Math.ceil(measured.widest() / pixelsPerColumn) + 2);
        this.groundColumn = left + (columns - left - right) / 2;
    }

    /** Cells are too coarse for an outline, so a body that is all white or all black is drawn in a grey that shows on any background. */
    private static IntUnaryOperator toningFor(Pixels body) {
        double brightness = Colours.meanBrightness(body);
        if (brightness > NEARLY_WHITE) {
            return colour -> colour != 0 && Colours.brightness(colour) > NEARLY_WHITE ? PALE_GREY : colour;
        }
        return colour -> brightness < NEARLY_BLACK && colour != 0 && Colours.brightness(colour) < NEARLY_BLACK
                ? Outline.DARKEST
                : colour;
    }

    private static double cellWidthFor(double pixelsPerDot) {
        return CELL_WIDTH * (pixelsPerDot <= 1 ? pixelsPerDot : Math.max(1, pixelsPerDot / WIDENING));
    }

    private Cutout prepared(Cutout art) {
        return Reducer.reduce(art, reduction, 0);
    }

    @Override
    public int width() {
        return columns * cell.width();
    }

    @Override
    public int groundX() {
        return groundColumn * cell.width();
    }

    @Override
    public int step() {
        return cell.width();
    }

    @Override
    public int standingHeight() {
        return cell.heightOf(rows);
    }

    @Override
    public Figure of(Pose pose) {
        Figure figure = figures.get(Key.of(pose));
        if (figure == null) {
            figure = pose.emote() == Emote.NONE && pose.prop() == Prop.NONE
                    ? new Figure(width(), cell.heightOf(rows), List.of(body(asDrawn(pose, false))))
                    : withIcons(pose);
            figures.put(Key.of(pose), figure);
        }
        return figure;
    }

    /**
     * A face from the side is only a cell or two, so the pet keeps to the view that it rests in, except for a glance. A face
     * that rests turned is drawn as turned, so that it is not made symmetric.
     */
    private Pose asDrawn(Pose pose, boolean isAtWork) {
        boolean isGlance = pose.clip() == Clip.IDLE
                && !isAtWork
                && (pose.facing() == Direction.DOWN_LEFT || pose.facing() == Direction.DOWN_RIGHT);
        Direction view = pose.facing();
        if (restsTurned) {
            view = view.isLeftward() ? Direction.DOWN_LEFT : Direction.DOWN_RIGHT;
        } else if (hasFrontView && !isGlance && !pose.clip().isAimed()) {
            view = Direction.DOWN;
        }
        return new Pose(pose.clip(), view, pose.frame(), 0, Emote.NONE);
    }

    private Figure.Layer bodyLayer(Pose pose, int frame) {
        Direction view = asDrawn(pose, pose.prop() != Prop.NONE).facing();
        return of(new Pose(pose.clip(), view, frame, 0, Emote.NONE)).layers().get(0);
    }

    @Override
    public Landmarks landmarksOf(Pose pose) {
        return Landmarks.of(
                sprite.frames(pose.clip(), pose.facing()).get(pose.frame()),
                of(pose).layers().get(0));
    }

    @Override
    public int groundY() {
        return cell.heightOf(rows);
    }

    @Override
    public Icons icons() {
        return icons;
    }

    /**
     * Each pixel of the icon is drawn one column wide and half a row tall.
     */
    @Override
    public Figure.Layer icon(Pixels art) {
        return new Figure.Layer(art, 0, 0, art.width() * cell.width(), art.height() * cell.height() / 2);
    }

    /**
     * Each icon keeps one position for the whole clip. If there is a prop, the emote moves to the pet's other side.
     */
    private Figure withIcons(Pose pose) {
        Figure.Layer first = bodyLayer(pose, 0);
        List<Figure.Layer> layers = new ArrayList<>(List.of(bodyLayer(pose, pose.frame())));
        if (pose.prop() != Prop.NONE) {
            layers.add(0, prop(pose).within(width(), groundY()));
        }
        if (pose.emote() != Emote.NONE) {
            boolean alone = pose.prop() == Prop.NONE;
            Figure.Layer emote = icon(icons.of(pose.emote()))
                    .moved(alone ? first.x() + first.width() : 0, Math.max(0, first.y() - cell.height()));
            layers.add(alone ? 0 : layers.size(), emote.within(width(), groundY()));
        }
        return new Figure(width(), groundY(), layers);
    }

    /**
     * Places the prop beside the body, level with the head or hands. It has columns of its own, since a part of it could not be recognised.
     */
    private Figure.Layer prop(Pose pose) {
        Figure.Layer art = icon(icons.of(pose.prop(), pose.propFrame()));
        Frame rest = sprite.standing();
        IntUnaryOperator levelWith = y -> groundY()
                        * (y - rest.body().top())
                        / Math.max(1, rest.body().pixels().height())
                - art.height() / 2;
        int top =
                switch (PropAnchor.of(pose.prop())) {
                    case ABOVE_HEAD -> 0;
                    case MOUTH -> levelWith.applyAsInt(rest.points().headY());
                    case HAND -> levelWith.applyAsInt(rest.points().handY());
                    case GROUND -> groundY();
                };
        return art.moved(width(), top - top % cell.height());
    }

    private Figure.Layer body(Pose pose) {
        List<Frame> clip = sprite.frames(pose.clip(), pose.facing());
        Cutout art = prepared(clip.get(pose.frame()).body());
        int lift = rowsAbove(art, prepared(clip.get(0).body()), pose.clip());
        CellGrid grid = lift > 0 ? search(art, pose.facing(), rows - 1) : gridFor(art, pose);
        CellFitter.Fit fit =
                fitter.fit(new WeightedArt(art, standing, pose.facing()), grid, lift > 0 ? rows - 1 : rows);
        Cutout drawn = Cutout.trim(fit.dots(), 0, 0);
        int left = Math.floorDiv(drawn.left(), cell.width()) * cell.width();
        int top = drawn.top() / cell.height() * cell.height();
        Pixels cells = fit.dots()
                .crop(
                        left,
                        top,
                        cell.columnsFor(drawn.right()) * cell.width() - left,
                        fit.dots().height() - top);
        // Moves of less than a cell are ignored, so that the head does not jitter by whole cells.
        int shift = (int) ((grid.left() - atRest(pose.facing()).grid().left()) / grid.cellWidth());
        int x = groundX() + shift * cell.width() + fit.left() + left;
        return new Figure.Layer(cells.recoloured(toning), x, top - Math.max(0, lift - 1) * cell.height())
                .within(width(), cell.heightOf(rows));
    }

    /**
     * How many rows a jump rises. A pet fills all its rows, so during a jump it is drawn one row shorter to leave the ground.
     */
    private int rowsAbove(Cutout art, Cutout atRest, Clip clip) {
        double rise =
                Math.min(atRest.bottom() - art.bottom(), atRest.top() - art.top()) / (1.5 * CELL_HEIGHT * pixelsPerDot);
        // Rounds up for Hop, so that a small hop shows, and down otherwise, so that bobbing does not move the pet by
        // whole rows.
        return (int) (clip == Clip.HOP ? Math.ceil(rise - 0.33) : rise);
    }

    /**
     * Reuses the standing pose's grid if the head matches, or else that of the clip's first frame, or else searches for one.
     */
    private CellGrid gridFor(Cutout art, Pose pose) {
        return follow(atRest(pose.facing()), art)
                .or(() -> follow(anchor(pose.clip(), pose.facing()), art))
                .orElseGet(() -> search(art, pose.facing(), rows));
    }

    private Anchor atRest(Direction facing) {
        return anchor(
                facing == Direction.DOWN
                                || sprite.repertoire().timing(Clip.IDLE).directional()
                        ? Clip.IDLE
                        : Clip.ROTATE,
                facing);
    }

    private Anchor anchor(Clip clip, Direction facing) {
        return anchors.computeIfAbsent(new View(clip, facing), view -> {
            Cutout art = prepared(sprite.frames(sprite.repertoire().has(clip) ? clip : Clip.IDLE, facing)
                    .get(0)
                    .body());
            return new Anchor(art, search(art, facing, rows));
        });
    }

    /**
     * Moves the anchor's grid with the head. Returns empty if the head differs, or if the feet would be lifted or cut off.
     */
    private Optional<CellGrid> follow(Anchor anchor, Cutout art) {
        Registration moved = Registration.of(anchor.art(), art);
        double stretch = Math.abs(art.bottom() - anchor.art().bottom() - moved.down())
                / anchor.grid().cellHeight();
        return moved.isSameHead() && stretch <= 0.75
                ? Optional.of(anchor.grid().following(moved.right(), moved.down()))
                : Optional.empty();
    }

    /**
     * Finds the best grid among several offsets. On a face the grid is always centred, either on a cell or between two.
     */
    private CellGrid search(Cutout art, Direction facing, int availableRows) {
        Cutout body = WeightedArt.bodyOf(art);
        double cellHeight =
                Math.max(CELL_HEIGHT * pixelsPerDot, (double) body.pixels().height() / availableRows);
        double cellWidth = cellWidthFor(pixelsPerDot);
        double axis = facing == Direction.DOWN ? Symmetry.axisOf(art) : 0;
        int doubled = axis == Math.floor(axis) ? CellGrid.NO_COLUMN : (int) Math.floor(axis);
        CellGrid centred = new CellGrid(
                Math.ceil(axis), body.bottom() - availableRows * cellHeight, cellWidth, cellHeight, doubled);

        WeightedArt weighted = new WeightedArt(art, standing, facing);
        List<CellGrid> grids = new ArrayList<>();
        for (int eighths : new int[] {0, 1, -1, 2, -2}) {
            grids.addAll(bothCentrings(centred.moved(0, eighths * cellHeight / 8)));
        }
        CellGrid best = bestOf(grids, weighted, availableRows);
        if (cellWidth == CELL_WIDTH) {
            return best;
        }
        // A scaled cell width may split an eye between two cells, so slightly different widths are tried too.
        grids = new ArrayList<>(List.of(best));
        for (double factor : new double[] {0.94, 1.06, 1.12}) {
            grids.addAll(
                    bothCentrings(new CellGrid(centred.left(), best.top(), cellWidth * factor, cellHeight, doubled)));
        }
        return bestOf(grids, weighted, availableRows);
    }

    private static List<CellGrid> bothCentrings(CellGrid grid) {
        return List.of(grid, grid.moved(grid.cellWidth() / 2, 0));
    }

    private CellGrid bestOf(List<CellGrid> grids, WeightedArt art, int availableRows) {
        CellGrid best = grids.get(0);
        double minimum = Double.MAX_VALUE;
        for (CellGrid grid : grids) {
            double error = fitter.fit(art, grid, availableRows).error();
            best = error < minimum ? grid : best;
            minimum = Math.min(minimum, error);
        }
        return best;
    }
}
