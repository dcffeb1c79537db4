package bandmate.lab;

import static java.util.Objects.requireNonNull;

import bandmate.Problem;
import bandmate.behaviour.Activity;
import bandmate.behaviour.Pet;
import bandmate.picture.Caption;
import bandmate.picture.CellSize;
import bandmate.picture.Colours;
import bandmate.picture.Palette;
import bandmate.picture.Scene;
import bandmate.picture.Stage;
import bandmate.picture.Viewport;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** Films the band: the scenes that a terminal would be sent, on a dark background with cells of 9×18. */
public record Recorder(Experiment experiment, Subject subject, Sprite sprite, int rows, boolean withPortrait) {
    public static final Duration LONGEST = Duration.ofMinutes(10);
    public static final CellSize CELL = new CellSize(9, 18);

    private static final int FRAME_MILLIS = 50;
    private static final int MARGIN = 9;
    private static final Color BACKGROUND = new Color(0x1E1E2E);
    private static final Color QUIET = new Color(0x9399B2);
    private static final Color URGENT = new Color(0xFFD700);

    public byte[] film(long seed) {
        Stage stage = new Stage(sprite, new Viewport(experiment.columns(), rows, CELL), withPortrait);
        AtomicReference<Activity> activity = new AtomicReference<>(Activity.IDLE);
        Pet pet = experiment.bear(subject, seed, moment -> activity.set(moment.activity()));
        pet.setRange(stage.range());
        GifWriter gif = new GifWriter();
        Scene shown = null;
        long shownSince = 0;
        long end = experiment.duration().toMillis();
        for (long now = 0; now < end; now += FRAME_MILLIS) {
            Caption caption = new Caption(subject.name(), requireNonNull(activity.get()), 0, "");
            Scene scene = stage.scene(pet.pose(), pet.emotion(), caption);
            if (!scene.equals(shown)) {
                if (shown != null) {
                    gif.add(draw(shown), now - shownSince);
                }
                shown = scene;
                shownSince = now;
            }
            experiment.scenario().play(pet, now, now + FRAME_MILLIS);
        }
        gif.add(draw(requireNonNull(shown)), end - shownSince);
        return gif.finish();
    }

    private Pixels draw(Scene scene) {
        BufferedImage image = new BufferedImage(
                experiment.columns() * CELL.width() + 2 * MARGIN,
                (scene.rows() + 1) * CELL.height() + 2 * MARGIN,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(BACKGROUND);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.translate(MARGIN, MARGIN);
        Stream.concat(scene.portrait().stream(), scene.pet().stream()).forEach(placed -> {
            Pixels pixels = Colours.withoutTranslucence(placed.picture().render(), BACKGROUND.getRGB());
            BufferedImage picture = Palette.within(pixels, 256).toImage(pixels.width(), pixels.height());
            pen.drawImage(picture, placed.column() * CELL.width(), placed.row() * CELL.height(), null);
        });
        drawCaption(scene, pen);
        pen.dispose();
        return Pixels.of(image);
    }

    private static void drawCaption(Scene scene, Graphics2D pen) {
        int top = scene.rows() * CELL.height();
        try {
            pen.setFont(new Font(Font.MONOSPACED, scene.urgent() ? Font.BOLD : Font.PLAIN, 15));
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            if (scene.urgent()) {
                pen.setColor(URGENT);
                pen.fillRect(0, top, pen.getFontMetrics().stringWidth(scene.caption()), CELL.height());
            }
            pen.setColor(scene.urgent() ? Color.BLACK : QUIET);
            pen.drawString(scene.caption(), 0, top + CELL.height() - 4);
        } catch (LinkageError | InternalError | RuntimeException noFonts) {
            throw new Problem("Java cannot draw the caption; install fontconfig and a font", noFonts);
        }
    }
}
