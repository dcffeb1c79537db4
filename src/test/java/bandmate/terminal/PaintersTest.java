package bandmate.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import bandmate.behaviour.Emote;
import bandmate.behaviour.Emotion;
import bandmate.behaviour.Pose;
import bandmate.picture.Caption;
import bandmate.picture.CellSize;
import bandmate.picture.Colours;
import bandmate.picture.Figure;
import bandmate.picture.Scene;
import bandmate.picture.Stage;
import bandmate.picture.Viewport;
import bandmate.rig.TestArt;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Decodes what each painter wrote, and compares the pixels of the whole band. */
class PaintersTest {
    private static final Sprite PLINK = TestArt.plink();
    private static final int PAPER = 0xFF203040;

    private Graphics graphics;
    private Canvas canvas;
    private Stage stage;
    private DecodingScreen screen;

    private void prepare(Protocol protocol, OptionalInt background) {
        graphics = new Graphics(protocol, new CellSize(9, 19), background, true);
        canvas = new Canvas(graphics, new SplittableRandom(1));
        stage = new Stage(
                PLINK, new Viewport(DecodingScreen.COLUMNS, graphics.cell().usualRows(), graphics.cell()), true);
        screen = new DecodingScreen(graphics.cell());
        screen.row = 10;
        screen.column = 7;
    }

    private Scene walking(int step) {
        Pose pose = new Pose(
                Clip.WALK,
                Direction.RIGHT,
                step % 6,
                12 - Math.abs(12 - 1.7 * step),
                step == 4 ? Emote.ALERT : Emote.NONE);
        return stage.scene(
                pose, step < 6 ? Emotion.CONTENT : Emotion.EXCITED, new Caption("Plink", Activity.IDLE, 0, ""));
    }

    private String drawn(Scene scene, Pen.Origin tmux) {
        Pen pen = new Pen(10, tmux);
        canvas.draw(scene, pen);
        return pen.finish();
    }

    private void assertShows(Scene scene) {
        CellSize cell = graphics.cell();
        int paper = graphics.background().orElse(Colours.BLACK);
        List<Figure.Layer> layers = Stream.concat(scene.portrait().stream(), scene.pet().stream())
                .map(placed -> new Figure.Layer(
                        placed.picture().render(), 1, placed.column() * cell.width(), placed.row() * cell.height()))
                .toList();
        Pixels wanted =
                new Figure(DecodingScreen.COLUMNS * cell.width(), scene.rows() * cell.height(), layers).render();
        // Sixel has colours only to the percent.
        double tolerance = graphics.protocol() == Protocol.SIXEL ? 0.008 : 0;
        assertThat(IntStream.range(0, wanted.width() * wanted.height())
                        .filter(pixel -> {
                            int x = pixel % wanted.width();
                            int y = pixel / wanted.width();
                            return Colours.distance(
                                            Colours.over(screen.at(x, y), paper), Colours.over(wanted.at(x, y), paper))
                                    > tolerance;
                        })
                        .count())
                .as("wrong pixels")
                .isZero();
        assertThat(List.of(screen.row, screen.column)).as("the cursor").containsExactly(10, 7);
    }

    @ParameterizedTest
    @CsvSource({"KITTY, true", "KITTY_PLACEHOLDER, true", "ITERM2, true", "SIXEL, true", "SIXEL, false", "BLOCKS, true"
    })
    void aWalkShowsEachPictureExactlyAndLeavesNoTrail(Protocol protocol, boolean backgroundKnown) throws IOException {
        prepare(protocol, backgroundKnown ? OptionalInt.of(PAPER) : OptionalInt.empty());
        for (int step = 0; step < 14; step++) {
            Scene scene = walking(step);
            screen.write(drawn(scene, null));
            assertShows(scene);
        }
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void theSameSceneIsNotSentAgain(Protocol protocol) {
        prepare(protocol, OptionalInt.empty());
        assertThat(drawn(walking(1), null)).isNotEmpty();
        assertThat(drawn(walking(1), null)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"KITTY", "KITTY_PLACEHOLDER"})
    void kittyUploadsEachPictureOnceAndFreesThemAll(Protocol protocol) throws IOException {
        prepare(protocol, OptionalInt.empty());
        for (int step = 0; step < 10; step++) {
            screen.write(drawn(walking(step % 2), null));
        }
        assertThat(screen.uploads).isEqualTo(3);
        StringBuilder commands = new StringBuilder();
        canvas.release(commands::append);
        screen.write(commands.toString());
        assertThat(screen.uploaded).isEmpty();
    }

    @Test
    void aBigUploadGoesInChunks() throws IOException {
        prepare(Protocol.KITTY, OptionalInt.empty());
        Pixels noise = new Pixels(
                120,
                120,
                new SplittableRandom(1)
                        .ints(14_400, 0, 200)
                        .map(shade -> Colours.BLACK | shade)
                        .toArray());
        Pen pen = new Pen(0, null);
        KittyCommands.upload("a=t", 5, noise, pen);
        screen.write(pen.finish());
        assertThat(Pixels.of(screen.uploaded.get(5L))).isEqualTo(noise);
    }

    @ParameterizedTest
    @EnumSource(names = {"KITTY", "ITERM2", "SIXEL"})
    void throughTmuxAnImageCarriesItsOwnPlace(Protocol protocol) throws IOException {
        prepare(protocol, OptionalInt.empty());
        Pattern wrapped = Pattern.compile("\033Ptmux;((?:[^\033]++|\033\033)*+)\033\\\\");
        for (int step = 0; step < 5; step++) {
            Scene scene = walking(step);
            for (Matcher passed = wrapped.matcher(drawn(scene, new Pen.Origin(0, 0))); passed.find(); ) {
                screen.write(passed.group(1).replace("\033\033", "\033"));
            }
            assertShows(scene);
        }
    }
}
