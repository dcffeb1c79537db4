package bandmate.band.layout;

import static java.util.Objects.requireNonNull;

import bandmate.pet.Pet;
import bandmate.pet.figure.EffectArt;
import bandmate.pet.figure.Figures;
import bandmate.pet.figure.Morph;
import bandmate.pet.model.CompanionPose;
import bandmate.pet.model.Effect;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The columns in which one creature walks. The creature moves inside a picture with three columns of padding, and the picture itself moves only when the creature would leave it.
 */
public final class Track {
    static final int PADDING = 3;

    /** For a band with no room for a picture. */
    public static final Track NONE = new Track("", null, CellSize.ASSUMED, 0, 0, 0);

    private final String id;
    private final @Nullable Figures figures;
    private final CellSize cell;
    private final int rows;
    private final int pictureColumns;
    private final int startColumn;
    private final int firstColumn;
    private final int endColumn;
    private final Map<Integer, Figure.Layer> ribbons = new HashMap<>();
    private int column;
    private double labelCentre;
    private @Nullable CompanionRow companions;

    Track(String id, @Nullable Figures figures, CellSize cell, int rows, int startColumn, int endColumn) {
        this.id = id;
        this.figures = figures;
        this.cell = cell;
        this.rows = rows;
        this.pictureColumns = figures == null ? 0 : pictureColumns(figures, cell);
        this.startColumn = startColumn;
        this.endColumn = endColumn;
        // The picture moves in steps of PADDING columns. The start is offset so that the last step ends at the right
        // edge.
        this.firstColumn = startColumn + Math.max(0, endColumn - startColumn - pictureColumns) % PADDING;
        this.column = firstColumn;
        this.labelCentre = columnOf(0);
    }

    /** The same track without its last columns. */
    Track shortenedBy(int columns) {
        return new Track(id, figures, cell, rows, startColumn, endColumn - columns);
    }

    /** The columns that the creature could do without. */
    int freeColumns() {
        return figures == null ? 0 : endColumn - startColumn - pictureColumns;
    }

    static int pictureColumns(Figures figures, CellSize cell) {
        return cell.columnsFor(figures.width()) + PADDING;
    }

    public int pictureColumns() {
        return pictureColumns;
    }

    int step() {
        return figures == null ? 1 : figures.step();
    }

    /** The column that a creature at this position stands on, with its fraction. */
    public double columnOf(double position) {
        return Math.min(position, range()) - positionOf(0);
    }

    public boolean contains(double bandColumn) {
        return bandColumn >= firstColumn && bandColumn < endColumn;
    }

    public boolean hasPicture() {
        return figures != null;
    }

    /** How many columns the creature can walk. */
    public double range() {
        return figures == null ? 0 : endColumn - firstColumn - (double) figures.width() / cell.width();
    }

    /**
     * Converts a column of the band to the position of a creature standing on that column.
     */
    public double positionOf(double bandColumn) {
        return bandColumn - firstColumn - (figures == null ? 0 : (double) figures.groundX() / cell.width());
    }

    /**
     * Whether a column of the band hits the creature. If there is no picture, every column does.
     */
    public boolean touches(double bandColumn, Pose pose) {
        return figures == null
                || Math.abs(positionOf(bandColumn) - pose.position()) <= (double) figures.groundX() / cell.width() + 1;
    }

    /** Moves the picture, if a creature at this position has left it. */
    public void follow(double position) {
        if (figures != null) {
            column = columnAround(pixelAt(position), figures);
        }
    }

    /** Moves the label's centre under the creature. While the creature walks, the label follows in steps, since each move costs a host a new layout. */
    public void centreLabel(double position, boolean isWalking) {
        double wanted = columnOf(position);
        labelCentre = isWalking && Math.abs(wanted - labelCentre) < PADDING ? labelCentre : wanted;
    }

    double labelCentre() {
        return labelCentre;
    }

    public Optional<Placed> place(Pose pose) {
        if (figures == null) {
            return Optional.empty();
        }
        int x = pixelAt(pose.position());
        int left = columnAround(x, figures);
        int offset = x - left * cell.width();
        return Optional.of(new Placed(
                id,
                new Picture(figures.of(pose), offset - offset % figures.step(), pictureColumns, rows, cell),
                0,
                left));
    }

    /**
     * Adds the pet's companions. The scene must already contain this track's creature.
     */
    public Scene withCompanions(Scene scene, Pet pet) {
        List<CompanionPose> poses = pet.companions();
        if (figures == null || poses.isEmpty()) {
            return scene;
        }
        companions = companions == null ? new CompanionRow(figures, cell, rows) : companions;
        return companions.addTo(scene, scene.picture(id).orElseThrow(), poses, pet.subagents(), firstColumn, endColumn);
    }

    /** Adds the effect of the pet's move, if one is to be drawn now. It stays within this track. */
    public Scene withEffect(Scene scene, Pet pet, boolean withBoxes) {
        Optional<Placed> creature = scene.picture(id);
        if (figures == null || pet.effectFrame().isEmpty() || creature.isEmpty()) {
            return scene;
        }
        int x = creature.get().x();
        int left = (withBoxes ? startColumn : creature.get().column()) * cell.width() - x;
        int right = (withBoxes ? endColumn : creature.get().endColumn()) * cell.width() - x;
        EffectArt art = new EffectArt(figures, pet.effect().orElseThrow());
        IntFunction<List<Figure.Layer>> layersAt = frame -> art.layersAt(frame, left, right).stream()
                .map(layer -> layer.moved(x, 0))
                .toList();
        // The box holds every frame, since each change of a box costs a host a new layout.
        List<Figure.Layer> everyFrame = IntStream.range(0, Effect.FRAMES)
                .mapToObj(layersAt)
                .flatMap(List::stream)
                .toList();
        return overlay(id + "-effect", layersAt.apply(pet.effectFrame().getAsInt()), everyFrame)
                .addTo(scene, withBoxes);
    }

    /** A ball, of the size that suits this track's creature, over any column from this track's start to {@code bandEnd}. {@code height} is from 0 on the ground to 1. */
    public Scene withBall(Scene scene, double bandColumn, double height, int bandEnd, boolean withBoxes) {
        Figures fitted = requireNonNull(figures);
        Figure.Layer art = fitted.icon(fitted.icons().ball(Math.floorMod((int) (bandColumn / 2), 2)));
        int x = Math.max(
                startColumn * cell.width(),
                Math.min(bandEnd * cell.width() - art.width(), (int) (bandColumn * cell.width()) - art.width() / 2));
        int y = (int) ((1 - height) * (fitted.groundY() - art.height()));
        List<Figure.Layer> ball = List.of(art.moved(
                x - x % fitted.step(), y - y % (art.height() / art.art().height())));
        return overlay("ball", ball, ball).addTo(scene, withBoxes);
    }

    private Overlay overlay(String name, List<Figure.Layer> layers, List<Figure.Layer> bounds) {
        int left = bounds.stream().mapToInt(Figure.Layer::x).min().orElseThrow();
        int right = bounds.stream()
                .mapToInt(layer -> layer.x() + layer.width())
                .max()
                .orElseThrow();
        return new Overlay(name, layers, Math.max(0, left / cell.width()), cell.columnsFor(right), rows, cell);
    }

    /** How far the creature's body reaches from its middle, in columns. */
    public double halfWidth() {
        return figures == null ? 0 : figures.landmarksOf(Pose.STANDING).body().width() / 2.0 / cell.width();
    }

    public int startColumn() {
        return startColumn;
    }

    public int endColumn() {
        return endColumn;
    }

    /**
     * Returns empty if either the old or the new sprite has no picture at this size.
     */
    public Optional<Morph> morphFrom(Sprite previous) {
        return figures == null
                ? Optional.empty()
                : Figures.of(previous, cell, rows).map(old -> Morph.evolving(old, requireNonNull(figures)));
    }

    public Optional<Morph> hatching() {
        return Optional.ofNullable(figures).map(Morph::hatching);
    }

    /** The creature's picture with a ribbon in its top right corner, over any flag. */
    public Placed withRibbon(Placed creature, int colour) {
        Figures fitted = requireNonNull(figures);
        Figure figure = creature.picture().figure();
        Figure.Layer ribbon = ribbons.computeIfAbsent(
                colour, fresh -> fitted.icon(fitted.icons().ribbon(fresh)));
        return creature.showing(figure.with(ribbon.moved(figure.width(), 0).within(figure.width(), figure.height())));
    }

    /** The creature's picture, widened to hold a berry that lies at this position. */
    public Placed withTreat(Placed creature, double position) {
        Figures fitted = requireNonNull(figures);
        Figure.Layer art = fitted.icon(fitted.icons().of(Prop.BERRY, 0));
        int x = Math.max(firstColumn * cell.width(), pixelAt(position) + fitted.groundX() - art.width() / 2);
        x -= x % fitted.step();
        int left = Math.min(creature.column(), x / cell.width());
        int columns = Math.min(endColumn, Math.max(creature.endColumn(), cell.columnsFor(x + art.width()))) - left;
        List<Figure.Layer> layers = new ArrayList<>();
        creature.picture()
                .figure()
                .layers()
                .forEach(layer -> layers.add(layer.moved(creature.x() - left * cell.width(), 0)));
        layers.add(art.moved(x - left * cell.width(), fitted.groundY() - art.height()));
        return new Placed(
                id,
                new Picture(new Figure(columns * cell.width(), cell.heightOf(rows), layers), 0, columns, rows, cell),
                creature.row(),
                left);
    }

    private int pixelAt(double position) {
        return (int) Math.round((firstColumn + Math.min(position, range())) * cell.width());
    }

    private int columnAround(int x, Figures fitted) {
        int slack = pictureColumns * cell.width() - fitted.width();
        int left = column;
        while (x > left * cell.width() + slack) {
            left += PADDING;
        }
        while (x < left * cell.width()) {
            left -= PADDING;
        }
        return left;
    }
}
