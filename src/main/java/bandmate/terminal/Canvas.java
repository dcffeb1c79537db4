package bandmate.terminal;

import bandmate.picture.Placed;
import bandmate.picture.Scene;
import bandmate.text.PlainText;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Keeps the band's rows in step with the scene, and sends only what has changed. */
public final class Canvas {
    private final Graphics graphics;
    private final Painter petPainter;
    private final Painter portraitPainter;
    private @Nullable Scene shown;

    public Canvas(Graphics graphics, RandomGenerator chance) {
        this.graphics = graphics;
        this.petPainter = graphics.newPainter(chance);
        this.portraitPainter = graphics.newPainter(chance);
    }

    public Graphics graphics() {
        return graphics;
    }

    /** Whether the scene has the rows and pictures of the one on show. If not, the band must be wiped first. */
    public boolean canFollowWith(Scene scene) {
        return shown == null
                || (shown.rows() == scene.rows()
                        && isAlike(shown.portrait(), scene.portrait())
                        && isSameSize(shown.pet(), scene.pet()));
    }

    private static boolean isAlike(Optional<Placed> one, Optional<Placed> other) {
        return one.isEmpty() ? other.isEmpty() : other.isPresent() && one.get().sharesBox(other.get());
    }

    private static boolean isSameSize(Optional<Placed> one, Optional<Placed> other) {
        return one.isEmpty()
                || other.isEmpty()
                || one.get().picture().columns() == other.get().picture().columns();
    }

    public void draw(Scene scene, Pen pen) {
        Placed pet = shown == null ? null : shown.pet().orElse(null);
        Placed portrait = shown == null ? null : shown.portrait().orElse(null);
        if (graphics.protocol().isText()
                && pet != null
                && !scene.pet().orElseThrow().sharesBox(pet)) {
            // Only erasing a whole line makes a terminal forget how long it was, which matters when it rewraps.
            for (int row = 0; row < scene.rows(); row++) {
                pen.text(row, 0, Ansi.ERASE_LINE);
            }
            pet = null;
            portrait = null;
        }
        paint(portraitPainter, scene.portrait(), portrait, pen);
        paint(petPainter, scene.pet(), pet, pen);
        if (shown == null || !shown.caption().equals(scene.caption())) {
            String style = scene.urgent() ? Ansi.URGENT : Ansi.QUIET;
            pen.text(scene.rows(), 0, Ansi.ERASE_LINE + style + scene.caption() + Ansi.PLAIN);
        }
        shown = scene;
    }

    /** Draws what is on show over itself, in case something has painted over it. */
    public void drawAgain(Pen pen) {
        if (shown != null) {
            paint(portraitPainter, shown.portrait(), null, pen);
            paint(petPainter, shown.pet(), null, pen);
        }
    }

    private static void paint(Painter painter, Optional<Placed> next, @Nullable Placed previous, Pen pen) {
        if (next.isPresent() && !next.get().equals(previous)) {
            painter.draw(next.get(), previous, pen);
        }
    }

    /** How many more rows the band takes up once a terminal has rewrapped it to this width. */
    public int rowsGainedAt(int columns) {
        if (shown == null) {
            return 0;
        }
        int pictureEnd = graphics.protocol().isText() && shown.pet().isPresent()
                ? shown.pet().get().endColumn()
                : 1;
        return shown.rows() * ((pictureEnd - 1) / columns)
                + Math.max(0, PlainText.width(shown.caption()) - 1) / columns;
    }

    /** Frees our images in the terminal. The caller erases the rows, and the next scene is drawn whole. */
    public void release(Consumer<String> commands) {
        petPainter.release(commands);
        portraitPainter.release(commands);
        shown = null;
    }
}
