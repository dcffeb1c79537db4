package bandmate.terminal.graphics;

import static java.util.Objects.requireNonNull;

import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.Protocol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws each scene into the band's rows, sending only what has changed since the last one.
 */
public final class SceneDiffer {
    private final Capabilities terminal;
    private final Supplier<Painter> newPainter;
    private final boolean ownsLines;
    private final Map<String, Painter> painters = new HashMap<>();
    private @Nullable Scene shown;

    /** For rows that hold nothing but the band. */
    public SceneDiffer(Capabilities terminal, RandomGenerator random) {
        this(terminal, random, true);
    }

    public static SceneDiffer amongOtherText(Capabilities terminal, RandomGenerator random) {
        return new SceneDiffer(terminal, random, false);
    }

    private SceneDiffer(Capabilities terminal, RandomGenerator random, boolean ownsLines) {
        this.ownsLines = ownsLines;
        this.terminal = terminal;
        this.newPainter = Painter.factory(terminal, random);
    }

    public Capabilities terminal() {
        return terminal;
    }

    /**
     * Erases everything first and then draws, since one picture may move into another's old position.
     */
    public void draw(Scene scene, FrameWriter frame) {
        Scene before = shown == null ? new Scene(scene.rows(), List.of(), List.of()) : shown;
        if (ownsLines && terminal.protocol().isText() && endOf(scene) < endOf(before)) {
            // A terminal forgets a line's length only when the whole line is erased, and it rewraps by that length.
            before = withoutPictureRows(before, frame);
        }
        for (Placed old : before.pictures()) {
            Optional<Placed> next = scene.picture(old.id());
            if (next.isEmpty()) {
                painterOf(old).erase(old, frame);
            } else if (!next.get().equals(old)) {
                painterOf(old).eraseUncovered(old, next.get(), frame);
            }
        }
        if (hasPainterToRelease(scene)) {
            before = releasePainters(before, scene, frame);
        }
        for (Text old : before.texts()) {
            if (!scene.texts().contains(old)) {
                frame.text(old.row(), old.column(), Ansi.eraseCells(old.endColumn() - old.column()));
            }
        }
        for (Placed next : scene.pictures()) {
            Placed previous = before.picture(next.id()).orElse(null);
            if (!next.equals(previous)) {
                painterOf(next).draw(next, previous, frame);
            }
        }
        for (Text text : scene.texts()) {
            if (!before.texts().contains(text)) {
                frame.text(text.row(), text.column(), styleOf(text) + text.content() + Ansi.PLAIN);
            }
        }
        shown = scene;
    }

    private boolean hasPainterToRelease(Scene scene) {
        for (Map.Entry<String, Painter> painter : painters.entrySet()) {
            if (scene.picture(painter.getKey()).isEmpty() || painter.getValue().isFull()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Frees the terminal's images for pictures that have left the scene, and returns what remains on the screen. Older
     * kitty frees every unplaced image along with the one named, so with direct placement all pictures start again.
     * That also empties a painter that is full.
     */
    private Scene releasePainters(Scene before, Scene scene, FrameWriter frame) {
        boolean all = terminal.protocol() == Protocol.KITTY;
        for (String id : List.copyOf(painters.keySet())) {
            if (all || scene.picture(id).isEmpty()) {
                requireNonNull(painters.remove(id)).release(frame::command);
            }
        }
        if (!all) {
            return before;
        }
        frame.synchronizeOutput();
        return new Scene(before.rows(), List.of(), before.texts());
    }

    private static int endOf(Scene scene) {
        int end = 0;
        for (Placed placed : scene.pictures()) {
            end = Math.max(end, placed.endColumn());
        }
        return end;
    }

    /**
     * Erases the rows that hold pictures, and returns what remains on the screen.
     */
    private static Scene withoutPictureRows(Scene before, FrameWriter frame) {
        int rows = before.pictures().stream()
                .mapToInt(placed -> placed.row() + placed.picture().rows())
                .max()
                .orElse(0);
        for (int row = 0; row < rows; row++) {
            frame.text(row, 0, Ansi.ERASE_LINE);
        }
        return new Scene(
                before.rows(),
                List.of(),
                before.texts().stream().filter(text -> text.row() >= rows).toList());
    }

    private static String styleOf(Text text) {
        return switch (text.style()) {
            case QUIET -> Ansi.QUIET;
            case PLAIN -> "";
            case GOOD -> Ansi.GOOD;
            case WARNING -> Ansi.WARNING;
            case BAD -> Ansi.BAD;
            case URGENT -> Ansi.URGENT;
        };
    }

    private Painter painterOf(Placed placed) {
        return painters.computeIfAbsent(placed.id(), id -> newPainter.get());
    }

    /**
     * Redraws the current pictures, in case something has painted over them.
     */
    public void drawAgain(FrameWriter frame) {
        if (shown != null) {
            shown.pictures().forEach(placed -> painterOf(placed).draw(placed, null, frame));
        }
    }

    /** How many more rows the band takes up once a terminal has rewrapped it to this width. */
    public int rowsGainedAt(int columns) {
        if (shown == null) {
            return 0;
        }
        int[] lengths = new int[shown.rows()];
        for (Placed placed : terminal.protocol().isText() ? shown.pictures() : List.<Placed>of()) {
            for (int row = placed.row(); row < placed.row() + placed.picture().rows(); row++) {
                lengths[row] = Math.max(lengths[row], placed.endColumn());
            }
        }
        shown.texts().forEach(text -> lengths[text.row()] = Math.max(lengths[text.row()], text.endColumn()));
        return IntStream.of(lengths)
                .map(length -> Math.max(0, length - 1) / columns)
                .sum();
    }

    /** Frees our images in the terminal. The caller erases the rows, and the next scene is drawn whole. */
    public void release(Consumer<String> commands) {
        painters.values().forEach(painter -> painter.release(commands));
        shown = null;
    }
}
