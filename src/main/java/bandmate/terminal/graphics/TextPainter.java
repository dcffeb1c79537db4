package bandmate.terminal.graphics;

import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.PictureCache;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.TextCell;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.ColourDepth;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Text art, for any terminal. Only the rows that changed are sent. */
final class TextPainter implements Painter {
    private final PictureCache<Picture, List<String>> encoded =
            new PictureCache<>(1 << 19, rows -> String.join("", rows).length());

    private final ColourDepth depth;
    private List<String> shown = List.of();

    TextPainter(ColourDepth depth) {
        this.depth = depth;
    }

    @Override
    public void draw(Placed next, @Nullable Placed previous, FrameWriter frame) {
        List<String> rows = encoded.get(next.picture(), this::encode);
        frame.synchronizeOutput();
        for (int row = 0; row < rows.size(); row++) {
            if (previous == null || !previous.sharesBox(next) || !rows.get(row).equals(shown.get(row))) {
                frame.text(next.row() + row, next.column(), rows.get(row));
            }
        }
        shown = rows;
    }

    private List<String> encode(Picture picture) {
        return TextCell.grid(picture).stream().map(this::encode).toList();
    }

    private String encode(List<TextCell> row) {
        StringBuilder text = new StringBuilder();
        int foreground = 0;
        int background = 0;
        for (TextCell cell : row) {
            if (cell.foreground() != foreground && cell.foreground() != 0) {
                foreground = cell.foreground();
                text.append(Ansi.CSI + "38;").append(colour(foreground));
            }
            if (cell.background() != background) {
                background = cell.background();
                text.append(Ansi.CSI).append(background == 0 ? "49m" : "48;" + colour(background));
            }
            text.appendCodePoint(cell.character());
        }
        return text.append(Ansi.PLAIN).toString();
    }

    private String colour(int colour) {
        return switch (depth) {
            case TRUE -> "2;" + Pixels.red(colour) + ";" + Pixels.green(colour) + ";" + Pixels.blue(colour) + "m";
            case INDEXED -> "5;" + Colours.nearestIndexed(colour) + "m";
            case SIXTEEN -> "5;" + Colours.nearestOfSixteen(colour) + "m";
        };
    }

    @Override
    public void erase(Placed last, FrameWriter frame) {
        frame.eraseText(last, Optional.empty());
    }

    @Override
    public void eraseUncovered(Placed last, Placed next, FrameWriter frame) {
        frame.eraseText(last, Optional.of(next));
    }
}
