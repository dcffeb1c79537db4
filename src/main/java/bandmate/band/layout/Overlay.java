package bandmate.band.layout;

import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Art that passes over the creatures, such as a move's effect or the ball. Pictures may not share a cell, so the part that is
 * over a picture is drawn into it, and the rest gets boxes of its own. It leaves out any column that has text.
 *
 * @param layers placed from the band's left edge
 * @param start the first column that it may be in, and {@code end} the one after the last
 */
public record Overlay(String id, List<Figure.Layer> layers, int start, int end, int rows, CellSize cell) {
    /** Without {@code withBoxes}, only the part that is over a picture is drawn. */
    public Scene addTo(Scene scene, boolean withBoxes) {
        BitSet free = new BitSet();
        free.set(start, end);
        scene.texts().stream()
                .filter(text -> text.row() < rows)
                .forEach(text -> free.clear(text.column(), text.endColumn()));
        List<Placed> pictures = new ArrayList<>();
        for (Placed placed : scene.pictures()) {
            free.clear(placed.column(), placed.endColumn());
            pictures.add(drawnInto(placed));
        }
        int boxes = 0;
        for (int left = free.nextSetBit(0); withBoxes && left >= 0; left = free.nextSetBit(free.nextClearBit(left))) {
            int columns = free.nextClearBit(left) - left;
            Figure blank = new Figure(columns * cell.width(), cell.heightOf(rows), List.of());
            pictures.add(drawnInto(
                    new Placed(id + (boxes++ == 0 ? "" : boxes), new Picture(blank, 0, columns, rows, cell), 0, left)));
        }
        return new Scene(scene.rows(), pictures, scene.texts());
    }

    private Placed drawnInto(Placed placed) {
        Picture picture = placed.picture();
        int left = placed.column() * cell.width();
        int width = picture.columns() * cell.width();
        List<Figure.Layer> inside = layers.stream()
                .filter(layer -> layer.x() < left + width && layer.x() + layer.width() > left)
                .map(layer -> layer.moved(-left, 0))
                .toList();
        if (inside.isEmpty()) {
            return placed;
        }
        List<Figure.Layer> all = Stream.concat(
                        picture.figure().layers().stream().map(layer -> layer.moved(picture.offset(), 0)),
                        inside.stream())
                .toList();
        return new Placed(
                placed.id(),
                picture.showing(new Figure(width, picture.figure().height(), all), 0),
                placed.row(),
                placed.column());
    }
}
