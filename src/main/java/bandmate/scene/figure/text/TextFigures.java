package bandmate.scene.figure.text;

import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import bandmate.behaviour.Emote;
import bandmate.behaviour.Pose;
import bandmate.behaviour.Prop;
import bandmate.image.Reducer;
import bandmate.scene.CellSize;
import bandmate.scene.Glyphs;
import bandmate.scene.figure.Figure;
import bandmate.scene.figure.Figures;
import bandmate.scene.figure.Grip;
import bandmate.scene.figure.Icons;
import bandmate.scene.figure.Measurements;
import bandmate.scene.figure.Symmetry;
import bandmate.sprite.Cutout;
import bandmate.sprite.Frame;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * Figures for text. The cells are laid on a drawing where they fit it best, and then follow its head from frame to
 * frame. So a face keeps the same glyphs while the body moves, and nothing shimmers.
 */
public final class TextFigures implements Figures {
    public static final int LEAST_ROWS = 3;

    /** At its own size, art has two pixels to a cell's width and four to its height. */
    private static final int CELL_WIDTH = 2;

    private static final int CELL_HEIGHT = 4;
    private static final double LEAST_FILL = 0.83;

    /** Art that is reduced may be drawn this much too wide, since columns cost nothing and keep eyes apart. */
    private static final double WIDENING = 1.15;

    /** Larger art is reduced to twice what the cells can show before it is fitted. */
    private static final int MOST_PIXELS_A_ROW = 12;

    /** A drawing, and the grid that suits it. */
    private record Anchor(Cutout art, CellGrid grid) {}

    private record View(Clip clip, Direction facing) {}

    private final Sprite sprite;
    private final int rows;
    private final CellSize cell;
    private final CellFitter fitter;
    private final double reduction;
    private final int standing;
    private final double pixelsADot;
    private final int groundColumn;
    private final int columns;
    private final Icons icons = new Icons(true);
    private final Map<View, Anchor> anchors = new HashMap<>();
    private final Map<Key, Figure> figures = new HashMap<>();

    public TextFigures(Sprite sprite, Glyphs glyphs, int rows) {
        this.sprite = sprite;
        this.rows = rows;
        this.cell = CellSize.inText(glyphs);
        this.fitter = new CellFitter(glyphs);
        Measurements measured = Measurements.of(sprite);
        int tallness = measured.front().pixels().height();
        this.reduction = tallness > 2 * MOST_PIXELS_A_ROW * rows ? 2.0 * CELL_HEIGHT * rows / tallness : 1;
        this.standing = Math.max(
                1, WeightedArt.bodyOf(prepared(measured.front())).pixels().height());
        double band = CELL_HEIGHT * rows;
        this.pixelsADot = standing < LEAST_FILL * band ? standing / (LEAST_FILL * band) : Math.max(1, standing / band);

        double pixelsAColumn = cellWidthFor(pixelsADot) / reduction;
        int left = (int) Math.ceil(-measured.everyday().left() / pixelsAColumn);
        int right = (int) Math.ceil(Math.max(
                measured.everyday().right() / pixelsAColumn,
                measured.front().right() / pixelsAColumn + Icons.TINY_WIDTH));
        this.columns = Math.max(left + right, (int) Math.ceil(measured.widest() / pixelsAColumn) + 2);
        this.groundColumn = left + (columns - left - right) / 2;
    }

    private static double cellWidthFor(double pixelsADot) {
        return CELL_WIDTH * (pixelsADot <= 1 ? pixelsADot : Math.max(1, pixelsADot / WIDENING));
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
                    ? new Figure(width(), cell.heightOf(rows), List.of(body(pose)))
                    : withIcons(pose);
            figures.put(Key.of(pose), figure);
        }
        return figure;
    }

    private Figure.Layer bare(Pose pose, int frame) {
        return of(new Pose(pose.clip(), pose.facing(), frame, 0, Emote.NONE))
                .layers()
                .get(0);
    }

    @Override
    public int groundY() {
        return cell.heightOf(rows);
    }

    @Override
    public Icons icons() {
        return icons;
    }

    /** A pixel of it is a column wide and half a row tall. */
    @Override
    public Figure.Layer icon(Pixels art) {
        return new Figure.Layer(art, 0, 0, art.width() * cell.width(), art.height() * cell.height() / 2);
    }

    /** Each keeps one spot for the whole clip. A prop takes the emote's, which then goes to the other side. */
    private Figure withIcons(Pose pose) {
        Figure.Layer first = bare(pose, 0);
        List<Figure.Layer> layers = new ArrayList<>(List.of(bare(pose, pose.frame())));
        if (pose.prop() != Prop.NONE) {
            layers.add(prop(pose).within(width(), groundY()));
        }
        if (pose.emote() != Emote.NONE) {
            boolean alone = pose.prop() == Prop.NONE;
            Figure.Layer emote = icon(icons.of(pose.emote()))
                    .moved(alone ? first.x() + first.width() : 0, Math.max(0, first.y() - cell.height()));
            layers.add(alone ? 0 : layers.size(), emote.within(width(), groundY()));
        }
        return new Figure(width(), groundY(), layers);
    }

    /** Over the body it would be lost among so few cells, so it stands beside it, level with the head or the hands. */
    private Figure.Layer prop(Pose pose) {
        Figure.Layer art = icon(icons.of(pose.prop(), pose.propFrame()));
        Frame rest = sprite.standing();
        IntUnaryOperator levelWith = y -> groundY()
                        * (y - rest.body().top())
                        / Math.max(1, rest.body().pixels().height())
                - art.height() / 2;
        int top =
                switch (Grip.of(pose.prop())) {
                    case ABOVE_HEAD -> 0;
                    case MOUTH -> levelWith.applyAsInt(rest.points().headY());
                    case BOTH_HANDS, HAND -> levelWith.applyAsInt(rest.points().handY());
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
        // A move of less than a cell is not shown, so that the head does not rock by whole cells.
        int shift = (int) ((grid.left() - atRest(pose.facing()).grid().left()) / grid.cellWidth());
        int x = groundX() + shift * cell.width() + fit.left() + left;
        return new Figure.Layer(cells, x, top - Math.max(0, lift - 1) * cell.height())
                .within(width(), cell.heightOf(rows));
    }

    /** A pet fills its rows, so in a leap it is squeezed into one fewer, to have room to leave the ground. */
    private int rowsAbove(Cutout art, Cutout atRest, Clip clip) {
        double rise =
                Math.min(atRest.bottom() - art.bottom(), atRest.top() - art.top()) / (1.5 * CELL_HEIGHT * pixelsADot);
        // A small hop is still a hop, but a pet that merely bobs must not jump by whole rows.
        return (int) (clip == Clip.HOP ? Math.ceil(rise - 0.33) : rise);
    }

    /** That of the standing pet if this is its head, and else that of the clip's first frame. */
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

    /** Empty if the head is another, or if following it would lift the feet or cut them off. */
    private Optional<CellGrid> follow(Anchor anchor, Cutout art) {
        Registration moved = Registration.of(anchor.art(), art);
        double stretch = Math.abs(art.bottom() - anchor.art().bottom() - moved.down())
                / anchor.grid().cellHeight();
        return moved.isSameHead() && stretch <= 0.75
                ? Optional.of(anchor.grid().following(moved.right(), moved.down()))
                : Optional.empty();
    }

    /** Tries the grid at several offsets. On a face it is always centred, either on a cell or between two. */
    private CellGrid search(Cutout art, Direction facing, int room) {
        Cutout body = WeightedArt.bodyOf(art);
        double cellHeight =
                Math.max(CELL_HEIGHT * pixelsADot, (double) body.pixels().height() / room);
        double cellWidth = cellWidthFor(pixelsADot);
        double axis = facing == Direction.DOWN ? Symmetry.axisOf(art) : 0;
        int doubled = axis == Math.floor(axis) ? CellGrid.NO_COLUMN : (int) Math.floor(axis);
        CellGrid centred =
                new CellGrid(Math.ceil(axis), body.bottom() - room * cellHeight, cellWidth, cellHeight, doubled);

        WeightedArt weighted = new WeightedArt(art, standing, facing);
        List<CellGrid> grids = new ArrayList<>();
        for (int eighths : new int[] {0, 1, -1, 2, -2}) {
            grids.addAll(bothCentrings(centred.moved(0, eighths * cellHeight / 8)));
        }
        CellGrid best = bestOf(grids, weighted, room);
        if (cellWidth == CELL_WIDTH) {
            return best;
        }
        // A width that is not the art's own may split an eye between two cells, where one a little off does not.
        grids = new ArrayList<>(List.of(best));
        for (double factor : new double[] {0.94, 1.06, 1.12}) {
            grids.addAll(
                    bothCentrings(new CellGrid(centred.left(), best.top(), cellWidth * factor, cellHeight, doubled)));
        }
        return bestOf(grids, weighted, room);
    }

    private static List<CellGrid> bothCentrings(CellGrid grid) {
        return List.of(grid, grid.moved(grid.cellWidth() / 2, 0));
    }

    private CellGrid bestOf(List<CellGrid> grids, WeightedArt art, int room) {
        CellGrid best = grids.get(0);
        double least = Double.MAX_VALUE;
        for (CellGrid grid : grids) {
            double error = fitter.fit(art, grid, room).error();
            best = error < least ? grid : best;
            least = Math.min(least, error);
        }
        return best;
    }
}
