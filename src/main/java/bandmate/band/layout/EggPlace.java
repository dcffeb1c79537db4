package bandmate.band.layout;

import bandmate.pet.figure.Egg;
import bandmate.pet.figure.Figures;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The columns at the band's right end in which an egg lies, and hatches. */
public final class EggPlace {
    private final Figures figures;
    private final CellSize cell;
    private final int rows;
    private final int columns;
    private final int endColumn;
    private final Optional<Track> hatchling;
    private final Map<Egg, Placed> eggs = new EnumMap<>(Egg.class);

    private EggPlace(Figures figures, Viewport viewport, int rows, boolean isHatching) {
        this.figures = figures;
        this.cell = viewport.cell();
        this.rows = rows;
        this.endColumn = viewport.columns();
        this.columns = isHatching
                ? Track.pictureColumns(figures, cell)
                : cell.columnsFor(figures.icon(figures.icons().of(Egg.STILL)).width()) + 1;
        this.hatchling = isHatching
                ? Optional.of(new Track(Placed.EGG, figures, cell, rows, endColumn - columns, endColumn))
                : Optional.empty();
    }

    /** For an egg that lies beside a pet with these figures, whose picture has this many rows. */
    public static EggPlace beside(Figures pet, Viewport viewport, int rows) {
        return new EggPlace(pet, viewport, rows, false);
    }

    public static EggPlace forHatching(Figures hatchling, Viewport viewport, int rows) {
        return new EggPlace(hatchling, viewport, rows, true);
    }

    public int columns() {
        return columns;
    }

    /** Present while the egg hatches. */
    public Optional<Track> hatchling() {
        return hatchling;
    }

    public Placed egg(Egg look) {
        return eggs.computeIfAbsent(look, fresh -> {
            Figure.Layer art = figures.icon(figures.icons().of(fresh));
            int width = cell.columnsFor(art.width());
            Figure figure = new Figure(
                    width * cell.width(),
                    cell.heightOf(rows),
                    List.of(art.moved(0, Math.max(0, figures.groundY() - art.height()))));
            return new Placed(Placed.EGG, new Picture(figure, 0, width, rows, cell), 0, endColumn - width);
        });
    }
}
