package bandmate.pet.figure;

import bandmate.pet.model.Face;
import bandmate.pet.sprite.Cutout;
import bandmate.pet.sprite.Reducer;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A sprite's portraits, scaled and placed at the band's left end. A portrait is never taller than the pet.
 */
public final class PortraitFrames {
    public static final PortraitFrames NONE = new PortraitFrames(Map.of(), CellSize.ASSUMED, 0, 0);

    /**
     * A smaller face would be unrecognisable.
     */
    private static final int MIN_SIDE = 24;

    private final Map<Face, Pixels> art;
    private final CellSize cell;
    private final int bandRows;
    private final int side;
    private final Map<Face, Placed> placed = new EnumMap<>(Face.class);

    private PortraitFrames(Map<Face, Pixels> art, CellSize cell, int bandRows, int side) {
        this.art = art;
        this.cell = cell;
        this.bandRows = bandRows;
        this.side = side;
    }

    public static PortraitFrames of(Sprite sprite, CellSize cell, int bandRows, int petHeight) {
        Map<Face, Pixels> art = new EnumMap<>(Face.class);
        int largest = 0;
        for (Face face : Face.values()) {
            sprite.portrait(face).ifPresent(portrait -> art.put(face, portrait));
        }
        for (Pixels portrait : art.values()) {
            largest = Math.max(largest, Math.max(portrait.width(), portrait.height()));
        }
        if (largest == 0 || cell.isText() || petHeight < MIN_SIDE) {
            return NONE;
        }
        return new PortraitFrames(art, cell, bandRows, petHeight < largest ? petHeight : petHeight / largest * largest);
    }

    /** Another sprite's portraits, which fit where these are. */
    public PortraitFrames sameSizeFor(Sprite other) {
        return of(other, cell, bandRows, side);
    }

    /**
     * The portrait's width, including the blank column after it.
     */
    public int columns() {
        return side == 0 ? 0 : cell.columnsFor(side) + 1;
    }

    public int rows() {
        int rows = 0;
        while (cell.heightOf(rows) < side) {
            rows++;
        }
        return rows;
    }

    public Optional<Placed> showing(Face face) {
        return Optional.ofNullable(art.get(face))
                .map(portrait -> placed.computeIfAbsent(face, first -> place(portrait)));
    }

    /**
     * The portrait's top is level with the caption's first line.
     */
    private Placed place(Pixels portrait) {
        double scale = (double) side / Math.max(portrait.width(), portrait.height());
        Pixels sized = Reducer.reduce(new Cutout(portrait, 0, 0), scale, 0).pixels();
        Figure figure =
                new Figure(side, cell.heightOf(rows()), List.of(Figure.Layer.scaled(sized, 0, 0, Math.max(1, scale))));
        return new Placed(Placed.PORTRAIT, new Picture(figure, 0, columns() - 1, rows(), cell), bandRows - rows(), 0);
    }
}
