package bandmate.cli.lab;

import static java.util.Objects.requireNonNull;

import bandmate.agent.model.Activity;
import bandmate.band.layout.Caption;
import bandmate.band.layout.Layout;
import bandmate.band.layout.PartyStage;
import bandmate.band.layout.Phrase;
import bandmate.band.layout.Stage;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.pet.Observer;
import bandmate.pet.Pet;
import bandmate.pet.figure.Figures;
import bandmate.pet.model.Move;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Fonts;
import bandmate.terminal.image.Palette;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Records the band as a GIF: the scenes that a terminal would be sent, on a dark background with cells of 9×18.
 *
 * @param team the pets that the scenario's agents get in turn
 */
public record Recorder(Experiment experiment, List<Member> team, int rows, boolean withPortrait) {
    public record Member(Subject subject, Sprite sprite, Move move) {}

    public static final Duration LONGEST = Duration.ofMinutes(10);
    public static final CellSize CELL = new CellSize(9, 18);

    private static final int FRAME_MILLIS = 50;
    private static final int MARGIN = 9;
    private static final Color BACKGROUND = new Color(0x1E1E2E);

    private static final Color URGENT = new Color(0xFFD700);

    public byte[] record(long seed) {
        List<Timeline> timelines = experiment.scenario().timelines();
        Layout layout = layoutFor(timelines.size());
        List<Pet> pets = new ArrayList<>();
        for (int i = 0; i < timelines.size(); i++) {
            pets.add(experiment.createPet(team.get(i % team.size()).subject(), seed + i, Observer.NOBODY));
            pets.get(i).setBodyColumns(2 * layout.track(i).halfWidth());
            pets.get(i).setRange(layout.track(i).range());
        }
        GifWriter gif = new GifWriter();
        Scene shown = null;
        long shownSince = 0;
        long end = experiment.duration().toMillis();
        for (long now = 0; now < end; now += FRAME_MILLIS) {
            Scene scene = sceneOf(layout, pets, timelines);
            if (!scene.equals(shown)) {
                if (shown != null) {
                    gif.add(draw(shown), now - shownSince);
                }
                shown = scene;
                shownSince = now;
            }
            for (int i = 0; i < pets.size(); i++) {
                timelines.get(i).play(pets.get(i), now, now + FRAME_MILLIS);
                Member member = team.get(i % team.size());
                if (timelines.get(i).endsLongTurn(now, now + FRAME_MILLIS)
                        && member.subject().brain().usesFeelings()
                        && !experiment.calm()) {
                    pets.get(i).use(member.move());
                }
            }
        }
        gif.add(draw(requireNonNull(shown)), end - shownSince);
        return gif.finish();
    }

    private Layout layoutFor(int creatures) {
        Viewport viewport = new Viewport(experiment.columns(), rows, CELL);
        if (creatures == 1) {
            return new Stage(team.get(0).sprite(), viewport, withPortrait);
        }
        List<Figures> figures = IntStream.range(0, creatures)
                .boxed()
                .flatMap(i -> PartyStage.figuresOf(team.get(i % team.size()).sprite(), viewport).stream())
                .toList();
        if (figures.size() < creatures || !PartyStage.fit(figures, viewport, false)) {
            throw new Problem.Usage("a party needs more --columns or --rows");
        }
        return new PartyStage(
                IntStream.range(0, creatures)
                        .mapToObj(i -> new PartyStage.Entrant(Placed.PET + i, figures.get(i)))
                        .toList(),
                viewport,
                false);
    }

    private Scene sceneOf(Layout layout, List<Pet> pets, List<Timeline> timelines) {
        Caption caption = pets.size() == 1
                ? Caption.of(team.get(0).subject().name(), pets.get(0).activity(), "")
                : new Caption(
                        List.of(),
                        0,
                        "",
                        IntStream.range(0, pets.size())
                                .mapToObj(i -> label(timelines.get(i).label(), pets.get(i)))
                                .toList());
        for (int i = 0; i < pets.size(); i++) {
            layout.track(i).follow(pets.get(i).position());
            layout.track(i).centreLabel(pets.get(i).position(), pets.get(i).isMoving());
        }
        Scene scene = layout.backdrop(pets.get(0).face(), caption);
        for (int i = 0; i < pets.size(); i++) {
            scene = layout.track(i).place(pets.get(i).pose()).map(scene::with).orElse(scene);
            scene = layout.track(i).withEffect(layout.track(i).withCompanions(scene, pets.get(i)), pets.get(i), true);
        }
        return scene;
    }

    private static Phrase label(String label, Pet pet) {
        if (pet.activity() == Activity.WAITING) {
            return new Phrase(
                    List.of("! " + label + " needs permission", "! " + label), Phrase.Kind.NAME, Text.Style.URGENT, "");
        } else if (pet.pose().prop() == Prop.DONE_FLAG) {
            return new Phrase(List.of(label + " done"), Phrase.Kind.NAME, Text.Style.GOOD, "");
        }
        return pet.task()
                .map(task -> new Phrase(
                        List.of(label + " " + Words.of(task), label), Phrase.Kind.NAME, Text.Style.PLAIN, ""))
                .orElseGet(() -> Phrase.quiet(Phrase.Kind.NAME, label));
    }

    private Pixels draw(Scene scene) {
        BufferedImage image = new BufferedImage(
                experiment.columns() * CELL.width() + 2 * MARGIN,
                scene.rows() * CELL.height() + 2 * MARGIN,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(BACKGROUND);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.translate(MARGIN, MARGIN);
        scene.pictures().forEach(placed -> {
            Pixels pixels = Colours.withoutTranslucence(placed.picture().render(), BACKGROUND.getRGB());
            BufferedImage picture = Palette.within(pixels, 256).toImage(pixels.width(), pixels.height());
            graphics.drawImage(picture, placed.column() * CELL.width(), placed.row() * CELL.height(), null);
        });
        scene.texts().forEach(text -> drawText(text, graphics));
        graphics.dispose();
        return Pixels.of(image);
    }

    private static void drawText(Text text, Graphics2D graphics) {
        int left = text.column() * CELL.width();
        int top = text.row() * CELL.height();
        boolean urgent = text.style() == Text.Style.URGENT;
        Fonts.use(() -> {
            graphics.setFont(new Font(Font.MONOSPACED, urgent ? Font.BOLD : Font.PLAIN, 15));
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            if (urgent) {
                graphics.setColor(URGENT);
                graphics.fillRect(left, top, graphics.getFontMetrics().stringWidth(text.content()), CELL.height());
            }
            graphics.setColor(colourOf(text.style()));
            graphics.drawString(text.content(), left, top + CELL.height() - 4);
        });
    }

    private static Color colourOf(Text.Style style) {
        return switch (style) {
            case QUIET -> new Color(0x9399B2);
            case PLAIN -> new Color(0xCDD6F4);
            case GOOD -> new Color(0x7FD88F);
            case WARNING -> new Color(0xF2C14E);
            case BAD -> new Color(0xF5667A);
            case URGENT -> Color.BLACK;
        };
    }
}
